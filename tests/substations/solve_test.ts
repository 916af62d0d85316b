import assert from "node:assert/strict";
import { check, generate, scramble, solve } from "../../mod.ts";
import { Random } from "../../src/core/random.ts";
import { flat, rowsOf, turnsOf } from "../lightemall/naive.ts";
import { EXAMPLE, sketched } from "./boards.ts";
import { litCells, withoutRadii } from "./naive.ts";
import { compareWithBruteForce, compareWithNaiveRules } from "./trials.ts";

const withRadii = (...radii) => ({
  ...EXAMPLE,
  stations: EXAMPLE.stations.map((station, index) => ({ ...station, radius: radii[index] })),
});

Deno.test("the solver finds the wins that brute force does, with wrapping, walls and holes", () => {
  const seen = compareWithBruteForce(6);
  assert.ok(seen.every((count) => count >= 3), `none, one and more: ${seen}`);
});

Deno.test("each set of rules leaves the turns that a naive reading of it does", () => {
  assert.ok(compareWithNaiveRules(8).has("easy"));
});

Deno.test("an answer passes just when every tile is lit, and scores the share that is", () => {
  const random = new Random("answers");
  for (let seed = 0; seed < 150; seed++) {
    const sketch = { width: 4, height: 3, stations: 3, holes: 1, walls: 1, slack: 1 };
    const puzzle = sketched({ ...sketch, wrap: seed % 2 === 0 }, seed);
    const near = flat(solve(puzzle).solution?.tiles ?? puzzle.tiles);
    const turned = near.map((tile) => random.chance(0.15) ? random.pick(turnsOf(tile)) : tile);
    const tiles = rowsOf(turned, 4);
    const share = litCells(puzzle, tiles).size / (12 - puzzle.holes.length);
    const { outcome, score } = check(puzzle, { answer: { tiles } });
    assert.equal(outcome, share === 1 ? "pass" : "fail");
    assert.ok(Math.abs(score - share) < 0.001, `${score} for ${share}`);
  }
});

Deno.test("a failed answer tells tiles that are cut off from those that are out of range", () => {
  const said = (puzzle, tiles) => JSON.stringify(check(puzzle, { answer: { tiles } }));
  assert.match(
    said(EXAMPLE, ["81c", "312"]),
    /1 cut off from every station, at \(row, col\) \(1,1\)/,
  );
  assert.match(said(withRadii(2, 1), ["81c", "342"]), /1 out of range, at \(row, col\) \(0,1\)/);
});

Deno.test("a board with no solution says why", () => {
  const why = (puzzle) => solve(puzzle).analysis.reason;
  assert.match(why({ ...EXAMPLE, tiles: ["249", "111"] }), /too little wire.*1 more wire end/);
  assert.match(why({ ...EXAMPLE, tiles: ["209", "c31"] }), /row 0, col 1 has no wire/);
  assert.match(why(withRadii(1, 1)), /no arrangement of the tiles lights them all/);
  assert.equal(solve(withRadii(1, 1)).solution, null);
});

Deno.test("a radius beyond any route is as good as none", () => {
  const puzzle = generate({ kind: "substations", size: 7, seed: 1 });
  const stations = puzzle.stations.map((at) => ({ ...at, radius: Number.MAX_SAFE_INTEGER }));
  assert.deepEqual(solve({ ...puzzle, stations }).analysis, solve(withoutRadii(puzzle)).analysis);
  assert.equal(check({ ...puzzle, stations }).outcome, "pass");
  assert.equal(check({ ...puzzle, stations }, { unique: true }).outcome, "fail");
});

Deno.test("a scramble is never won, and keeps the key, the grade and the score", () => {
  const { analysis } = solve(EXAMPLE);
  for (let seed = 0; seed < 200; seed++) {
    const dealt = scramble(EXAMPLE, { seed });
    assert.ok(litCells(dealt, dealt.tiles).size < 6);
    assert.equal(check(dealt).outcome, "pass");
    assert.deepEqual(solve(dealt).analysis, analysis);
  }
});
