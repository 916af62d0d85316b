import assert from "node:assert/strict";
import { TILINGS } from "../../src/grid/tiling.ts";
import { CELL, geometryOf } from "../../src/toolkit/graphics/geometry.ts";

const near = (a, b) => assert.ok(Math.hypot(a.x - b.x, a.y - b.y) < 1e-6, JSON.stringify([a, b]));
const places = [-1, 0, 1, 2].flatMap((row) => [-1, 0, 3].map((col) => ({ row, col })));

for (const tiling of Object.values(TILINGS)) {
  const geometry = geometryOf({ tiling });

  Deno.test(`${tiling.name}: neighbours are drawn a cell apart, and share an edge`, () => {
    for (const at of places) {
      for (const side of tiling.sides) {
        const next = tiling.step(at, side);
        near(geometry.towards(at, side, CELL), geometry.centreOf(next));
        const [start, end] = geometry.edgeOf(next, tiling.opposite(side));
        near(geometry.edgeOf(at, side)[0], end);
        near(geometry.edgeOf(at, side)[1], start);
        assert.equal(geometry.sideFacing(geometry.headingOf(side)), side);
      }
    }
  });

  Deno.test(`${tiling.name}: a point just inside any corner hits its cell`, () => {
    for (const at of places) {
      for (const point of geometry.cornersOf(at, 0.5)) {
        assert.deepEqual(geometry.positionAt(point), at);
      }
    }
  });

  Deno.test(`${tiling.name}: a board's box just holds its cells`, () => {
    for (const height of [1, 2, 3]) {
      const corners = Array.from(
        { length: height },
        (_, row) => [0, 3].map((col) => ({ row, col })),
      )
        .flat().flatMap((at) => geometry.cornersOf(at));
      const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
      const box = geometry.boardBox({ width: 4, height });
      near(box, { x: Math.min(...xs), y: Math.min(...ys) });
      near({ x: box.width, y: box.height }, { x: Math.max(...xs), y: Math.max(...ys) });
    }
  });
}
