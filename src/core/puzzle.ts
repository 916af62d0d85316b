import type { Size } from "../grid/position.ts";

/** A grade, measured on the finished puzzle. */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/** The grades in rising order. */
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** What a search found. `unsolvable` is said only when proved. */
export type Status = "solved" | "unsolvable" | "unknown";

/** What the solver found, for either kind. It is a report, and never taken as evidence. */
export interface AnalysisBase {
  /** Whether a solution was found, proved impossible, or neither. */
  readonly status?: Status;
  /** The grade, where the puzzle has one. */
  readonly difficulty?: Difficulty;
  /** Why the status is `unsolvable` or `unknown`. */
  readonly reason?: string;
}

/** All that is needed to make one puzzle again. */
export interface Recipe {
  /** The version of the generator. */
  readonly generator: number;
  /** The options that shaped the puzzle, with the kind and every default filled in. */
  readonly options: Readonly<Record<string, unknown>>;
  /** The seed of the set. */
  readonly seed: string;
  /** The puzzle's place in the set, from 0. */
  readonly index: number;
  /** The seeds of the scrambles applied since, in order. */
  readonly scrambles?: readonly string[];
}

/** The fields that both kinds of puzzle have. */
export interface PuzzleBase extends Size {
  /** The version of the file format. */
  readonly version: 1;
  /** Names the puzzle on sheets and in reports. */
  readonly id?: string;
  /** How to make the puzzle again. */
  readonly recipe?: Recipe;
  /** The user's own data, passed through untouched. */
  readonly meta?: unknown;
}
