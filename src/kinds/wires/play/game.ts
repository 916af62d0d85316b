import { Workspace } from "../../../core/workspace.ts";
import { createGrid, type Grid, type Outline } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import { type Game, History, isIndex, type Rules } from "../../../screen/history.ts";
import type { Published } from "../../../screen/play.ts";
import type { SettledTile } from "../hints.ts";
import { CUT_OFF, distancesFrom, isLit } from "../joins.ts";
import { decodeTiles, encodeTiles, turn } from "../tiles.ts";

/** What a page holds of any wire puzzle. */
export interface PublishedWires extends Published, Outline {
  readonly tiles: readonly string[];
  readonly holes?: readonly Position[];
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

/** A source of power. */
export interface Station extends Position {
  readonly radius: number;
}

/** How far the power gets. */
export interface Power {
  readonly stations: readonly Station[];
  /** For each cell, the index of the joined station with the most range left there. */
  readonly feeders: Int32Array;
  /** For each cell, its distance from that station, or `CUT_OFF`. */
  readonly distances: Int32Array;
  /** How many tiles are lit, how many are joined to no station, and how many there are. */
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

/** A wire puzzle in play. Its kind says where the power comes from, and may add actions. */
export abstract class WiresGame<
  Puzzle extends PublishedWires = PublishedWires,
  State extends TilesState = TilesState,
  Action = unknown,
> implements Game {
  readonly puzzle: Puzzle;
  readonly grid: Grid;
  readonly history: History<State, TileAction | Action>;
  readonly #holes: ReadonlySet<number>;
  readonly #workspace = new Workspace();

  constructor(puzzle: Puzzle, rules: Rules<State, TileAction | Action>) {
    this.puzzle = puzzle;
    this.grid = createGrid(puzzle);
    this.history = new History(rules);
    this.#holes = new Set(puzzle.holes?.map((hole) => cellAt(puzzle, hole)));
  }

  abstract stations(): readonly Station[];

  isHole(cell: number): boolean {
    return this.#holes.has(cell);
  }

  power(): Power {
    const { grid } = this, { tiles } = this.history.state, stations = this.stations();
    const feeders = new Int32Array(tiles.length), distances = feeders.slice().fill(CUT_OFF);
    const radiusAt = (cell: number): number => stations[feeders[cell]].radius;
    stations.forEach((station, index) => {
      const own = distancesFrom(grid, tiles, cellAt(grid, station), this.#workspace);
      for (let cell = 0; cell < own.length; cell++) {
        if (own[cell] === CUT_OFF) continue;
        const isFed = distances[cell] !== CUT_OFF;
        if (isFed && radiusAt(cell) - distances[cell] >= station.radius - own[cell]) continue;
        feeders[cell] = index;
        distances[cell] = own[cell];
      }
    });
    let lit = 0, cutOff = 0;
    distances.forEach((distance, cell) => {
      if (isLit(distance, radiusAt(cell))) lit++;
      else if (distance === CUT_OFF && !this.isHole(cell)) cutOff++;
    });
    return { stations, feeders, distances, lit, cutOff, tiles: tiles.length - this.#holes.size };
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
    return { puzzle: this.puzzle, tiles: this.answer().tiles, locked: settled };
  }

  /** Gives a tile the turn that a hint names, and locks it. */
  settle(cell: number, tile: number): void {
    const present = this.history.state.tiles[cell];
    const quarters = [0, 1, 2, 3].findIndex((count) => turn(present, count) === tile);
    this.history.act(["settle", cell, quarters]);
  }
}
