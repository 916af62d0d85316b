import { whyOffBoard } from "../../../core/error_wording.ts";
import type { SettledTile } from "../../../core/solving.ts";
import {
  countTiles,
  createGrid,
  type Grid,
  isHole,
  neighbour,
  type Outline,
  tileCells,
} from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import { tilingOf } from "../../../grid/tiling.ts";
import { type Action, Game, type Notebook, type Published } from "../../../toolkit/game/game.ts";
import { isIndex, type Rules } from "../../../toolkit/game/history.ts";
import type { Edge, Note } from "../explain/notes.ts";
import { CUT_OFF, isLit } from "../joins.ts";
import { decodeTiles, encodeTiles } from "../tiles.ts";

/** Turns one tile of a wire puzzle. */
export interface TurnAction extends Position {
  /** Tells the actions apart. */
  readonly type: "turn";
  /** How many steps clockwise, 1 by default. A negative number turns it back. */
  readonly by?: number;
}

/** A wire puzzle as it stands. */
export interface WiresState {
  /** Whether every tile is lit. */
  readonly won: boolean;
  /** How many moves have led here. */
  readonly moves: number;
  /** The tiles as they lie, as a file writes them. */
  readonly tiles: readonly string[];
  /** Whether each tile is lit, by row and then by column. A hole is not. */
  readonly lit: readonly (readonly boolean[])[];
}

/** What a page holds of any wire puzzle. */
export interface PublishedWires extends Published, Outline {
  readonly tiles: readonly string[];
}

export interface TilesState {
  readonly tiles: Uint8Array;
  /** For each tile, 1 if it is locked. */
  readonly locked: Uint8Array;
  /** The sides that the player has marked, by their cell and side, as seen from both their cells. */
  readonly marks: Map<string, Mark>;
}

/** What the player believes of one side of a tile. */
export interface Mark {
  readonly edge: Edge;
  readonly isWired: boolean;
}

export interface PlayedTiles extends TilesState {
  /** Locks and marks are the player's notes, and no moves. */
  moves: number;
}

/**
 * `lock` also unlocks. `settle` takes a hint: it turns a tile and leaves it locked. `mark` takes a
 * side from unmarked to wired, to bare, and back.
 */
export type TileAction =
  | readonly [verb: "turn" | "settle", cell: number, steps: number]
  | readonly [verb: "mark", ...edge: Edge]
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

/** Turning, locking and marking, which are the same in every wire puzzle. */
export function tileRules(puzzle: PublishedWires): Rules<PlayedTiles, TileAction> {
  const cells = puzzle.width * puzzle.height;
  const tiling = tilingOf(puzzle);
  return {
    start: () => ({
      tiles: decodeTiles(puzzle.tiles, puzzle),
      locked: new Uint8Array(cells),
      marks: new Map(),
      moves: 0,
    }),
    apply(state, action) {
      const { tiles, locked, marks } = state;
      if (action[0] === "mark") {
        const [, cell, side] = action;
        const before = marks.get(String([cell, side]));
        const ends: Edge[] = [[cell, side], [neighbour(puzzle, cell, side), tiling.opposite(side)]];
        for (const edge of ends) {
          if (before?.isWired === false) marks.delete(String(edge));
          else marks.set(String(edge), { edge, isWired: !before });
        }
        return true;
      }
      if (action[0] === "lock") {
        const [, ...chosen] = action;
        for (const cell of chosen) locked[cell] ^= 1;
        return true;
      }
      const [verb, cell, steps] = action;
      if (verb === "settle") locked[cell] = 1;
      else if (locked[cell]) return false;
      tiles[cell] = tiling.turn(tiles[cell], steps);
      state.moves++;
      return true;
    },
    isAction(data): data is TileAction {
      if (!Array.isArray(data)) return false;
      const [verb, ...rest] = data;
      if (verb === "lock") return rest.every((cell) => isIndex(cell, cells));
      if (verb === "mark") return isIndex(rest[0], cells) && tiling.sides.includes(rest[1]);
      const turns = verb === "turn" || verb === "settle";
      return turns && isIndex(rest[0], cells) && Number.isInteger(rest[1]);
    },
  };
}

