import assert from "node:assert/strict";
import { GaveUpError, generate, InputError, remake, solve } from "../../mod.ts";
import { naiveDepth, naiveGrade } from "./naive.ts";

for (
  const options of [
    { size: 7, difficulty: "medium", depth: 0.6 },
    { size: 7, difficulty: "hard", depth: 0.6 },
    { width: 10, height: 6, difficulty: "hard", depth: 0 },
    { size: 6, difficulty: "medium", depth: 0.5, wrap: true, walls: 0.2 },
    { size: 10, difficulty: "medium", depth: 0.55 },
  ]
) {
  Deno.test(`a deep board has its grade and its depth: ${JSON.stringify(options)}`, () => {
    for (let index = 0; index < 2; index++) {
      const puzzle = generate({ ...options, seed: "deep", index });
      const { depth } = puzzle.analysis;
      assert.equal(naiveGrade(puzzle), options.difficulty);
      assert.equal(depth, naiveDepth(puzzle, options.difficulty));
      assert.ok(depth >= options.depth && depth > 0);
      assert.deepEqual([puzzle.version, puzzle.recipe.generator], [2, 2]);
      assert.deepEqual(solve(puzzle), puzzle);
      assert.deepEqual(remake(puzzle.recipe), puzzle);
    }
  });
}

Deno.test("a puzzle of version 1 is not given a depth", () => {
  const puzzle = generate({ difficulty: "hard", seed: 1 });
  for (const { version, analysis } of [puzzle, solve(puzzle)]) {
    assert.deepEqual([version, analysis.depth], [1, undefined]);
  }
});

Deno.test("a depth that cannot be had ends with what to change", () => {
  for (
    const [options, error, message] of [
      [{ depth: 0.5 }, InputError, /without a difficulty/],
      [{ depth: 0.5, difficulty: "easy" }, InputError, /choose medium or hard/],
      [{ depth: 60, difficulty: "hard" }, InputError, /share from 0 to 1/],
      [{ depth: 0.5, layout: "fractal" }, InputError, /only to the random layout/],
      [{ depth: 0.5, difficulty: "hard", size: 101 }, InputError, /than 100x100/],
      [{ depth: 1, difficulty: "medium", size: 3 }, GaveUpError, /a lower depth/],
    ]
  ) {
    assert.throws(
      () => generate({ seed: 1, ...options }),
      (thrown) => thrown instanceof error && message.test(thrown.message),
      JSON.stringify(options),
    );
  }
});
