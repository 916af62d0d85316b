import { FAR, soloDistances } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { firstRoute, soloRoutes } from "../search/routes.ts";
import { drawFrom } from "./boards.ts";
import type { Attempt, Order } from "./deal.ts";

const STARTS_PER_TARGET = 8;

/** The effort of measuring every start. It is capped, so the largest boards get many tries too. */
export function soloEffort(cells: number): number {
  return Math.min(Math.max(cells, 64) / 1024, 16);
}

/** Deals for one robot. One search back from a target measures every start at once. */
export function* soloAttempts(order: Order): Generator<Attempt, void> {
  const { board, runner, targets, aim, random, budget } = order;
  const lanes = createLanes(board), longest = Math.min(aim.max, FAR - 1);
  for (const target of targets) {
    budget.spend(4 + lanes.cells / 16);
    const distances = soloDistances(lanes, target), starts: number[] = [];
    for (let cell = 0; cell < lanes.cells; cell++) {
      if (distances[cell] >= aim.min && distances[cell] <= longest) starts.push(cell);
    }
    for (let tried = 0; tried < STARTS_PER_TARGET && starts.length > 0; tried++) {
      const start = drawFrom(starts, random);
      const problem = { board, robots: [start], goal: { cell: target, robot: runner } };
      const routes = soloRoutes(distances, 0, start);
      budget.spend(routes.length * 8);
      yield { problem, routes, moves: firstRoute(problem, routes) };
    }
    yield soloEffort(lanes.cells);
  }
}
