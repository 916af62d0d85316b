import assert from "node:assert/strict";
import { check, scramble, solve } from "../../mod.ts";
import { kind, puzzleOf, sketched } from "./boards.ts";
import { bruteForce, countJoined, naiveDepth, naiveGrade } from "./naive.ts";

const HORSESHOE = puzzleOf(["359", "505", "102"], {
  version: 2,
  holes: [{ row: 1, col: 1 }, { row: 2, col: 1 }],
  radius: 3,
});
const KEY = { tiles: ["95c", "a0a", "202"], station: { row: 0, col: 1 } };

Deno.test("with holes, the solver counts the wins that brute force does", () => {
  const counts = new Set();
  for (
    const sketch of [
      { width: 3, height: 3, holes: 3, walls: 1 },
      { width: 3, height: 3, holes: 4, wrap: true, radius: 2 },
      { width: 2, height: 2, holes: 3 },
      { width: 4, height: 2, holes: 2, extraWires: 2, radius: 3 },
      { width: 3, height: 1, holes: 1, extraWires: 1, radius: 1 },
    ]
  ) {
    for (let seed = 0; seed < 6; seed++) {
      const puzzle = sketched(sketch, seed);
      const wins = bruteForce(puzzle);
      const { analysis, solution } = kind.solve(puzzle, {});
      assert.equal(analysis.solutions, Math.min(2, wins.length), JSON.stringify(puzzle));
      if (solution) assert.equal(kind.replay(puzzle, solution).outcome, "pass");
      counts.add(analysis.solutions);
    }
  }
  assert.equal(counts.size, 3);
});

Deno.test("with holes, the grade and the depth are those of a naive grader", () => {
  const grades = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const puzzle = sketched({ width: 6, height: 5, holes: 2, wrap: seed % 4 > 0 }, seed);
    const { solutions, difficulty, depth } = kind.solve({ ...puzzle, version: 2 }, {}).analysis;
    assert.equal(solutions, countJoined(puzzle));
    if (solutions > 1) continue;
    assert.equal(difficulty, naiveGrade(puzzle));
    assert.equal(depth, naiveDepth(puzzle, difficulty));
    grades.add(difficulty);
  }
  assert.ok(grades.has("easy") && grades.has("medium"), String([...grades]));
});

Deno.test("a hole need not be lit, and holds neither wire nor station", () => {
  const judged = (answer) => kind.replay(HORSESHOE, { ...KEY, ...answer });
  assert.deepEqual(solve(HORSESHOE).solution, KEY);
  assert.match(judged({}).message, /^all 7 tiles/);
  assert.match(judged({ station: { row: 1, col: 1 } }).message, /is in a hole/);
  assert.match(judged({ tiles: ["95c", "a0a", "201"] }).message, /^1 tile is dark/);
  assert.equal(judged({ tiles: ["95c", "a1a", "202"] }).outcome, "fail");
  assert.equal(check(HORSESHOE, { answer: { ...KEY, tiles: ["95c", "a0a", "201"] } }).score, 6 / 7);
});

Deno.test("a scramble never leaves a board joined, even where its first cell is a hole", () => {
  const station = { row: 0, col: 1 };
  const pair = puzzleOf(["014"], { version: 2, holes: [{ row: 0, col: 0 }], station });
  for (let seed = 0; seed < 100; seed++) assert.notEqual(scramble(pair, { seed }).tiles[0], "014");
});
