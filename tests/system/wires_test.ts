// Sweeps of the wire engines that take too long for every run.
import assert from "node:assert/strict";
import { generate, generateSet } from "../../mod.ts";
import { symmetricDigest } from "../../src/puzzles/digest.ts";
import { flat, turnsOf } from "../lightemall/naive.ts";
import {
  assertFair,
  compareWithBruteForce,
  compareWithNaiveRules,
  solved,
} from "../substations/trials.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

Deno.test("Substations' solver agrees with brute force and with the naive rules", () => {
  assert.ok(compareWithBruteForce(40).every((count) => count >= 20));
  assert.ok(compareWithNaiveRules(80).size >= 2);
});

Deno.test("Substations of each grade are fair by the naive solver", () => {
  for (const difficulty of ["easy", "medium", "hard"]) {
    for (const more of [{ size: 7, depth: 0.5 }, { size: 8 }, { size: 6, wrap: true }]) {
      const options = { kind: "substations", difficulty, seed: "sweep", ...more };
      assertFair(generate(options), options);
    }
  }
});

Deno.test("each grade can be had at the largest size, and deep at 16x16", () => {
  for (const difficulty of ["easy", "medium", "hard"]) {
    const deep = { size: 16, depth: 0.6 };
    const requests = [{ kind: "substations", size: 25 }, { kind: "substations", ...deep }];
    for (const options of difficulty === "easy" ? requests : [...requests, deep]) {
      const { analysis } = solved(generate({ ...options, difficulty, seed: "large" }));
      assert.deepEqual([analysis.solutions, analysis.difficulty], [1, difficulty]);
      assert.ok(analysis.depth >= (options.depth ?? 0.2));
    }
  }
});

for (
  const options of [
    { difficulty: "hard", depth: 0.6 },
    { difficulty: "medium", depth: 0.6 },
    { kind: "substations", difficulty: "easy", depth: 0.4 },
  ]
) {
  Deno.test(`1,000 deep 7x7 all differ, and look natural: ${JSON.stringify(options)}`, () => {
    const count = 1000;
    const puzzles = [...generateSet({ ...options, size: 7, count, seed: "variety" })];
    assert.equal(new Set(puzzles.map(symmetricDigest)).size, count);

    const keys = puzzles.map(({ solution }) => flat(solution.tiles));
    const tiles = keys.flat();
    const shareOf = (wanted) => tiles.filter((tile) => tile === wanted).length / tiles.length;
    assert.ok(shareOf(5) + shareOf(10) >= 0.05 && shareOf(15) < 0.02);
    for (const shape of [1, 3, 5, 7]) {
      const shares = turnsOf(shape).map(shareOf);
      assert.ok(Math.max(...shares) - Math.min(...shares) < 0.008, `turns of ${shape}: ${shares}`);
    }

    // Each edge is wired as often as its mirror images, to within five standard errors.
    const wired = (row, col, side) => mean(keys.map((key) => key[7 * row + col] & side ? 1 : 0));
    const fed = (row, col) =>
      mean(
        puzzles.map(({ stations = [] }) => stations.some((at) => at.row === row && at.col === col)),
      );
    for (let row = 0; row < 7; row++) {
      for (let col = 0; col < 7; col++) {
        for (const image of [wired(6 - row, col, 1), wired(row, 6 - col, 4), wired(col, row, 8)]) {
          assert.ok(Math.abs(image - wired(row, col, 1)) < 5 * Math.sqrt(0.5 / count));
        }
        assert.ok(Math.abs(fed(row, col) - fed(6 - row, 6 - col)) < 5 * Math.sqrt(0.25 / count));
      }
    }
  });
}
