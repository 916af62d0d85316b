import assert from "node:assert/strict";
import { Workspace } from "../../src/core/workspace.ts";
import { deductionIn } from "../../src/kinds/wires/deduction/deduction.ts";
import { grade } from "../../src/kinds/wires/deduction/grade.ts";
import { tilesOf } from "../../src/kinds/wires/deduction/turns.ts";
import { createGrid } from "../../src/grid/grid.ts";
import { kind, manyGenerated, netBoards, puzzleOf, sketched } from "./boards.ts";
import { flat, follow, naiveGrade, neighboursOf, rowsOf, turnsOf } from "./naive.ts";

Deno.test("each grade's rules leave exactly the turns that the naive rules leave", () => {
  for (let seed = 0; seed < 45; seed++) {
    const wrap = seed % 3 === 0;
    const side = wrap ? 4 : 10;
    const puzzle = sketched({ width: side, height: side + 1, wrap }, seed);
    const known = deductionIn(new Workspace(), puzzle);
    let options = flat(puzzle.tiles).map(turnsOf);
    for (const [level, rules] of (["easy", "medium", "hard"] as const).entries()) {
      options = follow(neighboursOf(puzzle), options, level)!;
      grade(known, createGrid(puzzle), Uint8Array.from(flat(puzzle.tiles)), rules);
      const left = [...known.turns].map((turns) => new Set(tilesOf(turns)));
      assert.deepEqual(left, options.map((turns) => new Set(turns)), `${rules}, seed ${seed}`);
    }
  }
});

Deno.test("Net's boards get the naive grader's grades, and ambiguous ones get none", () => {
  const seen = new Set();
  for (const { id, puzzle, count } of netBoards()) {
    if (puzzle.width * puzzle.height > 150) continue;
    const { difficulty } = kind.solve(puzzle, {}).analysis;
    assert.equal(difficulty, count === 1 ? naiveGrade(puzzle) : undefined, id);
    seen.add(difficulty);
  }
  assert.ok(seen.has("easy") && seen.has("medium") && seen.has(undefined));
});

Deno.test("a higher grade always scores higher, and scores vary within a grade", () => {
  const scores = (["easy", "medium", "hard"] as const).map((difficulty) =>
    [7, 30].flatMap((width) => manyGenerated({ width, difficulty }, 20)).map(({ analysis }) => {
      assert.equal(analysis!.lookaheads! > 0, difficulty === "hard");
      return analysis!.score!;
    })
  );
  assert.ok(Math.max(...scores[0]) < Math.min(...scores[1]));
  assert.ok(Math.max(...scores[1]) < Math.min(...scores[2]));
  for (const ofGrade of scores) assert.ok(new Set(ofGrade).size >= 10);
});

Deno.test("the chain is the number of waves that it takes", () => {
  // The corners of a U are settled by the border, and its ends by each other: one wave.
  assert.equal(kind.solve(puzzleOf(["88", "36"]), {}).analysis.chain, 1);
  // The middle tile has to wait for a neighbour that the border settled.
  assert.equal(kind.solve(puzzleOf(["888", "b6a", "356"]), {}).analysis.chain, 2);
});

Deno.test("a score does not depend on the order in which tiles are visited", () => {
  for (const puzzle of manyGenerated({ width: 14, height: 11 }, 100)) {
    const backward = puzzleOf(rowsOf(flat(puzzle.tiles).reverse(), puzzle.width));
    assert.deepEqual(kind.solve(backward, {}).analysis, puzzle.analysis);
  }
});
