import assert from "node:assert/strict";
import { check, generate, parsePuzzles, solve } from "../../mod.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { writeSolutionText } from "../../src/formats/text/solution.ts";
import { stringifyPuzzle } from "../../src/formats/json/write.ts";
import { checkUnique, replay } from "../../src/kinds/ricochet/check.ts";
import { traceMoves } from "../../src/kinds/ricochet/explain.ts";
import { findKey } from "../../src/kinds/ricochet/key.ts";
import { axesOf } from "../../src/kinds/ricochet/rules.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { CONTEXT, drawn, moves, PUBLISHED, REFERENCE, solved } from "./boards.ts";
import { naiveRoutes, naiveSolution, randomPuzzle } from "./naive.ts";

// The must-turn rule, and what is told of all the shortest solutions.

/** More rounds make a longer sweep. */
const ROUNDS = Number(Deno.env.get("RICOCHET_ROUNDS") ?? 1);

Deno.test("under must-turn, thousands of small boards get the answer of plain search", () => {
  const seen = { longer: 0, spoilt: 0, anyRobot: 0, onTarget: 0 };
  for (let i = 0; i < 3000 * ROUNDS; i++) {
    const robots = [1, 2, 1, 2, 3, 2, 3, 2, 3, i % 50 === 9 ? 5 : 4][i % 10];
    const free = randomPuzzle(`turn ${i}`, robots, [9, 6, 4, 3, 3][robots - 1]);
    const { row, col } = free.robots[0];
    const target = i % 7 === 0 ? { ...free.target, row, col } : free.target;
    const puzzle = { ...free, target, mustTurn: true };
    const expected = naiveSolution(puzzle);
    const { solution } = solved(puzzle);
    assert.deepEqual(solution, expected && { moves: expected }, JSON.stringify(puzzle));
    const without = solved({ ...free, target }).solution?.moves.length;
    if (!expected) seen.spoilt += +(without !== undefined);
    else {
      assert.equal(replay(puzzle, solution!).outcome, "pass");
      if (expected.length === without) continue;
      seen.longer++;
      seen.anyRobot += +(robots > 1 && !target.robot);
      seen.onTarget += +(without === 0);
    }
  }
  assert.ok(Object.values(seen).every((count) => count > 50), JSON.stringify(seen));
});

Deno.test("the list of solutions, movers and uniqueness agree with trying every series", () => {
  const seen = { several: 0, reordered: 0, fewerThanKey: 0 };
  for (let i = 0; i < 1000 * ROUNDS; i++) {
    const robots = 1 + i % 5;
    const board = randomPuzzle(`all ${i}`, robots, [8, 7, 6, 4, 4][robots - 1]);
    const puzzle = { ...board, mustTurn: i % 2 === 0 };
    const { solution, analysis } = solved(puzzle, { all: true });
    if (!solution || analysis.optimal! > [20, 12, 7, 5, 4][robots - 1]) continue;
    const { orders, shortest, movers } = naiveRoutes(puzzle, analysis.optimal!);
    assert.deepEqual(
      [analysis.shortest, analysis.movers],
      [shortest, movers],
      JSON.stringify(puzzle),
    );
    assert.deepEqual(analysis.shortest![0], solution);
    assert.equal(checkUnique(puzzle, {}, CONTEXT).outcome, shortest.length > 1 ? "fail" : "pass");
    seen.several += +(shortest.length > 1);
    seen.reordered += +(orders > shortest.length);
    seen.fewerThanKey += +(movers < new Set(solution.moves.map(({ robot }) => robot)).size);
  }
  assert.ok(Object.values(seen).every((count) => count > 5), JSON.stringify(seen));
});

