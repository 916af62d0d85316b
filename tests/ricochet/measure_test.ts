import assert from "node:assert/strict";
import { generate, solve } from "../../mod.ts";
import { drawn, PUBLISHED, solved } from "./boards.ts";
import { naiveAssists, naiveDecoys, randomPuzzle } from "./naive.ts";

const measured = (puzzle) => solved(puzzle, { measure: true }).analysis;

Deno.test("decoys are what a plain search counts", () => {
  const counts = new Set();
  for (let seed = 0; seed < 1200; seed++) {
    const puzzle = randomPuzzle(`decoys ${seed}`, 1, 9);
    const { status, decoys } = measured(puzzle);
    assert.equal(decoys, status === "solved" ? naiveDecoys(puzzle) : undefined, `seed ${seed}`);
    counts.add(decoys);
  }
  assert.ok(counts.size > 10);
});

Deno.test("assists are what a plain search counts, with and without the must-turn rule", () => {
  const counts = new Set();
  for (let seed = 0; seed < 600; seed++) {
    const robots = 2 + seed % 3;
    const board = randomPuzzle(`assists ${seed}`, robots, 8 - robots);
    const puzzle = { ...board, mustTurn: seed % 4 === 0 };
    const { status, assists } = measured(puzzle);
    assert.equal(assists, status === "solved" ? naiveAssists(puzzle) : undefined, `seed ${seed}`);
    counts.add(assists);
  }
  assert.ok(counts.has(3));
});

Deno.test("assists are counted rightly on boards large enough for sketches", () => {
  for (let index = 0; index < 4; index++) {
    const options = { robots: 3, size: 10, moves: 9, movers: 2, seed: "sketched", index };
    const puzzle = generate({ kind: "ricochet", ...options });
    assert.equal(measured(puzzle).assists, naiveAssists(puzzle));
  }
});

Deno.test("a robot that stops another without having moved gives no assist", () => {
  assert.equal(measured(drawn(["R.rG"])).assists, 0);
  assert.equal(measured(drawn(["R.r.", "###G"])).assists, 1);
});

Deno.test("measuring makes a puzzle version 3, which is measured from then on", () => {
  const [plain] = PUBLISHED;
  const once = solve(plain, { measure: true });
  assert.deepEqual([solve(plain).version, solve(plain).analysis.assists], [1, undefined]);
  assert.equal(once.version, 3);
  assert.deepEqual(solve(once), once);
});

Deno.test("decoys are not counted under the must-turn rule", () => {
  const puzzle = generate({ kind: "ricochet", mustTurn: true, seed: 1 });
  assert.deepEqual(solve(puzzle, { measure: true }), puzzle);
});

Deno.test("measuring gives the depth of a wire board of version 1", () => {
  const puzzle = generate({ difficulty: "medium", seed: 1 });
  assert.equal(solve(puzzle).analysis.depth, undefined);
  const { depth } = solve(puzzle, { measure: true }).analysis;
  assert.ok(depth > 0);
  assert.equal(depth, solve({ ...puzzle, version: 2 }).analysis.depth);
});
