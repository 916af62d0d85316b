import { DIRECTIONS } from "../../../grid/direction.ts";
import { neighbour } from "../../../grid/grid.ts";
import {
  ANY_ROBOT,
  type Axes,
  axesAfter,
  axesOwed,
  type Goal,
  type Problem,
  slide,
} from "../rules.ts";
import type { Budget } from "./budget.ts";
import { soloDistanceOwing } from "./distances.ts";
import { type Lanes, SIDES } from "./lanes.ts";

/** A position in play. */
export interface Waypoint {
  readonly robots: readonly number[];
  /** Only the axes that the goal asks about. */
  readonly axes: Axes;
  /** How many moves have been made, and the last of them. */
  readonly depth: number;
  readonly move: number;
}

/** All the shortest solutions of a problem. Asking about them may spend the search's budget. */
export interface Routes {
  readonly length: number;
  /** Whether a shortest solution that has come as far as `from` can go on to `next`. */
  passThrough(next: Waypoint, from: Waypoint): boolean;
}

/** Following one move takes about as long as visiting this many states. */
const WORK_PER_STEP = 8;

/** The position before any move. */
export function startOf({ robots, axes = 0 }: Problem): Waypoint {
  return { robots, axes, depth: 0, move: -1 };
}

/** The axes after a move, leaving out those that the goal does not ask about. */
export function axesAsked(goal: Goal, axes: Axes, move: number): Axes {
  const isAsked = goal.mustTurn && (goal.robot === ANY_ROBOT || goal.robot === move >> 2);
  return isAsked ? axesAfter(axes, move >> 2, DIRECTIONS[move & 3]) : axes;
}

/** The routes of the robot at index `robot`, which meets no other, from its solo distances. */
export function soloRoutes(
  problem: Problem,
  robot: number,
  lanes: Lanes,
  solo: Int32Array,
): Routes {
  const toGo = ({ robots, axes }: Waypoint): number =>
    soloDistanceOwing(lanes, solo, robots[robot], axesOwed(problem.goal, axes, robot));
  const length = toGo(startOf(problem));
  return { length, passThrough: (next) => toGo(next) === length - next.depth };
}

/** The moves that stay on a shortest solution, in the order of the tie-break. */
function* stepsFrom(
  { board, goal }: Problem,
  routes: Routes,
  from: Waypoint,
): Generator<Waypoint, void> {
  for (let move = 0; move < from.robots.length * 4; move++) {
    const robot = move >> 2;
    const stop = slide(board, from.robots, robot, SIDES[move & 3]);
    if (stop === from.robots[robot]) continue;
    const axes = axesAsked(goal, from.axes, move);
    const robots = from.robots.slice();
    robots[robot] = stop;
    const next = { robots, axes, depth: from.depth + 1, move };
    if (routes.passThrough(next, from)) yield next;
  }
}

/** The moves of the first shortest solution that goes on from a waypoint. */
export function firstRoute(
  problem: Problem,
  routes: Routes,
  at: Waypoint = startOf(problem),
): number[] {
  const moves: number[] = [];
  while (at.depth < routes.length) {
    [at] = stepsFrom(problem, routes, at);
    moves.push(at.move);
  }
  return moves;
}

/** The start of a solution. */
interface Opening {
  readonly at: Waypoint;
  /** For each robot, a number that stands for the moves that it has made. */
  readonly made: readonly number[];
  readonly before?: Opening;
}

function emptyOpening(problem: Problem): Opening {
  return { at: startOf(problem), made: problem.robots.map(() => 0) };
}

function movesOf(opening: Opening): number[] {
  const moves: number[] = [];
  for (; opening.before; opening = opening.before) moves.push(opening.at.move);
  return moves.reverse();
}

/**
 * A shortest solution in which some robot moves otherwise than in `known`, if there is one. It
 * must leave the interleavings of `known` at some move, so only those need to be followed.
 */
