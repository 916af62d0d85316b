import type { Wall } from "../../grid/grid.ts";
import { assertSize } from "../../core/limits.ts";
import type { Position, Size } from "../../grid/position.ts";
import {
  BOOLEAN,
  listOf,
  objectOf,
  oneOf,
  optional,
  POSITION,
  POSITION_FIELDS,
  TEXT,
  WALLS,
  WHOLE,
} from "../../core/fields.ts";
import {
  ANALYSIS_FIELDS,
  type AnalysisBase,
  DIFFICULTIES,
  type Difficulty,
  type KindFields,
  type PuzzleBase,
} from "../../core/puzzle.ts";
import { TILES } from "../wires/notation.ts";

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
  /** One string a row and one lower-case hex digit a tile: 1 right, 2 up, 4 left, 8 down. */
  readonly tiles: readonly string[];
  /** Where the power station stands. */
  readonly station: Position;
}

/** One deduction about one tile. */
export interface LightEmAllStep extends Position {
  /** The tile's hex digit, when the step settles it. Other steps only narrow a tile down. */
  readonly tile?: string;
  /** The weakest kind of reasoning that gives the step. */
  readonly level: Difficulty;
  /** The deduction and its reason, as sentences. */
  readonly reason: string;
}

/** What the solver found out about a LightEmAll. */
export interface LightEmAllAnalysis extends AnalysisBase {
  /** How many arrangements of the tiles can win; 2 means 2 or more. */
  readonly solutions?: number;
  /** The longest chain of deductions: how many waves it takes, each built on the one before. */
  readonly chain?: number;
  /** How many times a turn must be supposed and followed to a contradiction. */
  readonly lookaheads?: number;
  /** One number to sort by: a harder puzzle scores higher, and a higher grade always does. */
  readonly score?: number;
  /** The deductions, in an order that a person can follow. */
  readonly steps?: readonly LightEmAllStep[];
}

/** A wire puzzle, as files hold it. */
export interface LightEmAllPuzzle extends PuzzleBase, LightEmAllSolution {
  /** Tells the kinds apart. */
  readonly kind: "lightemall";
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** Walls that no wire crosses. */
  readonly walls?: readonly Wall[];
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
    wrap: optional(BOOLEAN),
    walls: optional(WALLS),
    tiles: TILES,
    station: POSITION,
    radius: optional(WHOLE),
  },
  solution: { tiles: TILES, station: POSITION },
  analysis: {
    ...ANALYSIS_FIELDS,
    solutions: optional(WHOLE),
    chain: optional(WHOLE),
    lookaheads: optional(WHOLE),
    score: optional(WHOLE),
    steps: optional(listOf(objectOf({
      ...POSITION_FIELDS,
      tile: optional(TEXT),
      level: oneOf(DIFFICULTIES),
      reason: TEXT,
    }))),
  },
};

/** The options that shape a generated LightEmAll. */
export interface LightEmAllOptions {
  /** The number of columns. */
  readonly width?: number;
  /** The number of rows. */
  readonly height?: number;
  /** The pattern of the solved wiring, `random` by default. */
  readonly layout?: Layout;
  /** The exact grade. */
  readonly difficulty?: Difficulty;
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** The share, from 0 to 1, of the edges that the key leaves unwired which get a wall. */
  readonly walls?: number;
  /** Asks for exactly one solution, which a `random` board always has. */
  readonly unique?: boolean;
}
