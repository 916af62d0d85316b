import assert from "node:assert/strict";
import manifest from "../../deno.json" with { type: "json" };
import { PROJECT, runProgram, workspace } from "../cli/harness.ts";

async function succeed(program, args, cwd, env = {}) {
  const { code, out, err } = await runProgram(program, args, {
    cwd,
    env: { INIT_CWD: cwd, ...env },
  });
  assert.equal(code, 0, `${program} ${args.join(" ")}: ${err}`);
  return { out, err };
}

/** Installs from a folder, deletes the folder, and then runs every command from another. */
async function installAndUse(here, source) {
  const DENO_DIR = `${here.dir}/cache`;
  const install = () =>
    succeed(Deno.execPath(), ["task", "install", "--root", "../my root"], source, { DENO_DIR });
  await install();
  await install();
  const packages = () => succeed("find", ["npm", "-name", "package.json"], DENO_DIR);
  const cached = await packages();
  Deno.removeSync(source, { recursive: true });

  // The user's own project must not get in the way.
  here.write("work/deno.json", { imports: { valibot: "./no.ts" } });
  here.write("work/package.json", {});
  const env = { INIT_CWD: "/", DENO_DIR };
  const gridpress = async (line) => {
    const { out } = await succeed(
      `${here.dir}/my root/bin/gridpress`,
      line.split(" "),
      `${here.dir}/work`,
      env,
    );
    return out;
  };
  assert.equal(await gridpress("--version"), `${manifest.version}\n`);
  await gridpress("generate --size 6 --count 4 --seed 1 --jobs 2 -o wires.json");
  await gridpress("generate --kind ricochet --count 4 --seed 1 -o robots.json");
  await gridpress("scramble wires.json --seed 2 -o wires.json");
  await gridpress("solve-ricochet robots.json --jobs 2 -o robots.json");
  assert.match(await gridpress("solve wires.json --format text"), /One solution/);
  assert.match(await gridpress("check wires.json robots.json --jobs 2"), /8 passed, 0 failed/);
  assert.match(await gridpress("convert wires.json --to net"), /^6x6:/);
  assert.match(await gridpress("render-svg wires.json --per-page 4"), /<svg/);
  assert.match(await gridpress("play wires.json robots.json"), /^<!doctype html>/);
  assert.match(await gridpress("schema"), /"\$schema"/);
  await gridpress("render-pdf wires.json robots.json --book --title Installed -o book.pdf");
  assert.match(
    (await succeed("pdftotext", ["book.pdf", "-"], `${here.dir}/work`)).out,
    /Installed/,
  );
  assert.deepEqual(await packages(), cached, "an installed copy downloads nothing");
}

Deno.test("it installs from a clone of a git URL", async () => {
  using here = workspace();
  // The files as they stand, committed or not.
  const git = (...args) =>
    succeed(
      "git",
      ["--git-dir", `${here.dir}/origin.git`, "--work-tree", PROJECT, ...args],
      PROJECT,
    );
  await succeed("git", ["init", "--bare", "origin.git"], here.dir);
  await git("add", "--all");
  await git("-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-m", "Test");
  await succeed("git", ["clone", `file://${here.dir}/origin.git`, "clone"], here.dir);
  await installAndUse(here, `${here.dir}/clone`);
});

Deno.test("it installs from the archive, whose library another project can import", async () => {
  using here = workspace({
    "other/deno.json": { links: [`../gridpress-${manifest.version}`] },
    "other/use.ts": `
      import { check, generate, type Puzzle, parsePuzzles } from "@gridpress/gridpress";
      const puzzle: Puzzle = parsePuzzles(JSON.stringify(generate({ seed: 1 })))[0];
      console.log(check(puzzle).outcome);`,
  });
  const { out: archive } = await succeed(Deno.execPath(), ["task", "package"], PROJECT);
  await succeed("tar", ["-xzf", archive.trim()], here.dir);
  const used = await succeed(
    Deno.execPath(),
    ["run", "--check", "--no-prompt", "use.ts"],
    `${here.dir}/other`,
  );
  assert.equal(used.out, "pass\n");
  await installAndUse(here, `${here.dir}/gridpress-${manifest.version}`);
});
