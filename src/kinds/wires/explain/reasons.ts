// The steps of an explanation as plain values: which rule was used, and on which tiles and wires.
// They hold no words, so they can be worded in any language, drawn, or sent from a worker.
import type { Difficulty } from "../../../core/puzzle.ts";
import type { Strike, Trouble } from "../deduction/deduction.ts";

/** Something across one side of a tile, which decides whether it has a wire there. */
export interface SideCause {
  /** `itself` is a side that wraps round to the same tile; `end` is one end facing another. */
  readonly rule: "border" | "wall" | "itself" | "end" | "wired" | "bare";
  readonly side: number;
  /** The cell across that side. */
  readonly neighbour: number;
}

/** Turns that a tile cannot take. An earlier step has shown that of one that is `ruledOut`. */
export interface TurnCause {
  readonly rule: Strike["rule"] | "ruledOut";
  /** The level of a step that rests on this. */
  readonly level: Strike["level"];
  /** The turns, as tiles. */
  readonly struck: readonly number[];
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

/** A turn is supposed, and followed to a contradiction. */
export interface Refutation {
  readonly rule: "refuted";
  readonly supposed: number;
  /** The cells that it settles, with their tiles, in order. */
  readonly forced: readonly (readonly [cell: number, tile: number])[];
  readonly trouble: Trouble;
  readonly troubleAt: number;
}

/**
 * A tile has one turn only, or is taken from the search: as the only solution has it, as one of
 * several has it, or in place of the reader's mistake.
 */
export interface Given {
  readonly rule: "unturnable" | "searched" | "chosen" | "corrected";
}

export type Reason = Narrowing | Refutation | Given;

/** One deduction about one tile. */
export interface Step {
  readonly cell: number;
  /** The tile there, in any of its turns. */
  readonly shape: number;
  /** The tile as turned, when the step settles it. */
  readonly tile?: number;
  readonly level: Difficulty;
  readonly reason: Reason;
}

/** The step that settles one more tile, after those that it needs. */
export interface Hint {
  readonly cell: number;
  readonly tile: number;
  /** The strongest level among the steps. */
  readonly level: Difficulty;
  readonly steps: readonly Step[];
}
