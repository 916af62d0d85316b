import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../src/grid/direction.ts";
import { explainFirstMove } from "../../src/kinds/ricochet/play/hint.ts";
import { SEARCHES } from "../../src/kinds/ricochet/play/searches.ts";
import { Workspace } from "../../src/core/workspace.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { assertWinsAsChecked, robotsGame } from "./games.ts";
import { DEAD_END, PAIR, ROBOT, ROBOT_ROUTE } from "./puzzles.ts";

Deno.test("a robot that slides over the target has not won", () => {
  const game = robotsGame(PAIR);
  game.history.act([0, "right"]);
  assert.deepEqual(game.positions()[0], { row: 0, col: 5 });
  assert.ok(!game.isWon());
});

Deno.test("a move that goes nowhere is not counted", () => {
  const game = robotsGame(PAIR);
  assert.ok(!game.history.act([0, "up"]));
  assert.deepEqual(game.answer(), { moves: [] });
});

Deno.test("a robot that starts on the target has won", () => {
  assert.ok(robotsGame({ ...PAIR, target: { row: 4, col: 3 } }).isWon());
});

Deno.test("the game is won exactly when check passes its answer", () => {
  const puzzles = ["red", undefined].map((robot) => ({
    ...PAIR,
    target: { row: 0, col: 5, robot },
  }));
  assertWinsAsChecked(puzzles, robotsGame, fc.tuple(fc.nat(1), fc.constantFrom(...DIRECTIONS)));
});

Deno.test("along the solution, a hint needs no search", () => {
  const game = robotsGame(ROBOT);
  ROBOT_ROUTE.forEach((direction, played) => {
    assert.deepEqual(game.knownPlan()?.map((move) => move.direction), ROBOT_ROUTE.slice(played));
    game.history.act([0, direction]);
  });
});

Deno.test("off the solution, the search starts from the present position", () => {
  const game = robotsGame(PAIR);
  game.history.act([0, "down"]);
  assert.equal(game.knownPlan(), undefined);
  const { moves } = SEARCHES.findKey({ puzzle: game.fromHere(), axes: 0 }, {}, new Workspace())
    .solution!;
  assert.equal(moves.length, 3);
  for (const { robot, direction } of moves) game.history.act([game.indexOf(robot), direction]);
  assert.ok(game.isWon());
});

Deno.test("the search proves a dead end", () => {
  const game = robotsGame(DEAD_END);
  game.history.act([0, "up"]);
  assert.equal(
    SEARCHES.findKey({ puzzle: game.fromHere(), axes: 0 }, {}, new Workspace()).solution,
    null,
  );
});

Deno.test("a hint names the robot without its direction, then says what the move is for", () => {
  const game = robotsGame(PAIR);
  const first = explainFirstMove(game.fromHere(), game.knownPlan()!, createSpeaker());
  assert.equal(first.robot.title, "Move the blue robot");
  assert.doesNotMatch(first.robot.text, /\bup\b/);
  assert.deepEqual(first.direction, {
    title: "Slide it up",
    text: "It rests against the edge, where it will stop red, with 1 move to go.",
  });
  game.history.act([1, "up"]);
  assert.equal(
    explainFirstMove(game.fromHere(), game.knownPlan()!, createSpeaker()).direction.text,
    "It rests against another robot, on the star.",
  );
});

const TURNING = { ...PAIR, version: 2, mustTurn: true, target: { row: 0, col: 5, robot: "red" } };

Deno.test("under the must-turn rule the game is won exactly when check passes its answer", () => {
  const puzzles = [TURNING, { ...TURNING, target: { row: 0, col: 5 } }];
  assertWinsAsChecked(puzzles, robotsGame, fc.tuple(fc.nat(1), fc.constantFrom(...DIRECTIONS)));
});

Deno.test("a hint under the must-turn rule remembers how the robot has moved", () => {
  const game = robotsGame(TURNING), { history } = game;
  const movesLeft = () => {
    const midGame = { puzzle: game.fromHere(), axes: history.state.axes };
    const { moves } = SEARCHES.findKey(midGame, {}, new Workspace()).solution;
    assert.equal((game.knownPlan() ?? moves).length, moves.length);
    return moves.length;
  };
  assert.equal(movesLeft(), 3);
  history.act([0, "right"]);
  assert.ok(game.isTooEarly());
  assert.equal(movesLeft(), 2);
  for (const direction of ["left", "down", "up"]) history.act([0, direction]);
  assert.equal(movesLeft(), 1, "back at the start, but it has turned");
});
