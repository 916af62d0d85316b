import type { Position } from "../grid/position.ts";
import { numberIn, type Option, type OptionsOf } from "./options.ts";
import type { AnalysisBase, Difficulty, Status } from "./puzzle.ts";

/** What may end a search early, with the status `unknown`. */
export interface SearchLimits {
  /** Seconds for one puzzle, 60 by default. */
  readonly timeout?: number;
  /** Megabytes for one search's tables, 400 by default. */
  readonly memory?: number;
}

export const LIMIT_OPTIONS: OptionsOf<SearchLimits> = {
  timeout: numberIn(0, Infinity, "a number of seconds"),
  memory: numberIn(0, Infinity, "a number of megabytes"),
};

/** A timeout for work that is of no use unless it is given some time. */
export const SOME_SECONDS: Option = numberIn(
  Number.MIN_VALUE,
  Infinity,
  "a number of seconds above 0",
);

/** The limits of a search whose caller sets none. */
export const DEFAULT_SEARCH_LIMITS: Required<SearchLimits> = { timeout: 60, memory: 400 };

/** Options for solving a puzzle. */
export interface SolveOptions extends SearchLimits {
  /** Also list the steps of the solution, with reasons, in `analysis.steps`. */
  readonly explain?: boolean;
  /** Also report what makes the puzzle hard within its grade, whatever its version. */
  readonly measure?: boolean;
}

/** The result of testing one claim about a puzzle. */
export interface Finding {
  /** `unknown` means that a search ended early. */
  readonly outcome: "pass" | "fail" | "unknown";
  /** What was verified, or where and why it failed: a lower-case clause with no full stop. */
  readonly message: string;
  /** What a failed answer still earns, from 0 to 1. By default that is nothing. */
  readonly score?: number;
}

/** A puzzle with the solver's report. It can lack a `solution` only if the status is unknown. */
export type Solved<Puzzle> = Puzzle & {
  readonly analysis: AnalysisBase & { readonly status: Status };
};

/** A tile that the player has fixed. */
export interface SettledTile extends Position {
  /** Its hex digit, as turned. */
  readonly tile: string;
}

/** What a hint may know besides the settled tiles. */
export interface HintOptions extends SearchLimits {
  /** The rows as the player has turned them. A step that they show already is passed over. */
  readonly shown?: readonly string[];
}

/** A tile that can be settled, and why. */
export interface NextStep extends SettledTile {
  /** The strongest kind of reasoning that it takes. */
  readonly level: Difficulty;
  /** The sentences of all the steps, as one paragraph. */
  readonly reason: string;
  /** The same one at a time, each with the tile that it is about. The last settles this tile. */
  readonly steps: readonly (Position & { readonly reason: string })[];
}
