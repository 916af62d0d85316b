import assert from "node:assert/strict";
import { GaveUpError, generate, generateSet, InputError, remake } from "../../mod.ts";
import { assertFair } from "./trials.ts";

const kind = "substations";
const RING = [".######.", "########", "########", "###..###", "########", "########", ".######."];

for (
  const options of [
    { size: 6, difficulty: "easy" },
    { size: 7 },
    { size: 7, difficulty: "medium", depth: 0.6 },
    { size: 7, difficulty: "hard" },
    { width: 8, height: 5, difficulty: "easy", depth: 0.6, stations: 3 },
    { size: 6, difficulty: "medium", wrap: true, walls: 0.2 },
    { shape: RING, difficulty: "medium", walls: 0.1 },
  ]
) {
  Deno.test(`a generated board is fair and needs its radii: ${JSON.stringify(options)}`, () => {
    const puzzle = generate({ kind, seed: "fair", ...options });
    assertFair(puzzle, options);
    assert.deepEqual(remake(puzzle.recipe), puzzle);
    assert.deepEqual([puzzle.version, puzzle.recipe.generator], [2, 2]);
  });
}

Deno.test("a puzzle does not depend on those that were made before it", () => {
  const options = { kind, size: 7, seed: "set" };
  const set = [...generateSet({ ...options, count: 8 })];
  assert.deepEqual(set[7], generate({ ...options, index: 7 }));
  assert.deepEqual(new Set(set.map(({ analysis }) => analysis.difficulty)).size, 2);
});

Deno.test("walls stand on their share of the unwired edges", () => {
  const { walls } = generate({ kind, size: 8, stations: 6, walls: 0.25, seed: 1 });
  assert.equal(walls.length, Math.round(0.25 * (2 * 8 * 7 - (64 - 6))));
});

Deno.test("solved leaves the tiles as the key has them", () => {
  const puzzle = generate({ kind, size: 6, solved: true, seed: 1 });
  assert.deepEqual(puzzle.tiles, generate({ kind, size: 6, seed: 1 }).solution.tiles);
});

Deno.test("what cannot be made ends with what to change", () => {
  for (
    const [options, error, message] of [
      [{ stations: 17 }, InputError, /3 tiles or more, and there are 49; use fewer stations/],
      [{ stations: 0 }, InputError, /1 or more/],
      [{ stations: 2.5 }, InputError, /whole number/],
      [{ walls: 1 }, InputError, /fewer walls/],
      [{ width: 9, height: 1 }, InputError, /7x7 or more/],
      [{ size: 61 }, InputError, /no more cells than 60x60/],
      [{ difficulty: "expert" }, InputError, /choose easy, medium or hard/],
      [{ layout: "fractal" }, InputError, /only to --kind lightemall/],
      [{ size: 3, difficulty: "hard" }, GaveUpError, /a size of 7x7 or more/],
    ]
  ) {
    assert.throws(
      () => generate({ kind, seed: 1, ...options }),
      (thrown) => thrown instanceof error && message.test(thrown.message),
      JSON.stringify(options),
    );
  }
});
