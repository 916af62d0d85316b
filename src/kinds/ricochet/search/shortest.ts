import type { Workspace } from "../../../core/workspace.ts";
import { ANY_ROBOT, axesOwed, isWon, type Problem } from "../rules.ts";
import { backtrack } from "./backtrack.ts";
import { MOST_MOVES } from "./bounces.ts";
import { Bounds, Terrain } from "./bounds.ts";
import { type Budget, BudgetSpent } from "./budget.ts";
import { FAR } from "./distances.ts";
import { SketchRoutes } from "./follow.ts";
import { firstRoute, type Routes, soloRoutes } from "./routes.ts";
import { type Runner, Search } from "./search.ts";
import { SketchSearch } from "./sketches.ts";

/** A search that found the shortest solutions. `moves` is the first. */
export interface Found {
  readonly status: "solved";
  readonly moves: readonly number[];
  readonly routes: Routes;
}

/** A search that a limit ended. */
export interface Unknown {
  readonly status: "unknown";
  readonly moreThan: number;
  readonly limit: string;
}

/** A search that proved that nothing wins. */
export interface Unsolvable {
  readonly status: "unsolvable";
  /** How it was proved. */
  readonly proof: "walledOff" | "noStop" | "exhausted";
}

/** How a search ended. */
export type Outcome = Found | Unsolvable | Unknown;

/** The fewest moves. The routes are had only by asking at once, as that takes more work. */
interface Length {
  readonly status: "measured";
  readonly length: number;
  routes(): Routes;
}

/** A search of fewer states than this is over before sketches have their tables. */
const STATES_BEFORE_SKETCHES = 400;
/** Where robots are so much in each other's way that sketches are this much too short, they mislead. */
const MOST_SLACK = 5;
/** Sketches that take in more than this share of the scenes rule out too little. */
const MOST_SKETCHED = 1 / 4;
const FEW_SCENES = 100;
/** On a board with less room than this most moves are bounces, and sketches leave little out. */
const CELLS_PER_ROBOT = 20;

function measured(routes: Routes): Length {
  return { status: "measured", length: routes.length, routes: () => routes };
}

function unknown(error: unknown, moreThan: number): Unknown {
  if (!(error instanceof BudgetSpent)) throw error;
  return { status: "unknown", moreThan, limit: error.message };
}

/** The robots that matter: one walled off from the target can neither reach it nor meet one that can. */
function teamOf(robots: readonly number[], { helper }: Bounds): number[] {
  return robots.filter((cell) => helper.direct[cell] !== FAR);
}

/** The members of the team that may take the target. */
function runnersOf({ robots, goal, axes = 0 }: Problem, team: readonly number[]): Runner[] {
  return team.flatMap((cell, member) => {
    const robot = robots.indexOf(cell);
    if (goal.robot !== ANY_ROBOT && goal.robot !== robot) return [];
    return { member, robot, owed: axesOwed(goal, axes, robot) };
  });
}

/** The search for several robots: over states at first, then by sketches for as long as they help. */
function searchTeam(
  problem: Problem,
  runners: readonly Runner[],
  most: number,
  budget: Budget,
  workspace: Workspace,
  bounds: Bounds,
): Length | Unsolvable | Unknown | undefined {
  const team = teamOf(problem.robots, bounds);
  const search = new Search(bounds, team, runners, budget, workspace);
  const isRoomy = bounds.helper.lanes.cells >= CELLS_PER_ROBOT * team.length;
  const maySketch = team.length > 2 && isRoomy && bounds.allowSketches(budget);
  let sketched = 0;
  try {
    let length = search.run(most, maySketch ? STATES_BEFORE_SKETCHES : Infinity);
    if (length === undefined && !search.isExhausted && search.moreThan < most) {
      const indexes = runners.map(({ robot }) => robot);
      const sketches = new SketchSearch(bounds, problem.robots, indexes, budget, workspace);
      for (sketched = search.moreThan; sketched < Math.min(most, MOST_MOVES); sketched++) {
        const limit = sketched + 1;
        sketches.raiseTo(limit);
        if (sketches.shortest > limit) continue;
        const starts = limit - sketches.shortest <= MOST_SLACK &&
          sketches.sketches(FEW_SCENES + sketches.size * MOST_SKETCHED);
        if (!starts) break;
        const routes = new SketchRoutes(problem, bounds, starts, limit, budget);
        if (routes.exist) return measured(routes);
      }
      if (sketched < most) length = search.run(most);
    }
    if (length === undefined) {
      return search.isExhausted ? { status: "unsolvable", proof: "exhausted" } : undefined;
    }
    const routes = (): Routes => {
      const isOnRoute = backtrack(bounds.helper.lanes, search, problem.goal.mustTurn, budget);
      return {
        length,
        passThrough({ robots, axes, depth }) {
          const members = teamOf(robots, bounds);
          return runners.some(({ member, robot }) =>
            isOnRoute(members, member, axesOwed(problem.goal, axes, robot), depth)
          );
        },
      };
    };
    return { status: "measured", length, routes };
  } catch (error) {
    return unknown(error, Math.max(search.moreThan, sketched));
  }
}

function measure(
  problem: Problem,
  most: number,
  budget: Budget,
  workspace: Workspace,
  bounds: Bounds = new Bounds(new Terrain(problem.board, workspace), problem.goal.cell),
): Length | Unsolvable | Unknown | undefined {
  const { robots, goal, axes } = problem;
  const { lanes, solo } = bounds.helper;
  if (most < 0) return undefined;
  if (isWon(goal, robots, axes)) return measured({ length: 0, passThrough: () => false });
  const team = teamOf(robots, bounds);
  const runners = runnersOf(problem, team);
  if (runners.length === 0) return { status: "unsolvable", proof: "walledOff" };
  if (team.length > 1) return searchTeam(problem, runners, most, budget, workspace, bounds);
  const routes = soloRoutes(problem, runners[0].robot, lanes, solo);
  if (routes.length === FAR) return { status: "unsolvable", proof: "noStop" };
  return routes.length > most ? undefined : measured(routes);
}

/** The result of more work on the shortest solutions, of so many moves, unless a limit ends it. */
export function withinLimits<Result>(length: number, work: () => Result): Result | Unknown {
  try {
    return work();
  } catch (error) {
    return unknown(error, length - 1);
  }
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
  bounds?: Bounds,
): Outcome | undefined {
  const result = measure(problem, most, budget, workspace, bounds);
  if (result?.status !== "measured") return result;
  return withinLimits(result.length, (): Found => {
    const routes = result.routes();
    return { status: "solved", moves: firstRoute(problem, routes), routes };
  });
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
  bounds?: Bounds,
): number {
  const result = measure(problem, most, budget, workspace, bounds);
  if (result?.status === "unknown") throw new BudgetSpent(result.limit);
  return result?.status === "measured" ? result.length : Infinity;
}
