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
  /** A plain proof needs no search over several robots, so no limit on moves can hide it. */
  | { readonly status: "unsolvable"; readonly reason: string; readonly isPlain: boolean }
  | { readonly status: "unknown"; readonly moreThan: number; readonly limit: string };

/** How a search ends that rules out every length it was to look at. */
export interface Longer {
  readonly status: "longer";
}

const LONGER: Longer = { status: "longer" };

const WALLED_OFF: Outcome = {
  status: "unsolvable",
  reason: "the target is walled off from every robot that may take it",
  isPlain: true,
};

const NO_STOP: Outcome = {
  status: "unsolvable",
  reason: "no series of moves brings the robot to rest on the target",
  isPlain: true,
};

const EXHAUSTED: Outcome = {
  status: "unsolvable",
  reason: "no position that the robots can reach wins",
  isPlain: false,
};

function solved(problem: Problem, routes: Routes): Outcome {
  return { status: "solved", moves: firstRoute(problem, routes), routes };
}

/** Finds the first of the shortest solutions. */
export function findShortest(problem: Problem, budget: Budget): Outcome {
  // No solution is longer than infinity.
  return findShortestWithin(problem, Infinity, budget) as Outcome;
}

/**
 * Finds the first of the shortest solutions, if it has at most `most` moves. Searches on the same
 * board for the same goal may share their bounds.
 */
export function findShortestWithin(
  problem: Problem,
  most: number,
  budget: Budget,
  bounds: Bounds = new Bounds(createLanes(problem.board), problem.goal.cell),
): Outcome | Longer {
  const { robots, goal } = problem, { lanes, direct, solo } = bounds.helper;
  if (most < 0) return LONGER;
  if (isWon(goal, robots)) return solved(problem, { length: 0, passThrough: () => false });

  // A robot walled off from the target can neither reach it nor meet a robot that can.
  const isNear = (cell: number): boolean => direct[cell] !== FAR;
  const team = robots.filter(isNear);
  const runners = [...team.keys()]
    .filter((member) => goal.robot === ANY_ROBOT || team[member] === robots[goal.robot]);
  if (runners.length === 0) return WALLED_OFF;
  if (team.length === 1) {
    const routes = soloRoutes(solo, robots.indexOf(team[0]), team[0]);
    if (routes.length === FAR) return NO_STOP;
    return routes.length > most ? LONGER : solved(problem, routes);
  }

  const search = new Search(bounds, team, runners, budget);
  try {
    const length = search.run(most);
    if (length === undefined) return search.isExhausted ? EXHAUSTED : LONGER;
    const isOnRoute = backtrack(lanes, search, budget);
    return solved(problem, {
      length,
      passThrough(cells, depth) {
        const near = cells.filter(isNear);
        return runners.some((runner) => isOnRoute(near, runner, depth));
      },
    });
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
    return { status: "unknown", moreThan: search.moreThan, limit: error.message };
  }
}
