// Hexagonal boards against the naive solvers: a few in the quick tests, and many in the slow ones.
import assert from "node:assert/strict";
import { remake, solve } from "../../mod.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { LightEmAllSearch } from "../../src/kinds/lightemall/solve.ts";
import { tilesOf } from "../../src/kinds/wires/deduction/turns.ts";
import { readSceptically } from "../hints/reader.ts";
import { sketched } from "../lightemall/boards.ts";
import * as naive from "../lightemall/naive.ts";
import { assertFair as assertFairStations } from "../substations/trials.ts";
import { HEXAGONS } from "./geometry.ts";

const { flat, rowsOf } = HEXAGONS;

export const hexagonal = (requests) => requests.map((request) => ({ ...request, grid: "hex" }));

const TINY = hexagonal([
  { width: 2, height: 2, swaps: 1 },
  { width: 2, height: 2, wrap: true },
  { width: 4, height: 1, wrap: true },
  { width: 1, height: 4, wrap: true },
  { width: 2, height: 3, holes: 1, wrap: true, walls: 1 },
  { width: 3, height: 2, holes: 1, extraWires: 2, radius: 2 },
  { width: 2, height: 2, extraWires: 3, radius: 1 },
]);

/** Lists every win of tiny boards both ways, and returns how many had none, one and more. */
export function compareWithBruteForce(seeds) {
  const seen = [0, 0, 0];
  for (const sketch of TINY) {
    for (let seed = 0; seed < seeds; seed++) {
      const puzzle = sketched(sketch, seed);
      const found = new LightEmAllSearch(puzzle, {}, new Workspace()).find(Infinity)
        .map(({ tiles }) => rowsOf([...tiles], puzzle.width).join());
      assert.deepEqual(found.sort(), naive.bruteForce(puzzle).sort(), JSON.stringify(puzzle));
      seen[Math.min(2, found.length)]++;
    }
  }
  return seen;
}

const LARGER = hexagonal([
  { width: 6, height: 5 },
  { width: 5, height: 6, holes: 3, walls: 1 },
  { width: 3, height: 3, wrap: true },
  { width: 3, height: 4, wrap: true, holes: 1 },
]);

/** Compares what each grade's rules leave, turn for turn, and returns the grades that came up. */
export function compareWithNaiveRules(seeds) {
  const grades = new Set();
  const workspace = new Workspace();
  for (const sketch of LARGER) {
    for (let seed = 0; seed < seeds; seed++) {
      const puzzle = sketched(sketch, seed);
      const name = JSON.stringify(puzzle);
      const { known, grid, tiles } = new LightEmAllSearch(puzzle, {}, workspace);
      ["easy", "medium"].forEach((rules, level) => {
        const holds = known.start(grid, tiles) && known.followRules(rules);
        assert.deepEqual(
          holds ? Array.from(known.turns, (turns) => new Set(tilesOf(turns))) : undefined,
          naive.follow(naive.neighboursOf(puzzle), naive.optionsOf(puzzle), level)
            ?.map((turns) => new Set(turns)),
          `${rules} rules on ${name}`,
        );
      });
      const { solutions, difficulty } = solve(puzzle).analysis;
      assert.equal(solutions, naive.countJoined(puzzle), name);
      assert.equal(difficulty, solutions === 1 ? naive.naiveGrade(puzzle) : undefined, name);
      grades.add(difficulty);
    }
  }
  return grades;
}

/** Holds a generated board to all that is promised of it, by the naive solvers alone. */
export function assertFair(puzzle, options) {
  assert.deepEqual([puzzle.grid, puzzle.version, puzzle.recipe.generator], ["hex", 3, 3]);
  assert.deepEqual(remake(puzzle.recipe), puzzle);
  if (puzzle.kind === "substations") return assertFairStations(puzzle, options);
  const { width, holes = [], solution, radius, analysis } = puzzle;
  const name = JSON.stringify(puzzle);
  const neighbours = naive.neighboursOf(puzzle);
  const reaches = naive.reaches(neighbours, flat(solution.tiles), holes.length);
  assert.ok(reaches[solution.station.row * width + solution.station.col] <= radius, name);
  assert.equal(radius, Math.floor(Math.max(...reaches.filter(Boolean)) / 2) + 1, name);
  assert.equal(naive.reaches(neighbours, flat(puzzle.tiles), holes.length), undefined, name);

  // Rules that finish prove that there is one solution.
  const difficulty = naive.naiveGrade(puzzle);
  const depth = naive.naiveDepth(puzzle, difficulty);
  assert.ok((options.difficulty ?? "easy medium").includes(difficulty), name);
  assert.deepEqual([analysis.difficulty, analysis.depth], [difficulty, depth], name);
  assert.ok((depth ?? 0) >= (options.depth ?? 0), name);
  assert.deepEqual(solve(puzzle), puzzle);
}

/** Reads the explanation of a solved board sceptically, which must lead to its key. */
export function assertExplained(puzzle) {
  const { steps } = solve(puzzle, { explain: true }).analysis;
  assert.deepEqual(readSceptically(puzzle, steps), flat(puzzle.solution.tiles));
}
