// Deals for one robot.
import { BOTH_AXES } from "../rules.ts";
import { FAR, soloDistanceOwing } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { decoysIn, Maze } from "../search/maze.ts";
import { firstRoute, soloRoutes } from "../search/routes.ts";
import { drawFrom } from "./boards.ts";
import type { Attempt, Order } from "./order.ts";

const STARTS_PER_TARGET = 8;

/** The effort of measuring every start. It is capped, so the largest boards get many tries too. */
export function soloEffort(cells: number): number {
  return Math.min(Math.max(cells, 64) / 1024, 16);
}

/** One search back from a target measures every start at once. */
export function* soloAttempts(order: Order): Generator<Attempt, void> {
  const { board, runner, mustTurn = false, targets, aim, decoys, random, budget } = order;
  const lanes = createLanes(board);
  const longest = Math.min(aim.max, FAR - 1);
  for (const target of targets) {
    budget.spend(4 + lanes.cells / 16);
    const maze = new Maze(lanes, target);
    const distances = maze.toTarget;
    const starts: number[] = [];
    for (let cell = 0; cell < lanes.cells; cell++) {
      const length = soloDistanceOwing(lanes, distances, cell, mustTurn ? BOTH_AXES : 0);
      if (length >= aim.min && length <= longest && cell !== target) starts.push(cell);
    }
    for (let tried = 0; tried < STARTS_PER_TARGET && starts.length > 0;) {
      const start = drawFrom(starts, random);
      if (decoys && decoysIn(maze.turningsFrom(start, budget)) < decoys) continue;
      tried++;
      const problem = {
        board,
        robots: [start],
        goal: { cell: target, robot: runner, mustTurn },
      };
      const routes = soloRoutes(problem, 0, lanes, distances);
      budget.spend(routes.length * 8);
      yield { problem, routes, moves: firstRoute(problem, routes) };
    }
    yield soloEffort(lanes.cells);
  }
}
