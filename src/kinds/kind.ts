import type { PuzzleBase } from "../core/puzzle.ts";
import type {
  Finding,
  HintOptions,
  NextStep,
  SearchLimits,
  SettledTile,
  Solved,
  SolveOptions,
} from "../core/solving.ts";
import type { Workspace } from "../core/workspace.ts";
import type { Position, Size } from "../grid/position.ts";
import type { Messages, Speaker } from "../toolkit/i18n/messages.ts";
import type { Formats } from "./formats.ts";
import type { Maker } from "./maker.ts";

/** What a caller lends to an engine. A batch lends the same one to each of its puzzles in turn. */
export interface Context {
  readonly workspace: Workspace;
  readonly speaker: Speaker;
}

/** Help with tiles that are settled on paper. The hints of a game are part of its `KindPlay`. */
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

/** A kind of puzzle, but for its drawing and its play. All that it is given has been validated. */
export interface Kind<Puzzle extends PuzzleBase, Solution, Settings extends Size>
  extends Maker<Puzzle, Settings> {
  /** Solves from the board alone, replacing any `solution` and `analysis`. */
  solve(puzzle: Puzzle, options: SolveOptions, context: Context): Solved<Puzzle>;
  /** Judges an answer by the rules. One that fails may have a `score`. */
  replay(puzzle: Puzzle, answer: Solution, context: Context): Finding;
  /** Searches afresh for a second solution. A puzzle with none fails too. */
  checkUnique(puzzle: Puzzle, limits: SearchLimits, context: Context): Finding;
  /** Changes a board so that one solution is left, or throws. It gives nothing if that is so already. */
  mend?(puzzle: Puzzle, limits: SearchLimits, context: Context): Puzzle | undefined;
  /** Whether the board is dealt as one of its solutions, where a board can be. */
  isDealtSolved?(puzzle: Puzzle): boolean;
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
   * A fingerprint that is also equal for a board that is turned, mirrored or has its pieces renamed.
   * Plans drop repeats by it, so which puzzles share it never changes.
   */
  canonicalForm(puzzle: Puzzle, workspace: Workspace): string;
  /**
   * A number that orders solved puzzles of one grade from easy to hard. Plans are put in order by
   * it, so it never changes.
   */
  effort(puzzle: Puzzle): number;
  /** The fields of an analysis that the option `measure` asks for. Not every puzzle has each. */
  readonly measures: readonly string[];

  readonly hints?: Hints<Puzzle>;
  readonly formats: Formats<Puzzle, Solution>;
  /** All that the kind's engine, formats and editor say. */
  readonly messages: readonly Messages[];
}
