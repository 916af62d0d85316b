import assert from "node:assert/strict";
import type { LightEmAllOptions } from "../../src/kinds/lightemall/model.ts";
import { manyGenerated } from "./boards.ts";
import { flat, turnsOf, wiresOf } from "./naive.ts";

const SIDE = 12;

function keysOf(options: LightEmAllOptions, count: number) {
  return manyGenerated({ width: SIDE, height: SIDE, ...options }, count)
    .map(({ solution }) => flat(solution!.tiles));
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
const shareOf = (keys: number[][], test: (tile: number) => unknown) =>
  mean(keys.flat().map((tile) => test(tile) ? 1 : 0));

for (
  const options of [{}, { difficulty: "easy" }, { difficulty: "hard" }, { wrap: true }] as const
) {
  const count = 2000;
  const name = JSON.stringify(options);

  Deno.test(`boards favour no direction, corner or corridor: ${name}`, () => {
    const keys = keysOf(options, count);
    assert.equal(new Set(keys.map(String)).size, count);

    // Each edge is wired as often as its mirror images, to within five standard errors.
    const wired = (row: number, col: number, side: number) =>
      mean(keys.map((key) => key[row * SIDE + col] & side ? 1 : 0));
    const last = SIDE - 1;
    const tolerance = 5 * Math.sqrt(0.5 / count);
    for (let row = 0; row < SIDE; row++) {
      for (let col = 0; col < SIDE; col++) {
        const images = [wired(last - row, col, 1), wired(row, last - col, 4), wired(col, row, 8)];
        for (const image of images) assert.ok(Math.abs(image - wired(row, col, 1)) < tolerance);
        const isInside = Math.min(row, col, last - row, last - col) >= 2;
        if (isInside) assert.ok(Math.abs(wired(row, col, 1) - 0.5) < tolerance);
      }
    }

    for (const shape of [1, 3, 5, 7]) {
      const shares = turnsOf(shape).map((turn) => shareOf(keys, (tile) => tile === turn));
      assert.ok(Math.max(...shares) - Math.min(...shares) < 0.003, `turns of ${shape}: ${shares}`);
    }

    // A maze of long corridors has about one end in ten.
    assert.ok(shareOf(keys, (tile) => wiresOf(tile).length === 1) > 0.27);
    assert.ok(shareOf(keys, (tile) => tile === 5 || tile === 10) < 0.2);
    assert.ok(shareOf(keys, (tile) => tile === 15) < 0.02);
  });
}

Deno.test("a deal shows nothing of the key", () => {
  const offsets = [0, 0, 0, 0];
  for (const { tiles, solution } of manyGenerated({ width: SIDE, height: SIDE }, 200)) {
    const key = flat(solution!.tiles);
    flat(tiles).forEach((tile, cell) => {
      const turns = turnsOf(key[cell]);
      if (turns.length === 4) offsets[turns.indexOf(tile)]++;
    });
  }
  assert.ok(Math.max(...offsets) / Math.min(...offsets) < 1.06, String(offsets));
});
