import { BudgetSpent } from "../search/budget.ts";
import { Bounds } from "../search/bounds.ts";
import { createLanes } from "../search/lanes.ts";
import { findShortestWithin } from "../search/shortest.ts";
import { drawFrom, freeCells } from "./boards.ts";
import type { Attempt, Order } from "./deal.ts";

/** Deals for several robots. */
export function* teamAttempts(order: Order): Generator<Attempt, void> {
  const { board, runner, targets, aim, random, budget } = order;
  const lanes = createLanes(board), free = freeCells(board);
  for (const target of targets) {
    const bound = new Bounds(lanes, target);
    const goal = { cell: target, robot: runner };
    const places = free.filter((cell) => cell !== target);
    let robots = Array.from({ length: order.robots }, () => drawFrom(places, random));
    let best = robots, longest = 0;
    for (let tries = 3; tries > 0; tries--) {
      const problem = { board, robots, goal };
      budget.spend(lanes.cells);
      const outcome = findShortestWithin(problem, aim.max, budget, bound);
      if (outcome.status === "unknown") throw new BudgetSpent(outcome.limit);
      const length = outcome.status === "solved" ? outcome.moves.length : aim.max;
      const effort = 1 + 2 ** Math.max(length - 10, 0);
      yield outcome.status === "solved" ? { deal: { problem, ...outcome }, effort } : { effort };
      if (outcome.status === "solved" && length >= longest) {
        if (length > longest) tries = length;
        [best, longest] = [robots, length];
      }
      const cell = random.pick(free);
      if (cell !== target && !best.includes(cell)) {
        robots = best.with(random.below(best.length), cell);
      }
    }
  }
}
