// `decoys` and `assists` as options of generate, and all that follows from a recipe with them.
import assert from "node:assert/strict";
import {
  buildPlan,
  check,
  generate,
  generateSet,
  parsePuzzles,
  remake,
  scramble,
  solve,
} from "../../mod.ts";
import { naiveAssists, naiveDecoys, naiveSolution } from "./naive.ts";

const setOf = (
  options,
  count,
) => [...generateSet({ kind: "ricochet", seed: 1, count, ...options })];

Deno.test("puzzles have the decoys asked for, at every length of their grade", () => {
  for (const [difficulty, decoys, lengths] of [["medium", 16, 4], ["hard", 18, 5]]) {
    const puzzles = setOf({ difficulty, decoys, unique: true }, 10);
    for (const puzzle of puzzles) {
      assert.deepEqual([puzzle.version, puzzle.recipe.generator], [3, 3]);
      assert.equal(puzzle.analysis.decoys, naiveDecoys(puzzle));
      assert.ok(puzzle.analysis.decoys >= decoys);
      assert.equal(puzzle.analysis.difficulty, difficulty);
      assert.deepEqual(puzzle.solution.moves, naiveSolution(puzzle));
      assert.equal(check(puzzle, { unique: true }).outcome, "pass");
      assert.equal(puzzle.blocks.length, 10);
      assert.deepEqual(solve(puzzle), puzzle);
    }
    assert.equal(new Set(puzzles.map(({ analysis }) => analysis.optimal)).size, lengths);
  }
});

Deno.test("a board of walls alone can be climbed to decoys too", () => {
  for (const puzzle of setOf({ size: 10, blocks: 0, walls: 0.12, moves: 8, decoys: 20 }, 3)) {
    assert.ok(naiveDecoys(puzzle) >= 20);
  }
});

Deno.test("puzzles have the assists asked for, with movers, must-turn and unique", () => {
  const options = { size: 7, robots: 3, moves: { min: 6, max: 8 }, assists: 2 };
  for (const more of [{}, { movers: 3, mustTurn: true, unique: true }]) {
    for (const puzzle of setOf({ ...options, ...more }, 4)) {
      assert.deepEqual([puzzle.version, puzzle.recipe.generator], [3, 3]);
      assert.equal(puzzle.analysis.assists, naiveAssists(puzzle));
      assert.ok(puzzle.analysis.assists >= 2 && puzzle.analysis.movers >= (more.movers ?? 2));
      assert.equal(check(puzzle, { unique: more.unique, optimal: true }).outcome, "pass");
      assert.deepEqual(solve(puzzle), puzzle);
    }
  }
});

Deno.test("asking for none changes nothing", () => {
  assert.deepEqual(setOf({ decoys: 0, assists: 0 }, 2), setOf({}, 2));
});

Deno.test("a scramble keeps the counts and the uniqueness of a recipe, which makes it again", () => {
  const puzzles = [
    ...setOf({ difficulty: "medium", decoys: 14, unique: true }, 6),
    ...setOf({ size: 8, robots: 3, difficulty: "medium", assists: 2, unique: true }, 3),
  ];
  for (const puzzle of puzzles) {
    const dealt = scramble(puzzle, { seed: 2 });
    const { decoys, assists } = puzzle.recipe.options;
    assert.notDeepEqual([dealt.robots, dealt.target], [puzzle.robots, puzzle.target]);
    assert.ok(decoys ? naiveDecoys(dealt) >= decoys : naiveAssists(dealt) >= assists);
    assert.equal(check(dealt, { unique: true }).outcome, "pass");
    assert.deepEqual(remake(dealt.recipe), dealt);
  }
});

Deno.test("in a plan, puzzles of one grade rise by their decoys or assists", async () => {
  for (const [name, keys] of [["decoys", ""], ["assists", "robots = 3\nmovers = 3"]]) {
    const section = `count = 10\nkind = "ricochet"\nsize = 8\nmoves = "5-8"\n${name} = 1\n${keys}`;
    const { files } = await buildPlan(`seed = 1\n[[section]]\n${section}`);
    const counts = parsePuzzles(files.get("puzzles.jsonl")).map(({ analysis }) => analysis[name]);
    assert.deepEqual(counts, counts.toSorted((a, b) => a - b));
    assert.ok(counts[0] < counts[9]);
  }
});

Deno.test("what cannot be met is refused at once, with what to change", () => {
  const refusals = [
    [{ robots: 2, decoys: 5 }, "InputError", /decoys with 2 robots: .* use assists/],
    [{ assists: 1 }, "InputError", /assists with 1 robot: .* --robots 2/],
    [{ decoys: 5, mustTurn: true }, "InputError", /decoys with the must-turn rule/],
    [{ decoys: 1.5 }, "InputError", /give a whole number, 0 or more/],
    [{ decoys: 11, moves: 3 }, "InputError", /at most 3 moves with 11 decoys: that takes 4/],
    [{ robots: 2, assists: 4, moves: 4 }, "InputError", /4 assists: that takes 5/],
    [{ robots: 2, assists: 3, moves: 4 }, "GaveUpError", /takes 5 moves or more; .* fewer assists/],
    [{ robots: 2, assists: 20 }, "GaveUpError", /takes 22 moves or more; ask for more moves/],
    [{ robots: 4, movers: 4, moves: 4 }, "GaveUpError", /takes 5 moves or more; .* fewer movers/],
    [{ blocks: 0, decoys: 5 }, "GaveUpError", /5 decoys: .* fewer decoys, add blocks or walls/],
  ];
  for (const [options, name, message] of refusals) {
    assert.throws(() => generate({ kind: "ricochet", seed: 1, ...options }), { name, message });
  }
});
