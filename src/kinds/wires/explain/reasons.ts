// The steps of an explanation as plain values: which rule was used, and on which tiles and wires.
// They hold no words, so they can be worded in any language, drawn, or sent from a worker.
import type { Difficulty } from "../../../core/puzzle.ts";
import type { Fault, Trouble } from "../deduction/deduction.ts";

/** Something that decides whether a tile has a wire on one side. */
export interface SideCause {
  /**
   * `itself` is a side that wraps round to the same tile, and `end` is one end facing another. The
   * neighbour is `wired` or `bare` there, or the tile itself is known to be: `has` or `lacks`.
   */
  readonly rule:
    | "border"
    | "hole"
    | "wall"
    | "itself"
    | "end"
    | "wired"
    | "bare"
    | "has"
    | "lacks";
  readonly side: number;
  /** The cell across that side. */
  readonly neighbour: number;
}

/** Turns that a tile cannot take. An earlier step has shown that of one that is `ruledOut`. */
export interface TurnCause {
  readonly rule: Fault;
  /** The level of a step that rests on this. */
  readonly level: Difficulty;
  /** The turns, as tiles. */
  readonly struck: readonly number[];
  /** The cell that would suffer, where a rule has such. */
  readonly victim?: number;
}

/** Something that narrows the turns of a tile. */
export type Cause = SideCause | TurnCause;

/** The causes, none of them spare, leave a tile only turns with these wired and bare sides. */
export interface Narrowing {
  readonly rule: "narrowed";
  readonly causes: readonly Cause[];
  readonly wired: number;
  readonly bare: number;
}

/** A whole look-ahead in one step: a turn is supposed, and followed to a contradiction. */
export interface Refutation {
  readonly rule: "refuted";
  readonly supposed: number;
  /** The cells that it settles, with their tiles, in order. */
  readonly forced: readonly (readonly [cell: number, tile: number])[];
  readonly trouble: Trouble;
  readonly troubleAt: number;
}

/** The first or the last step of a look-ahead that is walked through. */
export interface Supposing {
  readonly rule: "supposed" | "disproved";
  readonly supposed: number;
}

/** A fault that some wires of the tile would make or, with none `tried`, that a look-ahead has. */
export interface Faulty {
  readonly rule: "faulty";
  readonly fault: Fault;
  readonly tried?: number;
  readonly victim?: number;
}

/** In a look-ahead, the causes leave a tile no turn. */
export interface Stuck {
  readonly rule: "stuck";
  readonly causes: readonly Cause[];
}

/** Tiles that the player has right, and that the rules settle. */
export interface Confirmed {
  readonly rule: "confirmed";
  readonly cells: readonly number[];
}

/**
 * A tile has one turn only, or is taken from the search: as the only solution has it, as one of
 * several has it, or in place of the reader's mistake.
 */
export interface Given {
  readonly rule: "unturnable" | "searched" | "chosen" | "corrected";
}

export type Reason = Narrowing | Refutation | Supposing | Faulty | Stuck | Confirmed | Given;

/** One deduction about one tile. */
export interface Step {
  readonly cell: number;
  /** The tile there, in any of its turns. */
  readonly shape: number;
  /** The tile as turned, when the step settles it. */
  readonly tile?: number;
  readonly level: Difficulty;
  readonly reason: Reason;
  /** Whether it holds only within a look-ahead. The next step that is not supposed ends that. */
  readonly isSupposed?: boolean;
}
