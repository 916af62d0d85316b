import type { Wall } from "../../grid/grid.ts";
import { assertSize } from "../../core/limits.ts";
import type { Position, Size } from "../../grid/position.ts";
import type { SideName, TilingName } from "../../grid/tiling.ts";
import { optional, POSITION, WHOLE } from "../../core/fields.ts";
import type { KindFields, PuzzleBase } from "../../core/puzzle.ts";
import {
  OUTLINE_FIELDS,
  WIRE_ANALYSIS_FIELDS,
  type WireAnalysis,
  type WireStep,
} from "../wires/model.ts";
import { TILES } from "../wires/notation.ts";
import type { WireOptions } from "../wires/settings.ts";

const LONGEST_SIDE = 2000;

/** Refuses a size that no LightEmAll may have. */
export function assertBoardSize(size: Size): void {
  assertSize(size, LONGEST_SIDE, "a LightEmAll");
}

/** The pattern of a board's solved wiring. */
export type Layout = "random" | "vertical" | "horizontal" | "fractal";

/** Every layout. */
export const LAYOUTS: readonly Layout[] = ["random", "vertical", "horizontal", "fractal"];

/** An arrangement of the tiles and a place for the station. */
export interface LightEmAllSolution {
  /**
   * One string a row, in lower-case hex digits. A square is one digit: 1 right, 2 up, 4 left, 8 down.
   * A hexagon is two, with a space between tiles: 01 right, then anticlockwise up to 20 down-right.
   */
  readonly tiles: readonly string[];
  /** Where the power station stands. */
  readonly station: Position;
}

/** One deduction about one tile. */
export type LightEmAllStep = WireStep;

/** What the solver found out about a LightEmAll. */
export type LightEmAllAnalysis = WireAnalysis;

/** A wire puzzle, as files hold it. */
export interface LightEmAllPuzzle extends PuzzleBase, LightEmAllSolution {
  /** Tells the kinds apart. */
  readonly kind: "lightemall";
  /** The shape of the tiles. Without it they are squares. */
  readonly grid?: TilingName;
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** Walls that no wire crosses. */
  readonly walls?: readonly Wall<SideName>[];
  /** Cells that are no part of the board. Each has a tile with no wire. */
  readonly holes?: readonly Position[];
  /** How many joins the power travels. Without it, it is taken from the wiring being judged. */
  readonly radius?: number;
  /** The answer key, or `null` when there is proved to be none. */
  readonly solution?: LightEmAllSolution | null;
  /** What the solver found. */
  readonly analysis?: LightEmAllAnalysis;
}

/** What a LightEmAll's files hold, in the order that it is written. */
export const FIELDS: KindFields<LightEmAllPuzzle, LightEmAllSolution, LightEmAllAnalysis> = {
  board: {
    ...OUTLINE_FIELDS,
    tiles: TILES,
    station: POSITION,
    radius: optional(WHOLE),
  },
  solution: { tiles: TILES, station: POSITION },
  analysis: WIRE_ANALYSIS_FIELDS,
};

/** The options that shape a generated LightEmAll. */
export interface LightEmAllOptions extends WireOptions {
  /** The pattern of the solved wiring, `random` by default. The others take only a size. */
  readonly layout?: Layout;
}
