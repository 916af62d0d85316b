// From a search's outcome to a puzzle's key and analysis. Nothing here needs a speaker.
import { counted } from "../../core/error_wording.ts";
import type { SearchLimits, Solved } from "../../core/solving.ts";
import type { Workspace } from "../../core/workspace.ts";
import { DIRECTIONS } from "../../grid/direction.ts";
import { gradeOf, type Move, type RicochetAnalysis, type RicochetPuzzle } from "./model.ts";
import { type Axes, createProblem, type Problem } from "./rules.ts";
import { timedBudget } from "./search/budget.ts";
import { createLanes } from "./search/lanes.ts";
import { decoysIn, Maze } from "./search/maze.ts";
import { fewestAssists, fewestMovers } from "./search/routes.ts";
import {
  findShortest,
  type Found,
  type Outcome,
  type Unknown,
  type Unsolvable,
} from "./search/shortest.ts";

/** Finds the key and nothing more. `axes` is for a game under way. */
export function findKey(
  puzzle: RicochetPuzzle,
  limits: SearchLimits,
  workspace: Workspace,
  axes: Axes = 0,
): Solved<RicochetPuzzle> {
  const problem = { ...createProblem(puzzle), axes };
  return withOutcome(puzzle, findShortest(problem, timedBudget(limits), workspace));
}

export function withOutcome(puzzle: RicochetPuzzle, outcome: Outcome): Solved<RicochetPuzzle> {
  if (outcome.status === "solved") return withKey(puzzle, outcome.moves);
  if (outcome.status === "unsolvable") {
    const analysis = { status: outcome.status, reason: describeUnsolvable(puzzle, outcome) };
    return { ...puzzle, solution: null, analysis };
  }
  const { solution: _stale, ...rest } = puzzle;
  const { status, moreThan } = outcome;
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

/** What an analysis of this version of the format tells of the shortest solutions, beyond their length. */
export function measuresOf(
  problem: Problem,
  { routes, moves }: Pick<Found, "routes" | "moves">,
  version: number,
): RicochetAnalysis {
  const { board, robots, goal } = problem;
  if (version < 2 && !goal.mustTurn) return {};
  const movers = fewestMovers(problem, routes, moves);
  if (version < 3) return { movers };
  if (robots.length > 1) return { movers, assists: fewestAssists(problem, routes) };
  if (goal.mustTurn) return { movers };
  const maze = new Maze(createLanes(board), goal.cell);
  return { movers, decoys: decoysIn(maze.turningsFrom(robots[0])) };
}
