import type { SearchLimits, Solved, SolveOptions } from "../../core/solving.ts";
import { counted } from "../../core/error_wording.ts";
import type { Workspace } from "../../core/workspace.ts";
import { DIRECTIONS } from "../../grid/direction.ts";
import type { Context } from "../kind.ts";
import { explainMoves } from "./explain.ts";
import {
  gradeOf,
  LIMITS,
  type Move,
  type RicochetAnalysis,
  type RicochetPuzzle,
  type RicochetSolveOptions,
} from "./model.ts";
import { type Axes, createProblem, type Problem } from "./rules.ts";
import { type Budget, timedBudget } from "./search/budget.ts";
import { differentRoutes, fewestMovers } from "./search/routes.ts";
import {
  findShortest,
  type Found,
  type Outcome,
  type Unknown,
  type Unsolvable,
  withinLimits,
} from "./search/shortest.ts";

/** Solves a puzzle from its board alone, replacing any `solution` and `analysis`. */
export function solveRicochet(
  given: RicochetPuzzle,
  options: SolveOptions & RicochetSolveOptions,
  { workspace, speaker }: Context,
): Solved<RicochetPuzzle> {
  const puzzle = options.mustTurn ? withTurnRule(given) : given;
  const problem = createProblem(puzzle), budget = timedBudget(options);
  const outcome = findShortest(problem, budget, workspace);
  if (outcome.status !== "solved") return withOutcome(puzzle, outcome);
  const more = withinLimits(outcome.moves.length, (): RicochetAnalysis => ({
    ...((options.all || tellsMovers(puzzle)) &&
      { movers: fewestMovers(problem, outcome.routes, outcome.moves) }),
    ...(options.all && listShortest(puzzle, problem, outcome, budget)),
  }));
  if ("limit" in more) return withOutcome(puzzle, more);
  const steps = options.explain && explainMoves(puzzle, nameMoves(puzzle, outcome.moves), speaker);
  return withKey(puzzle, outcome.moves, { ...more, ...(steps && { steps }) });
}

/** The puzzle under the must-turn rule. A recipe that makes it without the rule no longer fits. */
function withTurnRule(puzzle: RicochetPuzzle): RicochetPuzzle {
  if (puzzle.mustTurn) return puzzle;
  const { recipe: _stale, ...rest } = puzzle;
  return { ...rest, mustTurn: true };
}

/** Whether a puzzle's analysis counts movers. One in the first format must stay in it. */
export function tellsMovers(
  { version, mustTurn }: Pick<RicochetPuzzle, "version" | "mustTurn">,
): boolean {
  return version > 1 || mustTurn === true;
}

function listShortest(
  puzzle: RicochetPuzzle,
  problem: Problem,
  { routes }: Found,
  budget: Budget,
): RicochetAnalysis {
  const found = differentRoutes(problem, routes, LIMITS.listed + 1, budget);
  return {
    shortest: found.slice(0, LIMITS.listed).map((moves) => ({ moves: nameMoves(puzzle, moves) })),
    ...(found.length > LIMITS.listed && { moreShortest: true }),
  };
}

/** Finds the key and nothing more, and so needs no speaker. `axes` is for a game under way. */
export function findKey(
  puzzle: RicochetPuzzle,
  limits: SearchLimits,
  workspace: Workspace,
  axes: Axes = 0,
): Solved<RicochetPuzzle> {
  const problem = { ...createProblem(puzzle), axes };
  return withOutcome(puzzle, findShortest(problem, timedBudget(limits), workspace));
}

function withOutcome(puzzle: RicochetPuzzle, outcome: Outcome): Solved<RicochetPuzzle> {
  if (outcome.status === "solved") return withKey(puzzle, outcome.moves);
  if (outcome.status === "unsolvable") {
    const analysis = { status: outcome.status, reason: describeUnsolvable(puzzle, outcome) };
    return { ...puzzle, solution: null, analysis };
  }
  const { solution: _stale, ...rest } = puzzle, { status, moreThan } = outcome;
  return { ...rest, analysis: { status, moreThan, reason: describeUnknown(outcome) } };
}

/** The puzzle with a shortest solution as its key, and the analysis that follows from it. */
export function withKey(
  puzzle: RicochetPuzzle,
  moves: readonly number[],
  more?: RicochetAnalysis,
): Solved<RicochetPuzzle> {
  const optimal = moves.length;
  return {
    ...puzzle,
    solution: { moves: nameMoves(puzzle, moves) },
    analysis: { status: "solved", difficulty: gradeOf(optimal), optimal, ...more },
  };
}

/** A search's moves as files write them. */
export function nameMoves({ robots }: RicochetPuzzle, moves: readonly number[]): Move[] {
  return moves.map((move) => ({ robot: robots[move >> 2].name, direction: DIRECTIONS[move & 3] }));
}

/** How a search proved that nothing wins. */
export function describeUnsolvable({ mustTurn }: RicochetPuzzle, { proof }: Unsolvable): string {
  if (proof === "walledOff") return "the target is walled off from every robot that may take it";
  const reason = proof === "noStop"
    ? "no series of moves brings the robot to rest on the target"
    : "no position that the robots can reach wins";
  return mustTurn ? `under the must-turn rule ${reason}` : reason;
}

/** What ended a search, and what it had proved by then. */
export function describeUnknown({ limit, moreThan }: Unknown): string {
  return `the search reached ${limit}; any solution takes more than ${counted(moreThan, "move")}`;
}
