import { type Problem, slide } from "../rules.ts";
import { SIDES } from "./lanes.ts";

/** All the shortest solutions of a problem. */
export interface Routes {
  readonly length: number;
  /** Whether a shortest solution goes on from these cells, reached in `depth` moves. */
  passThrough(robots: readonly number[], depth: number): boolean;
}

/** The routes of the robot at index `robot`, which meets no other, from its solo distances. */
export function soloRoutes(distances: Int32Array, robot: number, start: number): Routes {
  const length = distances[start];
  return { length, passThrough: (robots, depth) => distances[robots[robot]] === length - depth };
}

interface Step {
  readonly move: number;
  readonly robots: readonly number[];
}

/** The moves that stay on a shortest solution, in the order of the tie-break. */
function* stepsFrom(
  { board }: Problem,
  routes: Routes,
  from: readonly number[],
  depth: number,
): Generator<Step, void> {
  for (let move = 0; move < from.length * 4; move++) {
    const robot = move >> 2, stop = slide(board, from, robot, SIDES[move & 3]);
    if (stop === from[robot]) continue;
    const robots = from.with(robot, stop);
    if (routes.passThrough(robots, depth + 1)) yield { move, robots };
  }
}

/** The first shortest solution that goes on from `robots`, reached in `depth` moves. */
export function firstRoute(
  problem: Problem,
  routes: Routes,
  robots: readonly number[] = problem.robots,
  depth: number = 0,
): number[] {
  const moves: number[] = [];
  for (; depth < routes.length; depth++) {
    const [step] = stepsFrom(problem, routes, robots, depth);
    moves.push(step.move);
    robots = step.robots;
  }
  return moves;
}

/** A start of a solution, in which each robot has so far moved as it does in the known one. */
interface Interleaving {
  readonly robots: readonly number[];
  /** How many moves each robot has made. */
  readonly made: readonly number[];
  readonly last?: { readonly move: number; readonly before: Interleaving };
}

function movesOf({ last }: Interleaving): number[] {
  const moves: number[] = [];
  for (; last; last = last.before.last) moves.push(last.move);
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
  let layer: Interleaving[] = [{ robots: problem.robots, made: scripts.map(() => 0) }];
  for (let depth = 0; depth < routes.length; depth++) {
    const next = new Map<string, Interleaving>();
    for (const before of layer) {
      for (const { move, robots } of stepsFrom(problem, routes, before.robots, depth)) {
        const robot = move >> 2;
        if (move !== scripts[robot][before.made[robot]]) {
          return [...movesOf(before), move, ...firstRoute(problem, routes, robots, depth + 1)];
        }
        const made = before.made.with(robot, before.made[robot] + 1);
        next.set(`${robots} ${made}`, { robots, made, last: { move, before } });
      }
    }
    layer = [...next.values()];
  }
  return undefined;
}
