import assert from "node:assert/strict";
import { Workspace } from "../../src/core/workspace.ts";
import type { LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import { SEARCHES } from "../../src/kinds/lightemall/play/searches.ts";
import { LightEmAllGame } from "../../src/kinds/lightemall/play/game.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { SOLVED_TILES, WIRES } from "./puzzles.ts";

/** Takes hints until only the station is left to move. Each must change the board. */
function followHints(puzzle: LightEmAllPuzzle): LightEmAllGame {
  const game = new LightEmAllGame(puzzle);
  while (game.nearestWinningStation() === undefined) {
    const position = game.position();
    const { hint, mistakes } = SEARCHES.hint(position, {}, new Workspace());
    assert.deepEqual(mistakes, []);
    assert.notEqual(hint.tile, game.history.state.tiles[hint.cell]);
    assert.ok(!game.history.state.locked[hint.cell]);
    game.settle(hint.cell, hint.tile);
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
  const game = new LightEmAllGame(WIRES);
  game.history.act(["lock", 0, 3]);
  const mistakes = [{ row: 0, col: 0 }];
  assert.deepEqual(SEARCHES.hint(game.position(), {}, new Workspace()), { mistakes });
  assert.deepEqual(SEARCHES.mistakes(game.position(), {}, new Workspace()), mistakes);
});

Deno.test("on a board with several solutions, a lock that fits any of them is no mistake", () => {
  // On a torus two tiles high, an end may reach the tile below it either way round.
  const torus = { width: 2, height: 2, wrap: true, tiles: ["11", "33"], radius: undefined };
  const puzzle = { ...WIRES, ...torus, station: { row: 0, col: 0 } };
  for (const quarters of [1, 3]) {
    const game = new LightEmAllGame(puzzle);
    game.history.act(["settle", 0, quarters]);
    assert.deepEqual(SEARCHES.mistakes(game.position(), {}, new Workspace()), []);
  }
  followHints(puzzle);
});
