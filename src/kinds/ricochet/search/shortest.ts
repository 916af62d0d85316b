import type { Workspace } from "../../../core/workspace.ts";
import { ANY_ROBOT, isWon, type Problem } from "../rules.ts";
import { backtrack } from "./backtrack.ts";
import { Bounds } from "./bounds.ts";
import { type Budget, BudgetSpent } from "./budget.ts";
import { FAR } from "./distances.ts";
import { createLanes } from "./lanes.ts";
import { firstRoute, type Routes, soloRoutes } from "./routes.ts";
import { Search } from "./search.ts";

/** How a search ended. */
export type Outcome =
  | { readonly status: "solved"; readonly moves: readonly number[]; readonly routes: Routes }
  | { readonly status: "unsolvable"; readonly reason: string }
  | { readonly status: "unknown"; readonly moreThan: number; readonly limit: string };

const WALLED_OFF: Outcome = {
  status: "unsolvable",
  reason: "the target is walled off from every robot that may take it",
};

const NO_STOP: Outcome = {
  status: "unsolvable",
  reason: "no series of moves brings the robot to rest on the target",
};

const EXHAUSTED: Outcome = {
  status: "unsolvable",
  reason: "no position that the robots can reach wins",
};

/** The robots that matter: one walled off from the target can neither reach it nor meet one that can. */
function teamOf(robots: readonly number[], { helper }: Bounds): number[] {
  return robots.filter((cell) => helper.direct[cell] !== FAR);
}

/** The indexes in the team of the robots that may take the target. */
function runnersOf({ robots, goal }: Problem, team: readonly number[]): number[] {
  if (goal.robot === ANY_ROBOT) return team.map((_, member) => member);
  const runner = team.indexOf(robots[goal.robot]);
  return runner < 0 ? [] : [runner];
}

function boundsFor({ board, goal }: Problem): Bounds {
  return new Bounds(createLanes(board), goal.cell);
}

function solved(problem: Problem, routes: Routes): Outcome {
  return { status: "solved", moves: firstRoute(problem, routes), routes };
}

/** Finds the first of the shortest solutions. */
export function findShortest(problem: Problem, budget: Budget, workspace: Workspace): Outcome {
  return findShortestWithin(problem, Infinity, budget, workspace)!;
}

/**
 * As {@linkcode findShortest}, but gives `undefined` once a solution of up to `most` moves is ruled
 * out. Searches for the same goal on the same board may share their bounds.
 */
export function findShortestWithin(
  problem: Problem,
  most: number,
  budget: Budget,
  workspace: Workspace,
  bounds: Bounds = boundsFor(problem),
): Outcome | undefined {
  const { robots, goal } = problem, { lanes, solo } = bounds.helper;
  if (most < 0) return undefined;
  if (isWon(goal, robots)) return solved(problem, { length: 0, passThrough: () => false });
  const team = teamOf(robots, bounds), runners = runnersOf(problem, team);
  if (runners.length === 0) return WALLED_OFF;
  if (team.length === 1) {
    const routes = soloRoutes(solo, robots.indexOf(team[0]), team[0]);
    if (routes.length === FAR) return NO_STOP;
    return routes.length > most ? undefined : solved(problem, routes);
  }

  const search = new Search(bounds, team, runners, budget, workspace);
  try {
    const length = search.run(most);
    if (length === undefined) return search.isExhausted ? EXHAUSTED : undefined;
    const isOnRoute = backtrack(lanes, search, budget);
    return solved(problem, {
      length,
      passThrough(cells, depth) {
        const members = teamOf(cells, bounds);
        return runners.some((runner) => isOnRoute(members, runner, depth));
      },
    });
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
    return { status: "unknown", moreThan: search.moreThan, limit: error.message };
  }
}

/**
 * The fewest moves that win, or `Infinity` if that is more than `most` or nothing wins. It throws
 * `BudgetSpent` where the others report `unknown`.
 */
export function fewestMovesWithin(
  problem: Problem,
  most: number,
  budget: Budget,
  workspace: Workspace,
  bounds: Bounds = boundsFor(problem),
): number {
  if (isWon(problem.goal, problem.robots)) return 0;
  const team = teamOf(problem.robots, bounds), runners = runnersOf(problem, team);
  if (runners.length === 0) return Infinity;
  if (team.length > 1) {
    return new Search(bounds, team, runners, budget, workspace).run(most) ?? Infinity;
  }
  const length = bounds.helper.solo[team[0]];
  return length === FAR || length > most ? Infinity : length;
}
