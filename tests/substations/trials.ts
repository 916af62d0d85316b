// Comparisons with the naive solver, which the quick tests make a few times and the slow ones many.
import assert from "node:assert/strict";
import { Workspace } from "../../src/core/workspace.ts";
import { SubstationsSearch } from "../../src/kinds/substations/solve.ts";
import { tilesOf } from "../../src/kinds/wires/deduction/turns.ts";
import { encodeTiles } from "../../src/kinds/wires/tiles.ts";
import { createContext, solveWith } from "../../src/puzzles/solve.ts";
import { sketched } from "./boards.ts";
import * as naive from "./naive.ts";

/** One context serves every trial, as in a batch, so that stale scratch would show. */
const context = createContext();
export const solved = (puzzle) => solveWith(puzzle, {}, context);

const SMALL = [
  { width: 3, height: 2, stations: 2, slack: 1 },
  { width: 3, height: 2, stations: 2, slack: 1, wrap: true },
  { width: 5, height: 1, stations: 2, slack: 2, wrap: true },
  { width: 2, height: 2, stations: 1, holes: 2, slack: 1 },
  { width: 3, height: 3, stations: 3, holes: 2, slack: 2, wrap: true, walls: 1 },
  { width: 4, height: 2, stations: 3, holes: 1, slack: 1, swaps: 1 },
  { width: 3, height: 3, stations: 1, holes: 3, slack: 1, wrap: true },
];

/** Lists every win of tiny boards both ways, and returns how many had none, one and more. */
export function compareWithBruteForce(seeds, sketches = SMALL) {
  const seen = [0, 0, 0];
  for (const sketch of sketches) {
    for (let seed = 0; seed < seeds; seed++) {
      const puzzle = sketched(sketch, seed);
      const wins = naive.bruteForce(puzzle);
      const found = new SubstationsSearch(puzzle, {}, new Workspace()).find(Infinity)
        .map(({ tiles }) => encodeTiles(tiles, puzzle).join());
      assert.deepEqual(found.sort(), wins.sort(), JSON.stringify(puzzle));
      assert.equal(solved(puzzle).analysis.solutions, Math.min(2, wins.length));
      seen[Math.min(2, wins.length)]++;
    }
  }
  return seen;
}

const LARGER = [
  { width: 5, height: 5, stations: 3 },
  { width: 6, height: 5, stations: 4, holes: 3, slack: 1 },
  { width: 4, height: 4, stations: 3, wrap: true },
  { width: 5, height: 4, stations: 2, wrap: true, holes: 2, walls: 1, slack: 1 },
  { width: 4, height: 4, stations: 2, wrap: true, slack: 30 },
  { width: 5, height: 5, stations: 5, swaps: 1, slack: 1 },
];

/** Compares what each set of rules leaves, turn for turn, and returns the grades that came up. */
export function compareWithNaiveRules(seeds, sketches = LARGER) {
  const grades = new Set();
  for (const sketch of sketches) {
    for (let seed = 0; seed < seeds; seed++) {
      const puzzle = sketched(sketch, seed);
      const name = JSON.stringify(puzzle);
      const { known, grid, tiles } = new SubstationsSearch(puzzle, {}, context.workspace);
      for (const rules of ["wiring", "easy", "medium"]) {
        const holds = known.start(grid, tiles) && known.followRules(rules);
        assert.deepEqual(
          holds ? Array.from(known.turns, (turns) => tilesOf(turns).sort()) : undefined,
          naive.turnsLeft(puzzle, naive[rules.toUpperCase()])?.map((turns) => turns.toSorted()),
          `${rules} rules on ${name}`,
        );
      }
      const { solutions, difficulty, depth } = solved(puzzle).analysis;
      assert.equal(solutions, naive.countWins(puzzle), name);
      if (solutions !== 1) continue;
      const expected = naive.naiveGrade(puzzle);
      assert.deepEqual([difficulty, depth], [expected.difficulty, expected.depth], name);
      grades.add(difficulty);
    }
  }
  return grades;
}

/** Holds a generated puzzle to all that is promised of it, by the naive solver alone. */
export function assertFair(puzzle, options) {
  const name = JSON.stringify(puzzle);
  const { stations, solution, analysis } = puzzle;
  const tiles = puzzle.width * puzzle.height - (puzzle.holes?.length ?? 0);
  assert.equal(stations.length, options.stations ?? Math.round(tiles / 10));
  assert.equal(naive.litCells(puzzle, solution.tiles).size, tiles, name);
  assert.ok(naive.litCells(puzzle, puzzle.tiles).size < tiles, name);
  assert.deepEqual(stations.map(({ radius }) => radius), naive.treeDepths(puzzle, solution.tiles));
  assert.ok(stations.every(({ radius }) => radius >= 2), name);

  // Rules that finish prove that there is one solution.
  const { difficulty, depth, leftByWiring } = naive.naiveGrade(puzzle);
  assert.ok((options.difficulty ?? "easy medium").includes(difficulty), name);
  assert.deepEqual([analysis.difficulty, analysis.depth], [difficulty, depth], name);
  assert.ok(depth >= (options.depth ?? 0) && leftByWiring >= 0.3, name);
  assert.equal(naive.countWins(naive.withoutRadii(puzzle)), 2, name);
  assert.deepEqual(solved(puzzle), puzzle);
}
