import type { Size } from "../grid/position.ts";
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
}

/** A puzzle with the solver's report. It can lack a `solution` only if the status is unknown. */
export type Solved<Puzzle> = Puzzle & {
  readonly analysis: AnalysisBase & { readonly status: Status };
};

/** What each kind's `settings.ts` exports. */
export interface KindSettings<Options> {
  /** The options that apply to this kind, apart from the size. Any other is an error. */
  readonly OPTION_NAMES: readonly (keyof Options & string)[];
  /**
   * Validates options and fills in every default, or throws an `InputError`. The result is stored
   * in recipes and hashed into ids and random streams, so it is plain JSON in a fixed key order,
   * and settling it again changes nothing.
   */
  settle(options: Options): Size;
}
