import type { AnalysisBase, Status } from "./puzzle.ts";

/** What may end a search early, with the status `unknown`. */
export interface SearchLimits {
  /** Seconds for one puzzle, 60 by default. */
  readonly timeout?: number;
  /** Megabytes for one search's tables, 400 by default. */
  readonly memory?: number;
}

/** The limits of a search whose caller sets none. */
export const DEFAULT_SEARCH_LIMITS: Required<SearchLimits> = { timeout: 60, memory: 400 };

/** Options for solving a puzzle. */
export interface SolveOptions extends SearchLimits {
  /** Also list the steps of the solution, with reasons, in `analysis.steps`. */
  readonly explain?: boolean;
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
