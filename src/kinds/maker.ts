import type { Fields } from "../core/fields.ts";
import type { Options } from "../core/options.ts";
import type { PuzzleBase } from "../core/puzzle.ts";
import type { Random } from "../core/random.ts";
import type { Workspace } from "../core/workspace.ts";
import type { Size } from "../grid/position.ts";

/**
 * One version of a kind's generator. What it makes of a seed never changes. It makes puzzle `index`
 * of a set, with its key and analysis but no id, or throws. `set` is text that the puzzles of a set
 * share, for choices that must be spread over them.
 */
export interface PuzzleGenerator<Puzzle, Settings> {
  generate(
    settings: Settings,
    random: Random,
    workspace: Workspace,
    index: number,
    set: string,
  ): Puzzle;
}

/**
 * The part of a kind that makes its puzzles. A program that only generates loads no other, so it
 * imports no wording, reader or drawing.
 */
export interface Maker<Puzzle extends PuzzleBase, Settings extends Size> {
  /** As files and `--kind` spell it. */
  readonly name: string;
  /** As help and errors spell it. */
  readonly title: string;
  /** The version of the format that brought the kind, 1 by default. */
  readonly since?: number;
  readonly fields: Readonly<Record<"board" | "solution" | "analysis", Fields>>;
  /** What `generate` takes, apart from the size. Any other option is an error. */
  readonly options: Options;
  /** What `solve` takes for this kind alone. */
  readonly solveOptions?: Options;
  /** A command that solves this kind and refuses others. */
  readonly solveCommand?: { readonly name: string; readonly exampleFile: string };
  /** For the commands' help: a sentence on what a scramble keeps, and lines to show as examples. */
  readonly help: { readonly scramble: string; readonly examples: readonly string[] };

  /**
   * Fills in the defaults of options that each fit, or throws an `InputError` if they clash. The
   * result is stored in recipes and hashed into ids and random streams, so it is plain JSON, and
   * settling it again changes nothing.
   */
  settle(options: Partial<Size>): Settings;
  /** The bytes that a puzzle's file is sure to take, where that can pass the limit. */
  leastBytes?(settings: Settings): number;
  /** Each generator by the version that a recipe names. */
  readonly generators: Readonly<Record<number, PuzzleGenerator<Puzzle, Settings>>>;
  /** Deals the board afresh, keeping `id`, `recipe` and `meta`, or throws. */
  scramble(puzzle: Puzzle, random: Random, workspace: Workspace): Puzzle;
  /** The puzzle as its key leaves it, where that is still a board: what `--solved` gives. */
  unscramble?(puzzle: Puzzle): Puzzle;
  /** Whether answers to a puzzle still hold after a scramble, so that it keeps its id. */
  readonly scrambleKeepsAnswers: boolean;
  /**
   * Text that is equal for two puzzles exactly when they pose the same problem. Scrambles are
   * seeded from it, so it never changes.
   */
  fingerprint(puzzle: Puzzle): string;
}
