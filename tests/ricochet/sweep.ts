import assert from "node:assert/strict";
import { solved } from "./boards.ts";
import { naiveSolution, randomPuzzle } from "./naive.ts";

const SWEEPS = [
  { robots: 1, side: 12, boards: 1000 },
  { robots: 2, side: 9, boards: 1500 },
  { robots: 3, side: 7, boards: 1000 },
  { robots: 4, side: 5, boards: 700 },
  { robots: 5, side: 4, boards: 500 },
];

/** Holds the solver to plain search, on a share of the random boards for each number of robots. */
export function testRandomBoards(share) {
  for (const { robots, side, boards } of SWEEPS) {
    const count = Math.round(boards * share);
    Deno.test(`${count} random boards with ${robots} robots get the answer of plain search`, () => {
      let unsolvable = 0;
      let long = 0;
      for (let i = 0; i < count; i++) {
        const puzzle = randomPuzzle(`solve ${robots} ${i}`, robots, side);
        const expected = naiveSolution(puzzle);
        const { solution, analysis } = solved(puzzle);
        assert.deepEqual(solution, expected && { moves: expected }, JSON.stringify(puzzle));
        assert.equal(analysis.status, expected ? "solved" : "unsolvable");
        if (!expected) unsolvable++;
        else if (expected.length >= 6) long++;
      }
      assert.ok(
        unsolvable > count / 25 && long > count / 50,
        `${unsolvable} unsolvable, ${long} long`,
      );
    });
  }
}
