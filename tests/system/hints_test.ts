import assert from "node:assert/strict";
import { generateSet, solve } from "../../mod.ts";
import { readSceptically } from "../hints/reader.ts";
import { playThrough, RING } from "../hints/sceptic.ts";
import { sketched as sketchedTree } from "../lightemall/boards.ts";
import { flat } from "../lightemall/naive.ts";
import { sketched as sketchedForest } from "../substations/boards.ts";

const LOOKAHEAD = ["then supposed", "then narrowed", "then stuck trouble", "disproved"];

function assertAllTrue(requests, sorts) {
  const puzzles = requests.flatMap((one) => [...generateSet({ seed: "many", ...one })]);
  const seen = playThrough(puzzles);
  assert.deepEqual(sorts.filter((sort) => !seen.has(sort)), []);
  for (const puzzle of puzzles.filter((_, index) => index % 5 === 0)) {
    const { steps } = solve(puzzle, { explain: true }).analysis;
    assert.deepEqual(readSceptically(puzzle, steps), flat(puzzle.solution.tiles));
  }
}

Deno.test("every hint is true on 200 hard and deep LightEmAll boards", () => {
  assertAllTrue([
    { size: 5, difficulty: "hard", count: 120 },
    { size: 7, difficulty: "hard", depth: 0.6, count: 40 },
    { size: 5, difficulty: "hard", wrap: true, walls: 0.1, count: 25 },
    { shape: RING, difficulty: "hard", count: 12 },
    { size: 12, difficulty: "hard", depth: 0.6, count: 3 },
  ], [...LOOKAHEAD, "loop", "island", "then loop trouble", "then island trouble", "confirmed"]);
});

Deno.test("every hint is true on 100 hard and deep Substations boards", () => {
  const kind = "substations";
  assertAllTrue([
    { kind, size: 7, difficulty: "hard", count: 50 },
    { kind, size: 7, difficulty: "hard", depth: 0.6, count: 20 },
    { kind, size: 7, difficulty: "medium", depth: 0.6, wrap: true, walls: 0.1, count: 20 },
    { kind, shape: RING, difficulty: "medium", count: 10 },
  ], [...LOOKAHEAD, "stations", "far", "reach", "then far trouble"]);
});

Deno.test("every hint is true on small boards that no generator has touched", () => {
  const puzzles = Array.from({ length: 400 }, (_, seed) => {
    const size = { width: 1 + seed % 7, height: 3 + seed % 4, wrap: seed % 3 === 0 };
    const sketch = { ...size, walls: seed % 5 ? 0 : 1, stations: 1 + seed % 5 };
    return solve((seed % 2 ? sketchedForest : sketchedTree)(sketch, seed));
  }).filter(({ analysis }) => analysis.solutions === 1 && analysis.difficulty !== "expert");
  assert.ok(puzzles.length > 200);
  playThrough(puzzles);
});
