import assert from "node:assert/strict";
import { Random } from "../../src/core/random.ts";

function chiSquared(draws, faces) {
  const counts = new Array(faces).fill(0);
  for (const draw of draws) counts[draw]++;
  const expected = draws.length / faces;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// With 23 degrees of freedom, a fair source passes 50 once in a thousand times.
const UNLIKELY = 50;

Deno.test("draws are even", () => {
  const random = new Random("even");
  assert.ok(chiSquared(Array.from({ length: 24_000 }, () => random.below(24)), 24) < UNLIKELY);
});

Deno.test("neighbouring seeds give unrelated first draws", () => {
  const firsts = Array.from({ length: 24_000 }, (_, seed) => new Random(`${seed}`).below(24));
  const steps = firsts.map((draw, i) => (draw - firsts.at(i - 1) + 24) % 24);
  assert.ok(chiSquared(firsts, 24) < UNLIKELY);
  assert.ok(chiSquared(steps, 24) < UNLIKELY);
});

Deno.test("a shuffle gives every order equally often", () => {
  const random = new Random("orders");
  const orders = Array.from({ length: 24_000 }, () => random.shuffle([1, 2, 3, 4]).join(""));
  const known = [...new Set(orders)];
  assert.equal(known.length, 24);
  assert.ok(chiSquared(orders.map((order) => known.indexOf(order)), 24) < UNLIKELY);
});
