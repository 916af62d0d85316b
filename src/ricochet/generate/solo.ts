import { gapTo } from "../grades.ts";
import type { MoveRange } from "../puzzle.ts";
import { FAR, soloDistances } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { firstRoute, soloRoutes } from "../search/routes.ts";
import { drawFrom } from "./boards.ts";
import type { Attempt, Order } from "./deal.ts";

const STARTS_PER_TARGET = 8;
const CELLS_PER_EFFORT = 256;

/** The cells whose distance is within the aim, or else nearest to it. */
function bestStarts(distances: Int32Array, aim: MoveRange): number[] {
  let starts: number[] = [], least = Infinity;
  for (let cell = 0; cell < distances.length; cell++) {
    if (distances[cell] === 0 || distances[cell] === FAR) continue;
    const gap = gapTo(aim, distances[cell]);
    if (gap < least) [starts, least] = [[], gap];
    if (gap === least) starts.push(cell);
  }
  return starts;
}

/** Deals for one robot. One search back from a target measures every start at once. */
export function* soloAttempts(order: Order): Generator<Attempt, void> {
  const { board, runner, targets, aim, random, budget } = order;
  const lanes = createLanes(board);
  for (const target of targets) {
    budget.spend(lanes.cells / 8);
    const distances = soloDistances(lanes, target);
    const starts = bestStarts(distances, aim);
    // Other starts help only where one that is on the aim was turned down for another reason.
    const isOnAim = starts.length > 0 && gapTo(aim, distances[starts[0]]) === 0;
    for (let tries = isOnAim ? STARTS_PER_TARGET : 1; tries > 0 && starts.length > 0; tries--) {
      const start = drawFrom(starts, random);
      const problem = { board, robots: [start], goal: { cell: target, robot: runner } };
      const routes = soloRoutes(distances, 0, start);
      budget.spend(routes.length * 4);
      yield { deal: { problem, routes, moves: firstRoute(problem, routes) }, effort: 0 };
    }
    yield { effort: Math.ceil(lanes.cells / CELLS_PER_EFFORT) };
  }
}
