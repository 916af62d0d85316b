import type {
  Finding,
  HintOptions,
  NextStep,
  SearchLimits,
  SettledTile,
  Solved,
  SolveOptions,
} from "../core/solving.ts";
import type { Fields } from "../core/fields.ts";
import type { Options } from "../core/options.ts";
import type { PuzzleBase } from "../core/puzzle.ts";
import type { Random } from "../core/random.ts";
import type { Workspace } from "../core/workspace.ts";
import type { Position, Size } from "../grid/position.ts";
import type { KindPlay } from "../toolkit/game/game.ts";
import type { Drawing } from "../toolkit/graphics/drawing.ts";
import type { Messages, Speaker } from "../toolkit/i18n/messages.ts";
import type { Formats } from "./formats.ts";

/** What a caller lends to an engine. A batch lends the same one to each of its puzzles in turn. */
export interface Context {
  readonly workspace: Workspace;
  readonly speaker: Speaker;
}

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

/** Help with a board of tiles that is partly solved. */
export interface Hints<Puzzle> {
  findMistakes(
    puzzle: Puzzle,
    settled: readonly SettledTile[],
    limits: SearchLimits,
    context: Context,
  ): Position[];
  nextStep(
    puzzle: Puzzle,
    settled: readonly SettledTile[],
    options: HintOptions,
    context: Context,
  ): NextStep | undefined;
}

/** All that a kind of puzzle is. Puzzles, solutions and settings arrive validated. */
export interface Kind<Puzzle extends PuzzleBase, Solution, Settings extends Size> {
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
   * Validates options and fills in every default, or throws an `InputError`. The result is stored
   * in recipes and hashed into ids and random streams, so it is plain JSON, and settling it again
   * changes nothing.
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
  /** Solves from the board alone, replacing any `solution` and `analysis`. */
  solve(puzzle: Puzzle, options: SolveOptions, context: Context): Solved<Puzzle>;
  /** Judges an answer by the rules. One that fails may have a `score`. */
  replay(puzzle: Puzzle, answer: Solution, context: Context): Finding;
  /** Searches afresh for a second solution. A puzzle with none fails too. */
  checkUnique(puzzle: Puzzle, limits: SearchLimits, context: Context): Finding;
  /** The length of a solution, where a shorter one is better. */
  lengthOf?(solution: Solution): number;
  /**
   * Where length matters: judges whether each of some winning answers is as short as can be, with
   * one search for them all. One that fails has a `score`.
   */
  checkOptimal?(
    puzzle: Puzzle,
    answers: readonly Solution[],
    limits: SearchLimits,
    context: Context,
  ): Finding[];
  /**
   * Text that is equal for two puzzles exactly when they pose the same problem. Scrambles are
   * seeded from it, so it never changes.
   */
  fingerprint(puzzle: Puzzle): string;
  /**
   * The same, but also equal for a board that is turned or mirrored, or has its pieces renamed.
   * Plans drop repeats by it, so which puzzles share it never changes.
   */
  canonicalForm(puzzle: Puzzle, workspace: Workspace): string;
  /**
   * A number that orders solved puzzles of one grade from easy to hard. Plans are put in order by
   * it, so it never changes.
   */
  effort(puzzle: Puzzle): number;

  readonly hints?: Hints<Puzzle>;
  readonly formats: Formats<Puzzle, Solution>;
  readonly drawing: Drawing<Puzzle>;
  readonly play: KindPlay<Puzzle>;
  /** All that the kind's engine, drawing and play say to a solver. */
  readonly messages: readonly Messages[];
}
