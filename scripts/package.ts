// `deno task package` writes dist/gridpress-VERSION.tar.gz, from which `deno task install` works.

import { join } from "node:path";
import manifest from "../deno.json" with { type: "json" };
import { copyFromProject, PROJECT, runProgram } from "./project.ts";

const CONTENTS = [
  ...["README.md", "deno.json", "deno.lock", "main.ts", "mod.ts"],
  ...["docs", "examples", "fixtures", "schema", "scripts", "src", "tests"],
];

const name = `gridpress-${manifest.version}`;
const archive = `${name}.tar.gz`;
const dist = join(PROJECT, "dist");

await Deno.mkdir(dist, { recursive: true });
const stage = await Deno.makeTempDir({ dir: dist });
try {
  await copyFromProject(CONTENTS, join(stage, name));
  await runProgram("tar", ["-czf", archive, name], stage);
  await Deno.rename(join(stage, archive), join(dist, archive));
} finally {
  await Deno.remove(stage, { recursive: true });
}
console.log(join(dist, archive));
