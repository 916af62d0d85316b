// `deno task install [--root DIR]` installs the `gridpress` command. It runs from a copy of the
// source, so that the clone or archive can be moved or deleted afterwards.

import { Command } from "@commander-js/extra-typings";
import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { copyFromProject, runProgram } from "./project.ts";

const CONTENTS = ["NOTICES.md", "deno.json", "deno.lock", "fonts", "main.ts", "mod.ts", "src"];
const DENO_FLAGS = ["--quiet", "--no-prompt", "--allow-read", "--allow-write"];

/** The folder whose `bin` gets the command. Without `--root` it is Deno's usual one. */
function chooseRoot(asked: string | undefined): string {
  const home = Deno.env.get("HOME") ?? Deno.env.get("USERPROFILE") ?? ".";
  const path = asked ?? (Deno.env.get("DENO_INSTALL_ROOT") || join(home, ".deno"));
  const root = resolve(Deno.env.get("INIT_CWD") ?? ".", path);
  return basename(root) === "bin" ? dirname(root) : root;
}

async function install(root: string): Promise<void> {
  const home = join(root, "lib", "gridpress");
  const marker = join(home, "src", "cli", "run.ts");
  if (existsSync(home) && !existsSync(marker)) throw new Error(`${home} holds something else`);
  if (existsSync(join(home, "scripts"))) {
    throw new Error(`${home} is a clone, not an installed copy`);
  }

  // An older copy stays until the new one is whole and every package that it loads is cached.
  await Deno.mkdir(dirname(home), { recursive: true });
  const stage = await Deno.makeTempDir({ dir: dirname(home), prefix: ".gridpress-" });
  try {
    const copy = join(stage, "gridpress");
    await copyFromProject(CONTENTS, copy);
    await runProgram("deno", ["install", "--quiet", "--entrypoint", "main.ts"], copy);
    if (existsSync(home)) await Deno.rename(home, join(stage, "old"));
    await Deno.rename(copy, home);
  } finally {
    await Deno.remove(stage, { recursive: true });
  }
  await runProgram("deno", [
    ...["install", "--global", "--force", "--name", "gridpress", "--root", root, ...DENO_FLAGS],
    ...["--config", join(home, "deno.json"), join(home, "main.ts")],
  ]);
}

const { root: asked } = new Command("deno task install")
  .description("Install the gridpress command, or replace an older one.")
  .option("--root <dir>", "put it in DIR/bin (default: $DENO_INSTALL_ROOT, or ~/.deno)")
  .parse(Deno.args, { from: "user" }).opts();
const root = chooseRoot(asked);
try {
  await install(root);
  console.log(`Installed gridpress in ${join(root, "bin")}, which must be on your PATH.`);
} catch (error) {
  console.error(`Cannot install gridpress: ${(error as Error).message}`);
  Deno.exit(2);
}
