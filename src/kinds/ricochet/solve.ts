import { DIRECTIONS } from "../../grid/direction.ts";
import type { SearchLimits, Solved, SolveOptions } from "../../core/solving.ts";
import type { Workspace } from "../../core/workspace.ts";
import { counted } from "../../core/words.ts";
import type { Context } from "../kind.ts";
import { explainSlide, traceMoves } from "./explain.ts";
import { gradeOf } from "./grades.ts";
import type { Move, RicochetPuzzle } from "./model.ts";
import { type Axes, createProblem } from "./rules.ts";
import { timedBudget } from "./search/budget.ts";
import { findShortest, type Outcome } from "./search/shortest.ts";

/** Solves a puzzle from its board alone, replacing any `solution` and `analysis`. */
export function solveRicochet(
  puzzle: RicochetPuzzle,
  options: SolveOptions,
  { workspace, speaker }: Context,
): Solved<RicochetPuzzle> {
  const solved = findKey(puzzle, options, workspace);
  if (!options.explain || !solved.solution) return solved;
  const steps = traceMoves(puzzle, solved.solution.moves).map((slide) =>
    explainSlide(slide, speaker)
  );
  return { ...solved, analysis: { ...solved.analysis, steps } };
}

/** Solves a puzzle with no explanation, and so needs no speaker. `axes` is for a game under way. */
export function findKey(
  puzzle: RicochetPuzzle,
  limits: SearchLimits,
  workspace: Workspace,
  axes: Axes = 0,
): Solved<RicochetPuzzle> {
  const outcome = findShortest({ ...createProblem(puzzle), axes }, timedBudget(limits), workspace);
  if (outcome.status === "unsolvable") {
    const { status, reason } = outcome;
    return { ...puzzle, solution: null, analysis: { status, reason } };
  }
  if (outcome.status === "unknown") {
    const { solution: _stale, ...rest } = puzzle;
    const { status, moreThan } = outcome;
    return { ...rest, analysis: { status, moreThan, reason: describeUnknown(outcome) } };
  }
  return withKey(puzzle, outcome.moves);
}

/** The puzzle with a shortest solution as its key, and the analysis that follows from it. */
export function withKey(puzzle: RicochetPuzzle, moves: readonly number[]): Solved<RicochetPuzzle> {
  return {
    ...puzzle,
    solution: { moves: nameMoves(puzzle, moves) },
    analysis: { status: "solved", difficulty: gradeOf(moves.length), optimal: moves.length },
  };
}

/** A search's moves as files write them. */
export function nameMoves({ robots }: RicochetPuzzle, moves: readonly number[]): Move[] {
  return moves.map((move) => ({ robot: robots[move >> 2].name, direction: DIRECTIONS[move & 3] }));
}

/** What ended a search, and what it had proved by then. */
export function describeUnknown({ limit, moreThan }: Outcome & { status: "unknown" }): string {
  return `the search reached ${limit}; any solution takes more than ${counted(moreThan, "move")}`;
}
