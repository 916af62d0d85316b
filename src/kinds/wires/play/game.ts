import type { SettledTile } from "../../../core/solving.ts";
import { countTiles, createGrid, type Grid, type Outline } from "../../../grid/grid.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import { History, isIndex, type Rules } from "../../../toolkit/game/history.ts";
import type { Game, Notebook, Published } from "../../../toolkit/game/game.ts";
import type { Note } from "../explain/notes.ts";
import { CUT_OFF, isLit } from "../joins.ts";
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
  readonly notes: readonly Note[];
}

/** A source of power. */
export interface Station extends Position {
  readonly radius: number;
}

/** Where each tile gets its power. */
export interface Lighting {
  readonly stations: readonly Station[];
  /** For each cell that is joined to a station, the index of the one that feeds it. */
  readonly feeders: Int32Array;
  /** For each cell, its distance from that station, or `CUT_OFF`. */
  readonly distances: Int32Array;
}

/** The same, with how many tiles are lit, how many are cut off, and how many there are. */
export interface Power extends Lighting {
  readonly lit: number;
  readonly cutOff: number;
  readonly tiles: number;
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

/** What hints have established of a board. */
class HintNotes implements Notebook {
  sure: readonly Note[] = [];
  readonly #cells: number;

  constructor(cells: number) {
    this.#cells = cells;
  }

  save(): unknown {
    return this.sure.map(({ cell, wired, bare, struck }) => [cell, wired, bare, ...struck]);
  }

  restore(saved: unknown): void {
    const isSound = (row: unknown): row is number[] =>
      Array.isArray(row) && row.length >= 3 &&
      row.every((value, i) => isIndex(value, i === 0 ? this.#cells : 16));
    this.sure = (Array.isArray(saved) ? saved.filter(isSound) : [])
      .map(([cell, wired, bare, ...struck]) => ({ cell, wired, bare, struck }));
  }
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
  readonly notes: HintNotes;

  constructor(puzzle: Puzzle, rules: Rules<State, TileAction | Action>) {
    this.puzzle = puzzle;
    this.grid = createGrid(puzzle);
    this.history = new History(rules);
    this.notes = new HintNotes(this.grid.open.length);
  }

  protected abstract supply(): Lighting;

  power(): Power {
    const { stations, distances, ...supply } = this.supply(), tiles = countTiles(this.grid);
    // A tile that is cut off looks the same whichever station it is counted to.
    const feeders = supply.feeders.map((feeder) => Math.max(feeder, 0));
    let lit = 0, joined = 0;
    distances.forEach((distance, cell) => {
      if (distance !== CUT_OFF) joined++;
      if (isLit(distance, stations[feeders[cell]].radius)) lit++;
    });
    return { stations, feeders, distances, lit, cutOff: tiles - joined, tiles };
  }

  isWon(): boolean {
    const { lit, tiles } = this.power();
    return lit === tiles;
  }

  /** Locks are the player's notes, and no moves. */
  moves(): number {
    return this.history.actions.filter((action) => (action as TileAction)[0] !== "lock").length;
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
    return {
      puzzle: this.puzzle,
      tiles: this.answer().tiles,
      locked: settled,
      notes: this.notes.sure,
    };
  }

  /** Gives a tile the turn that a hint names, and locks it. */
  settle(cell: number, tile: number): void {
    const present = this.history.state.tiles[cell];
    const quarters = [0, 1, 2, 3].findIndex((count) => turn(present, count) === tile);
    this.history.act(["settle", cell, quarters]);
  }
}
