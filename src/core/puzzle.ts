import type { Size } from "../grid/position.ts";
import { type FieldsOf, oneOf, optional, TEXT } from "./fields.ts";

/** A grade, measured on the finished puzzle. */
export type Difficulty = "easy" | "medium" | "hard" | "expert";

/** The grades in rising order. */
export const DIFFICULTIES: readonly Difficulty[] = ["easy", "medium", "hard", "expert"];

/** What a search found. `unsolvable` is said only when proved. */
export type Status = "solved" | "unsolvable" | "unknown";

/** What the solver found, for any kind. It is a report, and never taken as evidence. */
export interface AnalysisBase {
  /** Whether a solution was found, proved impossible, or neither. */
  readonly status?: Status;
  /** The grade, where the puzzle has one. */
  readonly difficulty?: Difficulty;
  /** Why the status is `unsolvable` or `unknown`. */
  readonly reason?: string;
}

/** The fields that every kind's analysis starts with. */
export const ANALYSIS_FIELDS: FieldsOf<AnalysisBase> = {
  status: optional(oneOf(["solved", "unsolvable", "unknown"])),
  reason: optional(TEXT),
  difficulty: optional(oneOf(DIFFICULTIES)),
};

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

/** The fields that every kind of puzzle has. */
export interface PuzzleBase extends Size {
  /** The version of the file format. */
  readonly version: 1 | 2 | 3;
  /** Names the puzzle on sheets and in reports. */
  readonly id?: string;
  /** How to make the puzzle again. */
  readonly recipe?: Recipe;
  /** The user's own data, passed through untouched. */
  readonly meta?: unknown;
}

/** What a kind's files hold besides the fields of {@linkcode PuzzleBase}. */
export interface KindFields<Puzzle, Solution, Analysis> {
  readonly board: FieldsOf<Omit<Puzzle, keyof PuzzleBase | "kind" | "solution" | "analysis">>;
  /** The fields of a key, which are also those of an answer. */
  readonly solution: FieldsOf<Solution>;
  readonly analysis: FieldsOf<Analysis>;
}

/** About how many bytes a puzzle of this size holds, with its key. */
export function weighPuzzle({ width, height }: Size): number {
  return 400 + 2 * width * height;
}
