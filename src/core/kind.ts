import type { Size } from "../grid/position.ts";
import type { AnalysisBase, PuzzleBase, Status } from "./puzzle.ts";
import type { Random } from "./random.ts";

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

/** A kind's generator. It is given only settings that the same kind has settled. */
export type PuzzleGenerator<Puzzle extends PuzzleBase> = PuzzleKind<
  Puzzle,
  unknown,
  Size
>["generate"];

/** All that commands need from a kind of puzzle. Puzzles and solutions arrive validated. */
export interface PuzzleKind<Puzzle extends PuzzleBase, Solution, Settings extends Size> {
  /**
   * Makes puzzle `index` of a set, with its key and analysis but no id, or throws. `set` is text
   * that the puzzles of a set share, for choices that must be spread over them.
   */
  generate(settings: Settings, random: Random, index: number, set: string): Puzzle;
  /** Deals the board afresh, keeping `id`, `recipe` and `meta`, or throws. */
  scramble(puzzle: Puzzle, random: Random): Puzzle;
  /** Whether answers to a puzzle still hold after a scramble, so that it keeps its id. */
  readonly scrambleKeepsAnswers: boolean;
  /** Solves from the board alone, replacing any `solution` and `analysis`. */
  solve(puzzle: Puzzle, options: SolveOptions): Solved<Puzzle>;
  /** Judges an answer by the rules. */
  replay(puzzle: Puzzle, answer: Solution): Finding;
  /** Searches afresh for a second solution. A puzzle with none fails too. */
  checkUnique(puzzle: Puzzle, limits: SearchLimits): Finding;
  /** Searches afresh for a solution shorter than a winning answer, where length matters. */
  checkOptimal?(puzzle: Puzzle, answer: Solution, limits: SearchLimits): Finding;
  /**
   * Text that is equal for two puzzles exactly when they pose the same problem. Scrambles are
   * seeded from it, so it never changes.
   */
  fingerprint(puzzle: Puzzle): string;
}