/** What hints have established of a board. */
class HintNotes implements Notebook {
  sure: readonly Note[] = [];
  readonly #grid: Grid;

  constructor(grid: Grid) {
    this.#grid = grid;
  }

  get isEmpty(): boolean {
    return this.sure.length === 0;
  }

  save(): unknown {
    return this.sure.map(({ cell, wired, bare, struck }) => [cell, wired, bare, ...struck]);
  }

  restore(saved: unknown): void {
    const { open, tiling } = this.#grid;
    const isSound = (row: unknown): row is number[] =>
      Array.isArray(row) && row.length >= 3 &&
      row.every((value, i) => isIndex(value, i === 0 ? open.length : tiling.allSides + 1));
    this.sure = (Array.isArray(saved) ? saved.filter(isSound) : [])
      .map(([cell, wired, bare, ...struck]) => ({ cell, wired, bare, struck }));
  }
}

/** A wire puzzle in play. Its kind says where the power comes from, and may add actions. */
export abstract class WiresGame<
  Puzzle extends PublishedWires = PublishedWires,
  State extends PlayedTiles = PlayedTiles,
  Entry = unknown,
> extends Game<Puzzle, State, TileAction | Entry> {
  readonly grid: Grid;
  override readonly notes: HintNotes;

  constructor(puzzle: Puzzle, rules: Rules<State, TileAction | Entry>) {
    super(puzzle, rules);
    this.grid = createGrid(puzzle);
    this.notes = new HintNotes(this.grid);
  }

  protected abstract lighting(): Lighting;

  power(): Power {
    const { stations, distances, ...lighting } = this.lighting();
    const tiles = countTiles(this.grid);
    // A tile that is cut off looks the same whichever station it is counted to.
    const feeders = lighting.feeders.map((feeder) => Math.max(feeder, 0));
    let lit = 0;
    let joined = 0;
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

  moves(): number {
    return this.history.state.moves;
  }

  answer(): { readonly tiles: readonly string[] } {
    return { tiles: encodeTiles(this.history.state.tiles, this.grid) };
  }

  state(): WiresState {
    const { stations, feeders, distances, ...count } = this.power();
    const { width, height } = this.grid;
    const cells = [...distances].map((far, cell) => isLit(far, stations[feeders[cell]].radius));
    const lit = Array.from(
      { length: height },
      (_, row) => cells.slice(row * width, (row + 1) * width),
    );
    return { won: count.lit === count.tiles, moves: this.moves(), ...this.answer(), lit };
  }

  actions(): Action[] {
    const { locked } = this.history.state;
    return tileCells(this.grid).filter((cell) => !locked[cell])
      .map((cell) => ({ type: "turn", ...positionOf(this.grid, cell) }));
  }

  protected entryOf(action: Action): TileAction | Entry | undefined {
    const { type, by = 1, ...at } = action as TurnAction;
    if (type !== "turn" || whyOffBoard(this.grid, at) || !Number.isInteger(by)) return undefined;
    const cell = cellAt(this.grid, at);
    return isHole(this.grid, cell) ? undefined : ["turn", cell, by];
  }

  protected actionOf(entry: TileAction | Entry): Action {
    const [, cell, by] = entry as TileAction;
    const turn: TurnAction = { type: "turn", ...positionOf(this.grid, cell), by };
    return turn;
  }

  position(): WiresPosition<Puzzle> {
    const { tiles, locked } = this.history.state;
    const settled = [...locked.keys()].filter((cell) => locked[cell]).map((cell) => ({
      ...positionOf(this.grid, cell),
      tile: this.grid.tiling.digitsOf(tiles[cell]),
    }));
    return {
      puzzle: this.puzzle,
      tiles: this.answer().tiles,
      locked: settled,
      notes: this.notes.sure,
    };
  }

  /** How many steps clockwise bring a cell's tile to lie as `tile`. */
  stepsTo(cell: number, tile: number): number {
    return this.grid.tiling.turnsOf(this.history.state.tiles[cell]).indexOf(tile);
  }

  /** Gives a tile the turn that a hint names, and locks it. */
  settle(cell: number, tile: number): void {
    this.history.act(["settle", cell, this.stepsTo(cell, tile)]);
  }
}
