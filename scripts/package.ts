// `deno task package` writes the release archive, from which `deno task install` works, and the npm
// tarball, both to dist/.

import { join } from "node:path";
import manifest from "../deno.json" with { type: "json" };
import { stageNpmPackage } from "./npm_package.ts";
import { copyFromProject, PROJECT, runProgram } from "./project.ts";

const CONTENTS = [
  ...["NOTICES.md", "README.md", "deno.json", "deno.lock", "main.ts", "mod.ts"],
  ...["docs", "examples", "fixtures", "fonts", "schema", "scripts", "src", "tests"],
];

const name = `gridpress-${manifest.version}`;
const dist = join(PROJECT, "dist");

async function archive(stage: string, folder: string, file: string): Promise<void> {
  await runProgram("tar", ["-czf", file, folder], stage);
  await Deno.rename(join(stage, file), join(dist, file));
  console.log(join(dist, file));
}

await Deno.mkdir(dist, { recursive: true });
const stage = await Deno.makeTempDir({ dir: dist });
try {
  await copyFromProject(CONTENTS, join(stage, name));
  await archive(stage, name, `${name}.tar.gz`);
  await stageNpmPackage(stage);
  await archive(stage, "package", `${name}.tgz`);
} finally {
  await Deno.remove(stage, { recursive: true });
}
