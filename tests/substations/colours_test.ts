import assert from "node:assert/strict";
import { generate } from "../../mod.ts";
import { spreadShades } from "../../src/kinds/substations/drawing/stations.ts";

Deno.test("stations that stand close together differ in colour", () => {
  for (const size of [7, 16, 25]) {
    const { stations } = generate({ kind: "substations", size, seed: 1, difficulty: "easy" });
    const shades = spreadShades(stations);
    assert.equal(new Set(shades).size, Math.min(7, stations.length));
    stations.forEach((one, i) =>
      stations.slice(0, i).forEach((other, j) => {
        const gap = Math.abs(one.row - other.row) + Math.abs(one.col - other.col);
        assert.ok(gap > 4 || shades[i] !== shades[j], `stations ${i} and ${j} of ${size}x${size}`);
      })
    );
  }
});