Deno.test("resting on the target before turning is no win, and play goes on", () => {
  const puzzle = drawn(["R.r", "..."], { mustTurn: true });
  assert.deepEqual(replay(puzzle, moves("red right")), {
    outcome: "fail",
    message: "red rests on the target at row 0, col 2 after 1 legal move, " +
      "but it must turn and has made no vertical move",
  });
  assert.equal(replay(puzzle, moves("red right, red down, red up")).outcome, "pass");
  assert.deepEqual(solved(puzzle, { explain: true }).analysis.steps!.map(({ reason }) => reason), [
    "The red robot slides right to row 0, col 2, where the edge stops it. " +
    "That is the target, but the robot has not turned yet, so play goes on.",
    "The red robot slides down to row 1, col 2, where the edge stops it.",
    "The red robot slides up to row 0, col 2, where the edge stops it.",
  ]);
  const long = { ...puzzle, solution: moves("red right, red left, red down, red right, red up") };
  assert.match(
    JSON.stringify(check(long, { optimal: true })),
    /wins in 5 moves, but the fewest is 3/,
  );
});

Deno.test("another robot's turn does not count", () => {
  const puzzle = drawn(["R.*", "G..", "..."], { mustTurn: true });
  assert.equal(replay(puzzle, moves("green down, red right")).outcome, "fail");
  assert.equal(replay(puzzle, moves("green right, green up")).outcome, "pass");
});

Deno.test("a search from the middle of a game remembers how the robots have moved", () => {
  for (let i = 0; i < 200; i++) {
    const puzzle = { ...randomPuzzle(`under way ${i}`, 1 + i % 3, 6), mustTurn: true };
    const key = solved(puzzle).solution?.moves ?? [];
    const played = key.slice(0, 1 + i % 2);
    if (key.length === 0) continue;
    const slides = traceMoves(puzzle, played);
    const robots = puzzle.robots.map((at) => ({
      ...at,
      ...slides.findLast(({ robot }) => robot === at.name)?.to,
    }));
    const rest = findKey({ ...puzzle, robots }, {}, new Workspace(), axesOf(puzzle, played));
    assert.deepEqual(rest.solution!.moves, key.slice(played.length));
  }
});

Deno.test("solve adds the rule when asked, and drops what held only without it", () => {
  const puzzle = generate({ kind: "ricochet", seed: 1, moves: 1 });
  const turned = solve(puzzle, { mustTurn: true });
  assert.deepEqual([turned.version, turned.mustTurn, turned.recipe], [2, true, undefined]);
  assert.deepEqual(turned.solution?.moves ?? null, naiveSolution(turned));
  const straight = { ...drawn(["R..r", "G...", "...."]), solution: moves("red right") };
  assert.equal(solve(straight, { mustTurn: true, memory: 1e-6 }).solution, undefined);
  assert.match(
    solved(drawn(["R.r"]), { mustTurn: true }).analysis.reason!,
    /^under the must-turn rule/,
  );
});

Deno.test("a puzzle of version 1 gets no new field unless a new option asks", () => {
  assert.deepEqual(Object.keys(solve(REFERENCE).analysis), ["status", "difficulty", "optimal"]);
  const listed = solve(PUBLISHED[0], { all: true });
  assert.equal(listed.version, 2);
  assert.deepEqual(parsePuzzles(stringifyPuzzle(listed)), [listed]);
});

Deno.test("the list stops at 100, and says so", () => {
  const square = drawn(["R.", ".r"]);
  const textOf = (puzzle, lang?) =>
    writeSolutionText(solved(puzzle, { all: true }), createSpeaker(lang));
  assert.match(
    textOf(square),
    /\nThere are 2 shortest solutions:\n {2}right, down\n {2}down, right$/,
  );
  assert.match(textOf(square, "de"), /2 Züge \(leicht\): nach rechts, nach unten\nEs gibt 2 /);
  assert.match(textOf(drawn(["R.r"])), /right\nIt is the only shortest solution.$/);
  // There are two ways around each pillar, and a passage from there to the next.
  const rows = [0, 1, 2, 3, 4, 5, 6].flatMap((room) =>
    ["...", ".#.", ".....", "####."].map((row) => ("###".repeat(room) + row).padEnd(23, "#"))
  );
  const many = drawn(rows, {
    robots: [{ name: "red", row: 0, col: 1 }],
    target: { row: 27, col: 22 },
  });
  const { shortest, moreShortest } = solved(many, { all: true }).analysis;
  const expected = naiveRoutes(many, shortest![0].moves.length).shortest;
  assert.ok(expected.length > 100);
  assert.deepEqual([shortest, moreShortest], [expected.slice(0, 100), true]);
  assert.match(textOf(many), /more than 100 shortest solutions/);
});
