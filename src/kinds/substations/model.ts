import { listOf, objectOf, POSITION_FIELDS, WHOLE } from "../../core/fields.ts";
import { assertSize } from "../../core/limits.ts";
import type { KindFields, PuzzleBase } from "../../core/puzzle.ts";
import type { Wall } from "../../grid/grid.ts";
import type { Position, Size } from "../../grid/position.ts";
import type { SideName, TilingName } from "../../grid/tiling.ts";
import { OUTLINE_FIELDS, WIRE_ANALYSIS_FIELDS, type WireAnalysis } from "../wires/model.ts";
import { TILES } from "../wires/notation.ts";
import type { WireOptions } from "../wires/settings.ts";

const LONGEST_SIDE = 500;

/** Refuses a size that no Substations board may have. */
export function assertBoardSize(size: Size): void {
  assertSize(size, LONGEST_SIDE, "a Substations board");
}

/** A station, which is fixed on a tile that turns like any other. */
export interface Station extends Position {
  /** How many joins its power travels. */
  readonly radius: number;
}

/** A station as engines hold it. */
export interface StationCell {
  readonly cell: number;
  readonly radius: number;
}

/** An arrangement of the tiles. */
export interface SubstationsSolution {
  /**
   * One string a row, in lower-case hex digits. A square is one digit: 1 right, 2 up, 4 left, 8 down.
   * A hexagon is two, with a space between tiles: 01 right, then anticlockwise up to 20 down-right.
   */
  readonly tiles: readonly string[];
}

/** A wire puzzle with several fixed stations, as files hold it. */
export interface SubstationsPuzzle extends PuzzleBase, SubstationsSolution {
  /** Tells the kinds apart. */
  readonly kind: "substations";
  /** The shape of the tiles. Without it they are squares. */
  readonly grid?: TilingName;
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** Walls that no wire crosses. */
  readonly walls?: readonly Wall<SideName>[];
  /** Cells that are no part of the board. Each has a tile with no wire. */
  readonly holes?: readonly Position[];
  /** The stations, no two on one tile. */
  readonly stations: readonly Station[];
  /** The answer key, or `null` when there is proved to be none. */
  readonly solution?: SubstationsSolution | null;
  /** What the solver found. */
  readonly analysis?: WireAnalysis;
}

/** What a Substations file holds, in the order that it is written. */
export const FIELDS: KindFields<SubstationsPuzzle, SubstationsSolution, WireAnalysis> = {
  board: {
    ...OUTLINE_FIELDS,
    tiles: TILES,
    stations: listOf(objectOf({ ...POSITION_FIELDS, radius: WHOLE })),
  },
  solution: { tiles: TILES },
  analysis: WIRE_ANALYSIS_FIELDS,
};

/** The options that shape a generated Substations board. */
export interface SubstationsOptions extends WireOptions {
  /** How many stations there are, by default about one for ten tiles. */
  readonly stations?: number;
}
