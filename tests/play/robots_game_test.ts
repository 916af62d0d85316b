import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../src/grid/direction.ts";
import { hintStages } from "../../src/kinds/ricochet/play/hint.ts";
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

const stagesOf = (game, knowsIdeas = false) =>
  hintStages(game.fromHere(), game.knownPlan()!, createSpeaker(), knowsIdeas);

Deno.test("a hint tells the team, the stop and the robot, and only then the move", () => {
  const game = robotsGame(PAIR);
  const [team, stop, robot, move] = stagesOf(game);
  assert.equal(team.text, "The red and blue robots take part.");
  assert.equal(
    stop.text,
    "Bring a robot to the marked cell, to stop the red robot as it comes from the left.",
  );
  assert.deepEqual(stop.marked, [move.step.to]);
  assert.equal(robot.title, "Move the blue robot");
  assert.doesNotMatch(robot.text, /\bup\b/);
  assert.equal(move.title, "Slide it up");
  assert.equal(move.text, "It rests against the edge, where it will stop red, with 1 move to go.");
  game.history.act([1, "up"]);
  assert.deepEqual(stagesOf(game, true).map(({ text }) => text), [
    "A shortest way from here takes 1 move and starts with it.",
    "It rests against another robot, on the star.",
  ]);
});

Deno.test("a hint for one robot never says which robot to move", () => {
  const titles = stagesOf(robotsGame(ROBOT)).map(({ title }) => title);
  assert.match(titles.join("; "), /^A stop on the way; Slide it \w+$/);
});

const TURNING = { ...PAIR, version: 2, mustTurn: true, target: { row: 0, col: 5, robot: "red" } };

Deno.test("under the must-turn rule the game is won exactly when check passes its answer", () => {
  const puzzles = [TURNING, { ...TURNING, target: { row: 0, col: 5 } }];
  assertWinsAsChecked(puzzles, robotsGame, fc.tuple(fc.nat(1), fc.constantFrom(...DIRECTIONS)));
});

Deno.test("a hint under the must-turn rule remembers how the robot has moved", () => {
  const game = robotsGame(TURNING);
  const { history } = game;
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
