import { createGrid, type Grid, type Outline } from "../../../grid/grid.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import { type Game, History, isIndex, type Rules } from "../../../screen/history.ts";
import type { Published } from "../../../screen/play.ts";
import type { SettledTile } from "../hints.ts";
import { decodeTiles, encodeTiles, turn } from "../tiles.ts";

/** What a page holds of any wire puzzle. */
export interface PublishedWires extends Published, Outline {
  readonly tiles: readonly string[];
}

export interface TilesState {
  readonly tiles: Uint8Array;
  /** For each tile, 1 if it is locked. */
  readonly locked: Uint8Array;
}

/** `lock` also unlocks. `settle` takes a hint: it turns a tile and leaves it locked. */
export type TileAction =
  | readonly [verb: "turn" | "settle", cell: number, quarters: number]
  | readonly [verb: "lock", ...cells: number[]];

/** A wire puzzle as the player has it, in the form that a search takes. */
export interface WiresPosition<Puzzle extends PublishedWires = PublishedWires> {
  readonly puzzle: Puzzle;
  readonly tiles: readonly string[];
  readonly locked: readonly SettledTile[];
}

/** How far the power gets. */
export interface Power {
  readonly stations: readonly Position[];
  readonly distances: Int32Array;
  readonly radius: number;
  readonly lit: number;
  readonly cutOff: number;
}

/** Turning and locking, which are the same in every wire puzzle. */
export function tileRules(puzzle: PublishedWires): Rules<TilesState, TileAction> {
  const cells = puzzle.width * puzzle.height;
  return {
    start: () => ({ tiles: decodeTiles(puzzle.tiles), locked: new Uint8Array(cells) }),
    apply({ tiles, locked }, action) {
      if (action[0] === "lock") {
        const [, ...chosen] = action;
        for (const cell of chosen) locked[cell] ^= 1;
        return true;
      }
      const [verb, cell, quarters] = action;
      if (verb === "settle") locked[cell] = 1;
      else if (locked[cell]) return false;
      tiles[cell] = turn(tiles[cell], quarters);
      return true;
    },
    isAction(data): data is TileAction {
      if (!Array.isArray(data)) return false;
      const [verb, ...rest] = data;
      if (verb === "lock") return rest.every((cell) => isIndex(cell, cells));
      const turns = verb === "turn" || verb === "settle";
      return turns && isIndex(rest[0], cells) && Number.isInteger(rest[1]);
    },
  };
}

/** A wire puzzle in play. Its kind says where the power comes from, and may add actions. */
export abstract class WiresGame<
  Puzzle extends PublishedWires = PublishedWires,
  State extends TilesState = TilesState,
  Action = unknown,
> implements Game {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly history: History<State, TileAction | Action>;

  constructor(puzzle: Puzzle, rules: Rules<State, TileAction | Action>) {
    this.puzzle = puzzle;
    this.grid = createGrid(puzzle);
    this.history = new History(rules);
  }

  abstract power(): Power;

  isWon(): boolean {
    const { lit, distances } = this.power();
    return lit === distances.length;
  }

  answer(): { readonly tiles: readonly string[] } {
    return { tiles: encodeTiles(this.history.state.tiles, this.grid.width) };
  }

  position(): WiresPosition<Puzzle> {
    const { tiles, locked } = this.history.state;
    const settled = [...locked.keys()].filter((cell) => locked[cell]).map((cell) => ({
      ...positionOf(this.grid, cell),
      tile: tiles[cell].toString(16),
    }));
    return { puzzle: this.puzzle, tiles: this.answer().tiles, locked: settled };
  }

  /** Gives a tile the turn that a hint names, and locks it. */
  settle(cell: number, tile: number): void {
    const present = this.history.state.tiles[cell];
    const quarters = [0, 1, 2, 3].findIndex((count) => turn(present, count) === tile);
    this.history.act(["settle", cell, quarters]);
  }
}
