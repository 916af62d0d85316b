import assert from "node:assert/strict";
import { cellAt } from "../../src/grid/position.ts";
import type { LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import { SEARCHES } from "../../src/play/game/searches.ts";
import { WiresGame } from "../../src/kinds/wires/play/game.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { SOLVED_TILES, WIRES } from "./puzzles.ts";

/** Takes hints until only the station is left to move. Each must change the board. */
function followHints(puzzle: LightEmAllPuzzle): WiresGame {
  const game = new WiresGame(puzzle);
  while (game.nearestWinningStation() === undefined) {
    const position = game.position(), { step, mistakes } = SEARCHES.wiresHint(position, {});
    assert.deepEqual(mistakes, []);
    assert.ok(step?.tile && step.reason);
    assert.notEqual(step.tile, position.tiles[step.row][step.col]);
    assert.ok(!game.history.state.locked[cellAt(puzzle, step)]);
    game.settle(cellAt(puzzle, step), parseInt(step.tile, 16));
  }
  return game;
}

Deno.test("hints alone lead to the key, on every sort of board", () => {
  assert.deepEqual(followHints(WIRES).answer().tiles, SOLVED_TILES);
  const sorts = [{}, { wrap: true }, { walls: 0.3 }, { difficulty: "hard" } as const];
  for (const sort of sorts) {
    const { solution, ...puzzle } = generate({ size: 7, seed: 1, ...sort });
    assert.deepEqual(followHints(puzzle).answer().tiles, solution?.tiles);
  }
});

Deno.test("a wrong lock comes before any hint, and only wrong locks are mistakes", () => {
  const game = new WiresGame(WIRES);
  game.history.act(["lock", 0, 3]);
  const mistakes = [{ row: 0, col: 0 }];
  assert.deepEqual(SEARCHES.wiresHint(game.position(), {}), { mistakes });
  assert.deepEqual(SEARCHES.wiresMistakes(game.position(), {}), mistakes);
});

Deno.test("on a board with several solutions, a lock that fits any of them is no mistake", () => {
  // On a torus two tiles high, an end may reach the tile below it either way round.
  const torus = { width: 2, height: 2, wrap: true, tiles: ["11", "33"], radius: undefined };
  const puzzle = { ...WIRES, ...torus, station: { row: 0, col: 0 } };
  for (const quarters of [1, 3]) {
    const game = new WiresGame(puzzle);
    game.history.act(["settle", 0, quarters]);
    assert.deepEqual(SEARCHES.wiresMistakes(game.position(), {}), []);
  }
  followHints(puzzle);
});
