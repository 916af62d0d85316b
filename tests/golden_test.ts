// Released formats, generators and plans are frozen. When one of these fails, mend the code: the
// files stand for those that users have stored, and are never written again.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readdirSync } from "node:fs";
import { check, convert, parsePuzzles, remake } from "../mod.ts";
import { DENO_RUN, PROJECT, runProgram, workspace } from "./cli/harness.ts";

const GOLDEN = `${PROJECT}fixtures/golden`;
const PLANS = `${GOLDEN}/2/plans`;

async function outputOf(cwd, args) {
  const { code, out, err } = await runProgram(Deno.execPath(), [...DENO_RUN, ...args], { cwd });
  assert.equal(code, 0, err);
  return out;
}

for (const [version, folder] of [[1, GOLDEN], [2, `${GOLDEN}/2`]]) {
  const read = (name) => Deno.readTextFileSync(`${folder}/${name}`);
  const linesOf = (name, separator) =>
    read(name).trim().split("\n").map((line) => line.split(separator));

  for (const [command, name] of linesOf("commands.txt", " > ")) {
    Deno.test(`version ${version}: ${name} opens whole, and is made again byte for byte`, async () => {
      const stored = read(name);
      assert.equal(await outputOf(folder, command.split(" ")), stored);

      const puzzles = parsePuzzles(stored);
      const format = { txt: "text", lp: "asp" }[name.split(".")[1]] ?? name.split(".")[1];
      const write = (set) =>
        convert(stored.startsWith("[") || set.length > 1 ? set : set[0], format).text;
      assert.equal(write(puzzles), stored);
      // A recipe does not hold what `solve` adds.
      if (puzzles[0].recipe && !command.startsWith("solve")) {
        assert.equal(write(puzzles.map(({ recipe }) => remake(recipe))), stored);
      }
      for (const puzzle of puzzles) {
        assert.equal(puzzle.version, version);
        assert.equal(check(puzzle, { optimal: true }).outcome, "pass");
      }
    });
  }

  // Long sets reach the generators' rare paths, and only their SHA-256 is kept.
  for (const [digest, command] of linesOf("digests.txt", "  ")) {
    Deno.test(`${command} gives the same bytes as ever`, async () => {
      const output = await outputOf(folder, command.split(" "));
      assert.equal(createHash("sha256").update(output).digest("hex"), digest);
    });
  }
}

for (const name of ["book", "worksheets", "site", "dataset"]) {
  Deno.test(`${name}.toml gives the same puzzles as ever`, async () => {
    using here = workspace();
    await outputOf(PLANS, ["build", `${name}.toml`, "--out-dir", here.dir]);
    const stored = readdirSync(`${PLANS}/${name}`, { recursive: true })
      .filter((path) => path.endsWith(".jsonl"));
    assert.ok(stored.includes("puzzles.jsonl"));
    for (const path of stored) {
      assert.equal(here.read(path), Deno.readTextFileSync(`${PLANS}/${name}/${path}`), path);
    }
  });
}
