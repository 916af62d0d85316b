import assert from "node:assert/strict";
import { generateSet, solve } from "../../mod.ts";
import { playThrough } from "../hints/sceptic.ts";
import { sketched as sketchedTree } from "../lightemall/boards.ts";
import { sketched as sketchedForest } from "../substations/boards.ts";
import * as stations from "../substations/trials.ts";
import {
  assertExplained,
  assertFair,
  compareWithBruteForce,
  compareWithNaiveRules,
  hexagonal,
} from "../wires/hexagon_trials.ts";

const kind = "substations";

Deno.test("the solver agrees with the naive ones on many boards of hexagons", () => {
  assert.ok(compareWithBruteForce(20).every((count) => count > 10));
  assert.ok(compareWithNaiveRules(20).size >= 4);
  const tiny = hexagonal([
    { width: 3, height: 2, stations: 2, holes: 1, slack: 1, wrap: true },
    { width: 2, height: 3, stations: 2, holes: 1, slack: 1, swaps: 1 },
    { width: 4, height: 1, stations: 2, slack: 2, wrap: true },
  ]);
  assert.ok(stations.compareWithBruteForce(10, tiny).every((count) => count > 0));
  const larger = hexagonal([
    { width: 5, height: 4, stations: 3, slack: 1, holes: 1 },
    { width: 3, height: 4, stations: 3, wrap: true, walls: 1 },
  ]);
  assert.ok(stations.compareWithNaiveRules(10, larger).size >= 2);
});

Deno.test("hard and deep boards of hexagons are fair, and every hint on them is true", () => {
  const puzzles = hexagonal([
    { size: 5, difficulty: "hard", count: 20 },
    { size: 7, difficulty: "hard", depth: 0.6, round: true, count: 8 },
    { size: 4, difficulty: "hard", wrap: true, walls: 0.1, count: 8 },
    { kind, size: 5, difficulty: "hard", count: 24 },
    { kind, size: 5, difficulty: "medium", depth: 0.6, wrap: true, walls: 0.1, count: 4 },
  ]).flatMap((options) =>
    Array.from(
      generateSet({ ...options, seed: "many" }),
      (puzzle, index) => {
        if (index % 4 === 0) {
          assertFair(puzzle, options);
          assertExplained(puzzle);
        }
        return puzzle;
      },
    )
  );
  const seen = playThrough(puzzles);
  for (const sort of ["loop", "island", "stations", "far", "reach", "then stuck trouble"]) {
    assert.ok(seen.has(sort), sort);
  }
});

Deno.test("every hint is true on small boards of hexagons that no generator has touched", () => {
  const puzzles = Array.from({ length: 150 }, (_, seed) => {
    const size = { grid: "hex", width: 1 + seed % 5, height: 3 + seed % 4, wrap: seed % 3 === 0 };
    const sketch = { ...size, walls: seed % 5 ? 0 : 1, stations: 1 + seed % 4 };
    return solve((seed % 2 ? sketchedForest : sketchedTree)(sketch, seed));
  }).filter(({ analysis }) => analysis.solutions === 1 && analysis.difficulty !== "expert");
  assert.ok(puzzles.length > 75);
  playThrough(puzzles);
});
