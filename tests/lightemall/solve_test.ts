import assert from "node:assert/strict";
import type { LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import {
  AMBIGUOUS,
  generated,
  kind,
  netBoards,
  puzzleOf,
  type Sketch,
  sketched,
} from "./boards.ts";
import { bruteForce, countJoined, flat, neighboursOf, reaches } from "./naive.ts";

/** Returns the number of solutions, so that a test can see that it has met every outcome. */
function assertMatchesBruteForce(puzzle: LightEmAllPuzzle) {
  const wins = bruteForce(puzzle);
  const { solution, analysis } = kind.solve(puzzle, {});
  const about = JSON.stringify(puzzle);
  assert.equal(analysis.solutions, Math.min(wins.length, 2), about);
  assert.equal(analysis.status, wins.length > 0 ? "solved" : "unsolvable", about);
  assert.equal(analysis.difficulty !== undefined, wins.length === 1, about);
  assert.equal(kind.checkUnique(puzzle, {}).outcome, wins.length === 1 ? "pass" : "fail", about);
  if (wins.length === 0) assert.equal(solution, null);
  else {
    assert.ok(wins.includes(solution!.tiles.join()), about);
    assert.equal(kind.replay(puzzle, solution!).outcome, "pass", about);
  }
  return analysis.solutions;
}

const SMALL_SIZES = [[1, 2], [4, 1], [1, 5], [2, 2], [3, 2], [2, 3], [2, 4]];
const SPOILERS: Record<string, (seed: number) => Partial<Sketch>> = {
  "walls and swapped tiles": (seed) => ({ walls: seed % 3, swaps: seed % 2 }),
  "a tight radius": (seed) => ({ radius: seed % 5 }),
  "spare wire": (seed) => ({ extraWires: 1 + seed % 7, radius: 1 + seed % 5, walls: seed % 3 }),
};

for (const [name, spoil] of Object.entries(SPOILERS)) {
  Deno.test(`solve agrees with brute force on small boards with ${name}`, () => {
    const seen = new Set();
    for (const wrap of [false, true]) {
      for (const [width, height] of [...SMALL_SIZES, [3, 3]]) {
        for (let seed = 0; seed < (width * height < 8 ? 35 : 4); seed++) {
          seen.add(
            assertMatchesBruteForce(sketched({ width, height, wrap, ...spoil(seed) }, seed)),
          );
        }
      }
    }
    assert.deepEqual([...seen].sort(), [0, 1, 2]);
  });
}

Deno.test("solve counts as a plain backtracker does on unmended boards", () => {
  const seen = new Set();
  for (let seed = 0; seed < 150; seed++) {
    const wrap = seed % 3 === 0;
    const side = wrap ? 4 : 8;
    const puzzle = sketched({ width: side + 1, height: side, wrap, swaps: seed % 5 ? 0 : 1 }, seed);
    const { solutions } = kind.solve(puzzle, {}).analysis;
    assert.equal(solutions, countJoined(puzzle), JSON.stringify(puzzle));
    seen.add(solutions);
  }
  assert.equal(seen.size, 3);
});

Deno.test("solve matches all 60 counts of Net's boards, with keys that win", () => {
  const boards = netBoards();
  assert.equal(boards.length, 60);
  for (const { id, puzzle, count } of boards) {
    const solved = kind.solve(puzzle, {});
    assert.equal(solved.analysis.solutions, count, id);
    assert.equal(kind.replay(puzzle, solved.solution!).outcome, "pass", id);
    assert.equal(solved.radius, undefined);
  }
});

Deno.test("solve ignores the key and analysis that a puzzle brings", () => {
  const puzzle = generated({ width: 9, height: 6 });
  const forged = { ...puzzle, solution: null, analysis: { solutions: 2, reason: "forged" } };
  assert.deepEqual(kind.solve(forged, {}), puzzle);
});

Deno.test("an unsolvable board is told why", () => {
  const reasons: [LightEmAllPuzzle, RegExp][] = [
    [puzzleOf(["11", "11"]), /too little wire: joining 4 tiles takes 2 more wire ends/],
    [puzzleOf(["70", "31"]), /the tile at row 0, col 1 has no wire/],
    [puzzleOf(["15", "31"]), /every turn of the tile at row 0, col 1 is ruled out/],
    [puzzleOf(["9c88", "3636"]), /they close a loop/],
    [puzzleOf(["15554"], { radius: 1 }), /radius 1 is too small.*row 0, col 2, needs radius 2/],
    [puzzleOf(["9c", "36"], { radius: 1 }), /can all be joined, but radius 1 is too small/],
    [puzzleOf(["55", "55"], { radius: 9 }), /no arrangement of the tiles joins them all$/],
  ];
  for (const [puzzle, reason] of reasons) {
    const { analysis } = kind.solve(puzzle, {});
    assert.equal(analysis.status, "unsolvable");
    assert.match(analysis.reason!, reason);
    assert.match(kind.checkUnique(puzzle, {}).message, reason);
  }
});

Deno.test("a radius that only one joined arrangement meets makes a unique, expert board", () => {
  for (let seed = 0; seed < 2000; seed++) {
    const puzzle = sketched({ width: 5, height: 5 }, seed);
    const { solution, analysis } = kind.solve(puzzle, {});
    if (analysis.solutions === 1) continue;
    const radius = Math.min(...reaches(neighboursOf(puzzle), flat(solution!.tiles))!) - 1;
    const tight = kind.solve({ ...puzzle, radius }, {});
    if (tight.analysis.solutions !== 1) continue;
    assert.equal(tight.analysis.difficulty, "expert");
    assert.notDeepEqual(tight.solution!.tiles, solution!.tiles);
    assert.equal(kind.replay(tight, tight.solution!).outcome, "pass");
    return;
  }
  assert.fail("no board was ambiguous but for its radius");
});

Deno.test("a small radius is refuted without trying every mix of a board's ambiguities", () => {
  const puzzle = sketched({ width: 50, height: 50, radius: 30 }, 1);
  assert.match(kind.solve(puzzle, { timeout: 20 }).analysis.reason!, /radius 30 is too small/);
});

Deno.test("checkUnique shows the tiles in which two solutions differ", () => {
  assert.deepEqual(kind.checkUnique(puzzleOf(AMBIGUOUS), {}), {
    outcome: "fail",
    message: "not unique: two solutions differ in 4 tiles, at (row, col) (1,1) (1,2) (2,1) (2,2)",
  });
});

Deno.test("a search that runs out of time is unknown, never unsolvable", () => {
  const spare = sketched({ width: 12, height: 12, extraWires: 9, radius: 99 }, 1);
  for (const puzzle of [spare, generated({ difficulty: "hard" })]) {
    const solved = kind.solve(puzzle, { timeout: 1e-9 });
    assert.equal(solved.analysis.status, "unknown");
    assert.match(solved.analysis.reason!, /ran out of time/);
    assert.ok(!("solution" in solved));
    assert.equal(kind.checkUnique(puzzle, { timeout: 1e-9 }).outcome, "unknown");
  }
});

Deno.test("a 10x10 board with a few spare wires is solved", () => {
  for (let seed = 0; seed < 5; seed++) {
    const puzzle = sketched({ width: 10, height: 10, extraWires: 3, radius: 30 }, seed);
    assert.equal(kind.replay(puzzle, kind.solve(puzzle, {}).solution!).outcome, "pass");
  }
});

Deno.test("the search for a station on a wrapped mesh heeds the timeout", () => {
  const mesh = { ...puzzleOf(Array(200).fill("f".repeat(200))), wrap: true, radius: 199 };
  assert.equal(kind.solve(mesh, { timeout: 0.2 }).analysis.status, "unknown");
});
