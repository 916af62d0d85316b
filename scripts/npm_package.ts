// The npm package: the library and the command line as JavaScript, with types.

import { dirname, join, relative } from "node:path";
import manifest from "../deno.json" with { type: "json" };
import { ELEMENT_MODULE, ELEMENT_TYPES } from "../src/web/element/bundle.min.js";
import { copyFromProject, PROJECT, runProgram } from "./project.ts";

const SOURCES = ["deno.lock", "main.ts", "mod.ts", "src"];
const EXTRAS = ["NOTICES.md", "README.md", "docs", "examples", "fonts", "schema"];

/** What is compiled: these, and all that they import. */
const ENTRY_POINTS = {
  ".": "./mod.ts",
  "./main": "./main.ts",
  "./worker": "./src/cli/batch/worker.ts",
};

function edit(path: string, change: (text: string) => string): void {
  Deno.writeTextFileSync(path, change(Deno.readTextFileSync(path)));
}

/** Removes the sources that were not compiled. They are the page's, whose bundle stands for them. */
function prune(folder: string): void {
  for (const { name, isDirectory } of [...Deno.readDirSync(folder)]) {
    const path = join(folder, name);
    if (isDirectory) prune(path);
    const isSpent = isDirectory
      ? Deno.readDirSync(path).next().done
      : /(?<!\.d)\.ts$|\.css$/.test(name);
    if (isSpent) Deno.removeSync(path);
  }
}

/** Installed in the usual way, with its other builds and source maps, pdfkit takes 25 MB. */
async function bundlePdfkit(source: string, folder: string): Promise<void> {
  const bundle = join(folder, "pdfkit.js");
  Deno.writeTextFileSync(join(source, "pdfkit.ts"), 'export { default } from "pdfkit";\n');
  const flags = ["--quiet", "--platform=browser", "--minify", "-o", bundle];
  await runProgram("deno", ["bundle", ...flags, "pdfkit.ts"], source);
  const importer = join(folder, "src/toolkit/graphics/pdf/typefaces.js");
  const path = relative(dirname(importer), bundle).replaceAll("\\", "/");
  edit(importer, (text) => text.replace('from "pdfkit"', `from "${path}"`));
}

/** `deno pack` lists the packages that are imported, but loosens their versions. */
function packageJson(imported: readonly string[]): object {
  const pinned: Record<string, string> = manifest.imports;
  // The first is a peer of the parser's types. The rest of the second is read as files.
  const needed = new Set([...imported, "commander", "@resvg/resvg-wasm"]);
  const names = [...needed].filter((name) => name !== "pdfkit").sort();
  return {
    name: "gridpress",
    version: manifest.version,
    description: "Makes, solves, checks and prints grid puzzles.",
    private: true,
    type: "module",
    sideEffects: ["./element.js"],
    types: "./mod.d.ts",
    exports: {
      ".": { types: "./mod.d.ts", default: "./mod.js" },
      "./element": { types: "./element.d.ts", default: "./element.js" },
      "./fonts/*": "./fonts/*",
      "./schema/*": "./schema/*",
      "./package.json": "./package.json",
    },
    bin: { gridpress: "./bin.js" },
    engines: { node: ">=22.12.0" },
    dependencies: Object.fromEntries(names.map((name) => [name, pinned[name].split("@").at(-1)])),
    // Only the commands need it.
    optionalDependencies: { deno: Deno.version.deno },
  };
}

/** Makes the folder `package` within `stage`. */
export async function stageNpmPackage(stage: string): Promise<void> {
  const source = join(stage, "source");
  const folder = join(stage, "package");
  await copyFromProject(SOURCES, source);
  const config = { ...manifest, exports: ENTRY_POINTS };
  Deno.writeTextFileSync(join(source, "deno.json"), JSON.stringify(config));
  const pack = ["pack", "--quiet", "--allow-dirty", "--no-source-maps", "-o", "../packed.tgz"];
  await runProgram("deno", pack, source);
  await runProgram("tar", ["-xzf", "packed.tgz"], stage);

  prune(join(folder, "src"));
  Deno.removeSync(join(folder, "deno.lock"));
  await copyFromProject(EXTRAS, folder);
  await bundlePdfkit(source, folder);
  Deno.writeTextFileSync(join(folder, "element.js"), ELEMENT_MODULE);
  Deno.writeTextFileSync(join(folder, "element.d.ts"), ELEMENT_TYPES);
  Deno.copyFileSync(join(PROJECT, "scripts", "npm_bin.js"), join(folder, "bin.js"));
  Deno.chmodSync(join(folder, "bin.js"), 0o755);
  // Only imports are rewritten for us, and these two files name another in some other way.
  edit(join(folder, "src/cli/batch/pool.js"), (text) => text.replace("worker.ts", "worker.js"));
  edit(join(folder, "src/cli/run.js"), (text) => text.replace("deno.json", "package.json"));
  edit(join(folder, "package.json"), (text) => {
    const imported = Object.keys(JSON.parse(text).dependencies);
    return `${JSON.stringify(packageJson(imported), null, 2)}\n`;
  });
}
