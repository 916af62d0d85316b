// Released formats and generators are frozen. When one of these fails, mend the code: the
// files stand for those that users have stored, and are never written again.

import assert from "node:assert/strict";
import { check, convert, parsePuzzles, remake } from "../mod.ts";
import { GOLDEN, linesOf } from "./golden.ts";

for (const [version, folder] of Object.entries(GOLDEN)) {
  for (const [command, name] of linesOf(`${folder}/commands.txt`, " > ")) {
    Deno.test(`version ${version}: ${name} opens whole, and its recipes make it again`, () => {
      const stored = Deno.readTextFileSync(`${folder}/${name}`);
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
        assert.equal(puzzle.version, Number(version));
        assert.equal(check(puzzle, { optimal: true }).outcome, "pass");
      }
    });
  }
}
