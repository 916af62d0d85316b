import assert from "node:assert/strict";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../src/grid/direction.ts";
import { LightEmAllGame } from "../../src/kinds/lightemall/play/game.ts";
import { assertWinsAsChecked, dataOf, startGame } from "./games.ts";
import { RING, SOLVED_TILES, STATIONS, TURNS, WALK_HOME, WIRED, WIRES } from "./puzzles.ts";

const cell = fc.nat(15);
const action = fc.oneof(
  fc.tuple(fc.constant("turn" as const), cell, fc.constantFrom(1, -1)),
  fc.tuple(fc.constant("lock" as const), cell),
  fc.tuple(fc.constant("walk" as const), fc.constantFrom(...DIRECTIONS)),
);

Deno.test("joining every tile is no win until the station has walked to the centre", () => {
  const game = new LightEmAllGame(WIRES);
  for (const { row, col, quarters } of TURNS) game.history.act(["turn", 4 * row + col, quarters]);
  assert.deepEqual(game.answer().tiles, SOLVED_TILES);
  assert.equal(game.power().cutOff, 0);
  for (const direction of WALK_HOME) {
    assert.ok(!game.isWon());
    assert.ok(game.history.act(["walk", direction]));
  }
  assert.ok(game.isWon());
  assert.deepEqual(game.answer().station, { row: 3, col: 2 });
});

Deno.test("the game is won exactly when check passes its answer, with or without a radius", () => {
  const puzzles = [6, undefined].map((radius) => ({
    ...WIRED,
    radius,
    station: { row: 3, col: 2 },
  }));
  assertWinsAsChecked(puzzles, (puzzle) => new LightEmAllGame(puzzle), action);
});

Deno.test("the station stays where no joined wire leads, and that is no move to undo", () => {
  const game = new LightEmAllGame(WIRED);
  for (const way of ["up", "left", "right"] as const) assert.ok(!game.history.act(["walk", way]));
  assert.ok(!game.history.canUndo);
});

Deno.test("the station crosses an edge that wraps, but not a wall", () => {
  const ring = { ...WIRES, width: 3, height: 1, tiles: ["555"], wrap: true };
  const walls = [{ row: 0, col: 0, side: "right" } as const];
  const game = new LightEmAllGame({ ...ring, walls, station: { row: 0, col: 0 } });
  assert.ok(!game.history.act(["walk", "right"]));
  assert.deepEqual(game.routeTo(1), ["left", "left"]);
});

Deno.test("a locked tile does not turn until it is unlocked", () => {
  const game = new LightEmAllGame(WIRES);
  game.history.act(["lock", 0]);
  assert.ok(!game.history.act(["turn", 0, 1]));
  assert.deepEqual(game.position().locked, [{ row: 0, col: 0, tile: "1" }]);
  game.history.act(["lock", 0]);
  game.history.act(["turn", 0, -1]);
  assert.equal(game.answer().tiles[0], "2248");
});

Deno.test("the station is sent to the nearest tile that wins, by the shortest walk", () => {
  const game = new LightEmAllGame(WIRED);
  assert.deepEqual(game.routeTo(game.nearestWinningStation()!), WALK_HOME);
  assert.equal(new LightEmAllGame(WIRES).nearestWinningStation(), undefined);
  assert.deepEqual(new LightEmAllGame(WIRES).routeTo(15), []);
});

Deno.test("undo and redo pass through every earlier position, across a restart and a reload", () => {
  fc.assert(
    fc.property(fc.array(fc.option(action)), (actions) => {
      let { history } = new LightEmAllGame(WIRES);
      const positions = [structuredClone(history.state)];
      for (const action of actions) {
        const done = action ? history.act(action) : history.restart();
        if (done) positions.push(structuredClone(history.state));
      }
      for (const position of positions.toReversed().slice(1)) {
        assert.ok(history.undo());
        assert.deepEqual(history.state, position);
      }
      assert.ok(!history.undo());

      const saved = JSON.stringify(history.save());
      ({ history } = new LightEmAllGame(WIRES));
      history.restore(JSON.parse(saved));
      for (const position of positions.slice(1)) {
        assert.ok(history.redo());
        assert.deepEqual(history.state, position);
      }
      assert.ok(!history.redo());
    }),
    { seed: 1 },
  );
});

Deno.test("a new move forgets what could have been redone", () => {
  const { history } = new LightEmAllGame(WIRES);
  history.act(["turn", 0, 1]);
  history.undo();
  history.act(["turn", 1, 1]);
  assert.ok(!history.canRedo);
});

Deno.test("with holes or several stations too, the game is won exactly when check passes", () => {
  const nearlyWon = { ...STATIONS, tiles: ["11c", "342"] };
  const turn = fc.tuple(fc.constant("turn"), fc.constantFrom(0, 0, 0, 1), fc.constantFrom(1, -1));
  for (const puzzle of [RING, nearlyWon]) {
    const [published] = dataOf([puzzle]).puzzles;
    assertWinsAsChecked([puzzle], () => startGame(published), turn);
  }
});

Deno.test("a tile that is joined beyond its station's radius is neither lit nor cut off", () => {
  const stations = [{ row: 0, col: 0, radius: 1 }, STATIONS.stations[1]];
  const { lit, cutOff, tiles } = startGame({ ...STATIONS, tiles: ["81c", "342"], stations })
    .power();
  assert.deepEqual([lit, cutOff, tiles], [5, 0, 6]);
});
