// Format version 1 and generator version 1 are frozen. When one of these fails, mend the code:
// the files stand for those that users have stored, and are never written again.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { check, convert, parsePuzzles, remake } from "../mod.ts";
import { DENO_RUN, PROJECT, runProgram } from "./cli/harness.ts";

const GOLDEN = `${PROJECT}fixtures/golden`;

const read = (name) => Deno.readTextFileSync(`${GOLDEN}/${name}`);
const linesOf = (name, separator) =>
  read(name).trim().split("\n").map((line) => line.split(separator));

async function outputOf(command) {
  const args = [...DENO_RUN, ...command.split(" ")];
  const { code, out, err } = await runProgram(Deno.execPath(), args, { cwd: GOLDEN });
  assert.equal(code, 0, err);
  return out;
}

for (const [command, name] of linesOf("commands.txt", " > ")) {
  Deno.test(`${name} opens whole, and is made again byte for byte`, async () => {
    const stored = read(name);
    assert.equal(await outputOf(command), stored);

    const puzzles = parsePuzzles(stored);
    const format = { txt: "text", lp: "asp" }[name.split(".")[1]] ?? name.split(".")[1];
    const write = (set) =>
      convert(stored.startsWith("[") || set.length > 1 ? set : set[0], format).text;
    assert.equal(write(puzzles), stored);
    if (puzzles[0].recipe) assert.equal(write(puzzles.map(({ recipe }) => remake(recipe))), stored);
    for (const puzzle of puzzles) assert.equal(check(puzzle, { optimal: true }).outcome, "pass");
  });
}

// Long sets reach the generators' rare paths, and only their SHA-256 is kept.
for (const [digest, command] of linesOf("digests.txt", "  ")) {
  Deno.test(`${command} gives the same bytes as ever`, async () => {
    assert.equal(createHash("sha256").update(await outputOf(command)).digest("hex"), digest);
  });
}
