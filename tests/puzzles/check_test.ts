import assert from "node:assert/strict";
import { check, generate, parseAnswers, solve } from "../../mod.ts";
import { ROBOTS, UNSOLVABLE, WIRES } from "../samples.ts";

Deno.test("a puzzle with no key is solved instead, unless a key is required", () => {
  for (const solution of [undefined, null]) {
    const puzzle = { ...ROBOTS, solution };
    assert.deepEqual(check(puzzle), {
      outcome: "pass",
      message: "solvable, no answer checked",
      score: 1,
    });
    assert.equal(check(puzzle, { requireSolution: true }).outcome, "fail");
  }
});

Deno.test("analysis is never evidence", () => {
  assert.equal(check({ ...UNSOLVABLE, analysis: { status: "solved" } }).outcome, "fail");
  assert.equal(check({ ...ROBOTS, analysis: { status: "unsolvable" } }).outcome, "pass");
  const moves = ["right", "left", "up", "right"].map((direction) => ({ robot: "red", direction }));
  const slow = { ...ROBOTS, solution: { moves }, analysis: { optimal: 4 } };
  assert.equal(check(slow).outcome, "pass");
  assert.equal(check(slow, { optimal: true }).outcome, "fail");
  assert.match(check(slow, { optimal: true }).message, /4.*2/);
});

Deno.test("any winning answer passes, whether or not it equals the key", () => {
  const answer = { tiles: ["88", "36"], station: { row: 1, col: 0 } };
  assert.equal(check(WIRES, { answer }).outcome, "pass");
  assert.equal(check(ROBOTS, { answer: { moves: "R L U R" } }).outcome, "pass");
});

Deno.test("an answer that is missing, of the other kind or of another size fails", () => {
  for (
    const answer of [{}, { moves: "U" }, { tiles: ["888", "376"], station: WIRES.station }, {
      ...WIRES.solution,
      station: { row: 5, col: 0 },
    }]
  ) {
    assert.equal(check(WIRES, { answer }).outcome, "fail");
  }
  assert.equal(check(ROBOTS, { answer: WIRES.solution }).outcome, "fail");
});

Deno.test("that there is no solution is a right answer exactly when it is proved", () => {
  const claims = [
    { moves: null },
    { moves: "No solution." },
    { answer: "Not up.\n<answer>There is no solution</answer>" },
    solve(UNSOLVABLE),
  ];
  const read = parseAnswers(JSON.stringify(claims));
  for (const answer of [...claims, ...read]) {
    assert.equal(check(UNSOLVABLE, { answer, optimal: true, unique: true }).score, 1);
    assert.equal(check({ ...ROBOTS, solution: null }, { answer }).outcome, "fail");
  }
  for (const answer of [{}, { answer: null }, { moves: [] }, { moves: "" }, { tiles: null }]) {
    assert.equal(check(UNSOLVABLE, { answer }).outcome, "fail");
  }
  const hard = generate({ kind: "ricochet", size: 16, robots: 4, moves: 9, seed: 1 });
  assert.equal(check(hard, { answer: { moves: null }, timeout: 0 }).outcome, "unknown");
});
