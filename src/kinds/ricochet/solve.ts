import type { Solved, SolveOptions } from "../../core/solving.ts";
import type { Context } from "../kind.ts";
import { MOST_LISTED } from "../options.ts";
import { explainMoves } from "./explain.ts";
import { tellPlan } from "./ideas.ts";
import { measuresOf, nameMoves, withKey, withOutcome } from "./key.ts";
import type { RicochetAnalysis, RicochetPuzzle, RicochetSolveOptions } from "./model.ts";
import { createProblem, type Problem } from "./rules.ts";
import { type Budget, timedBudget } from "./search/budget.ts";
import { differentRoutes } from "./search/routes.ts";
import { findShortest, type Found, withinLimits } from "./search/shortest.ts";

/** Solves a puzzle from its board alone, replacing any `solution` and `analysis`. */
export function solveRicochet(
  given: RicochetPuzzle,
  options: SolveOptions & RicochetSolveOptions,
  { workspace, speaker }: Context,
): Solved<RicochetPuzzle> {
  const puzzle = options.mustTurn ? withTurnRule(given) : given;
  const problem = createProblem(puzzle);
  const budget = timedBudget(options);
  const outcome = findShortest(problem, budget, workspace);
  if (outcome.status !== "solved") return withOutcome(puzzle, outcome);
  const version = Math.max(puzzle.version, options.measure ? 3 : options.all ? 2 : 1);
  const more = withinLimits(outcome.moves.length, (): RicochetAnalysis => ({
    ...measuresOf(problem, outcome, version),
    ...(options.all && listShortest(puzzle, problem, outcome, budget)),
  }));
  if ("limit" in more) return withOutcome(puzzle, more);
  const solved = withKey(puzzle, outcome.moves, more);
  if (!options.explain) return solved;
  const { moves } = solved.solution!;
  const plan = version >= 3 && { plan: tellPlan(puzzle, moves, speaker) };
  const steps = explainMoves(puzzle, moves, speaker);
  return { ...solved, analysis: { ...solved.analysis, ...plan, steps } };
}

/** The puzzle under the must-turn rule. A recipe that makes it without the rule no longer fits. */
function withTurnRule(puzzle: RicochetPuzzle): RicochetPuzzle {
  if (puzzle.mustTurn) return puzzle;
  const { recipe: _stale, ...rest } = puzzle;
  return { ...rest, mustTurn: true };
}

function listShortest(
  puzzle: RicochetPuzzle,
  problem: Problem,
  { routes }: Found,
  budget: Budget,
): RicochetAnalysis {
  const found = differentRoutes(problem, routes, MOST_LISTED + 1, budget);
  return {
    shortest: found.slice(0, MOST_LISTED).map((moves) => ({ moves: nameMoves(puzzle, moves) })),
    ...(found.length > MOST_LISTED && { moreShortest: true }),
  };
}