export function rivalRoute(
  problem: Problem,
  routes: Routes,
  known: readonly number[],
): number[] | undefined {
  const scripts = problem.robots.map((_, robot) => known.filter((move) => move >> 2 === robot));
  let layer = [emptyOpening(problem)];
  for (let depth = 0; depth < routes.length; depth++) {
    const next = new Map<string, Opening>();
    for (const before of layer) {
      for (const at of stepsFrom(problem, routes, before.at)) {
        const robot = at.move >> 2;
        if (at.move !== scripts[robot][before.made[robot]]) {
          return [...movesOf(before), at.move, ...firstRoute(problem, routes, at)];
        }
        const made = before.made.with(robot, before.made[robot] + 1);
        next.set(`${at.robots} ${made}`, { at, made, before });
      }
    }
    layer = [...next.values()];
  }
  return undefined;
}

/**
 * The first `most` shortest solutions that differ in some robot's moves, in the order of the
 * tie-break. Each is the first of its interleavings.
 */
export function differentRoutes(
  problem: Problem,
  routes: Routes,
  most: number,
  budget: Budget,
): number[][] {
  const found: number[][] = [];
  const stack = [emptyOpening(problem)];
  const seen = new Set<string>();
  /** The number of each series of moves, by that of the series before its last move. */
  const scripts = new Map<number, number>();
  while (stack.length > 0 && found.length < most) {
    const before = stack.pop()!;
    const isWhole = before.at.depth === routes.length;
    // Two openings that leave the same position by the same moves have the same endings.
    const key = isWhole ? `${before.made}` : `${before.made} ${before.at.robots}`;
    if (seen.has(key)) continue;
    seen.add(key);
    budget.spend(WORK_PER_STEP);
    if (isWhole) found.push(movesOf(before));
    else {
      for (const at of [...stepsFrom(problem, routes, before.at)].reverse()) {
        const robot = at.move >> 2;
        const script = before.made[robot] * 4 + (at.move & 3);
        if (!scripts.has(script)) scripts.set(script, scripts.size + 1);
        stack.push({ at, made: before.made.with(robot, scripts.get(script)!), before });
      }
    }
  }
  return found;
}

/** The fewest robots that any shortest solution moves. `known` is one of them. */
export function fewestMovers(problem: Problem, routes: Routes, known: readonly number[]): number {
  let fewest = new Set(known.map((move) => move >> 2)).size;
  const stack = [{ at: startOf(problem), movers: 0, count: 0 }];
  const seen = new Set<string>();
  while (stack.length > 0 && fewest > 1) {
    const { at, movers, count } = stack.pop()!;
    const key = `${movers} ${at.axes} ${at.robots}`;
    if (count >= fewest || seen.has(key)) continue;
    seen.add(key);
    if (at.depth === routes.length) fewest = count;
    else {
      for (const next of stepsFrom(problem, routes, at)) {
        const more = movers | 1 << (next.move >> 2);
        stack.push({ at: next, movers: more, count: count + +(more !== movers) });
      }
    }
  }
  return fewest;
}

/** The fewest moves of any shortest solution that are stopped by a robot which has moved before. */
export function fewestAssists(problem: Problem, routes: Routes): number {
  const { board } = problem;
  let layer = [{ at: startOf(problem), moved: 0, assists: 0 }];
  for (let depth = 0; depth < routes.length; depth++) {
    const next = new Map<string, typeof layer[number]>();
    for (const before of layer) {
      for (const at of stepsFrom(problem, routes, before.at)) {
        const stop = at.robots[at.move >> 2];
        const side = SIDES[at.move & 3];
        const isAssist = (board.open[stop] & side) !== 0 &&
          (before.moved >> at.robots.indexOf(neighbour(board, stop, side)) & 1) === 1;
        const assists = before.assists + Number(isAssist);
        const moved = before.moved | 1 << (at.move >> 2);
        const key = `${moved} ${at.axes} ${at.robots}`;
        if (assists < (next.get(key)?.assists ?? Infinity)) next.set(key, { at, moved, assists });
      }
    }
    layer = [...next.values()];
  }
  return layer.reduce((fewest, { assists }) => Math.min(fewest, assists), Infinity);
}
