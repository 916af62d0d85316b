// What the files of every wire kind hold.
import {
  BOOLEAN,
  DECIMAL,
  type FieldsOf,
  listOf,
  objectOf,
  oneOf,
  optional,
  POSITION,
  POSITION_FIELDS,
  since,
  TEXT,
  wallsField,
  WHOLE,
} from "../../core/fields.ts";
import {
  ANALYSIS_FIELDS,
  type AnalysisBase,
  DIFFICULTIES,
  type Difficulty,
} from "../../core/puzzle.ts";
import type { Outline } from "../../grid/grid.ts";
import type { Position, Size } from "../../grid/position.ts";
import { TILING_NAMES } from "../../grid/tiling.ts";
import { TILES } from "./notation.ts";

/** One deduction about one tile. */
export interface WireStep extends Position {
  /** The tile's digits, when the step settles it. Other steps only narrow a tile down. */
  readonly tile?: string;
  /** The weakest kind of reasoning that gives the step. */
  readonly level: Difficulty;
  /** The deduction and its reason, as sentences. */
  readonly reason: string;
}

/** What the solver found out about a wire board. */
export interface WireAnalysis extends AnalysisBase {
  /** How many arrangements of the tiles can win; 2 means 2 or more. */
  readonly solutions?: number;
  /** The longest chain of deductions: how many waves it takes, each built on the one before. */
  readonly chain?: number;
  /** How many times a turn must be supposed and followed to a contradiction. */
  readonly lookaheads?: number;
  /** One number to sort by: a harder puzzle scores higher, and a higher grade always does. */
  readonly score?: number;
  /** The share of the tiles that the rules below its grade leave unsettled. Not in version 1. */
  readonly depth?: number;
  /** With the option `all`, where there are several solutions: up to 100 of them, the key first. */
  readonly arrangements?: readonly { readonly tiles: readonly string[] }[];
  /** Whether there are more solutions than are listed. */
  readonly moreArrangements?: boolean;
  /** The deductions, in an order that a person can follow. */
  readonly steps?: readonly WireStep[];
}

/** What `solve` takes for a wire board. */
export interface WireSolveOptions {
  /** Where there are several solutions, also list them in `analysis.arrangements`. */
  readonly all?: boolean;
}

export const OUTLINE_FIELDS: FieldsOf<Omit<Outline, keyof Size>> = {
  grid: since(3, oneOf(TILING_NAMES)),
  wrap: optional(BOOLEAN),
  walls: optional(wallsField("bottom-left", "bottom-right", "top-left", "top-right")),
  holes: since(2, listOf(POSITION)),
};

export const WIRE_ANALYSIS_FIELDS: FieldsOf<WireAnalysis> = {
  ...ANALYSIS_FIELDS,
  solutions: optional(WHOLE),
  chain: optional(WHOLE),
  lookaheads: optional(WHOLE),
  score: optional(WHOLE),
  depth: since(2, DECIMAL),
  arrangements: since(3, listOf(objectOf({ tiles: TILES }))),
  moreArrangements: since(3, BOOLEAN),
  steps: optional(listOf(objectOf({
    ...POSITION_FIELDS,
    tile: optional(TEXT),
    level: oneOf(DIFFICULTIES),
    reason: TEXT,
  }))),
};

/** What orders boards of one grade. One that has no score goes by its size. */
export function effort(
  { analysis, width, height }: Size & { readonly analysis?: WireAnalysis },
): number {
  return analysis?.score ?? width * height;
}
