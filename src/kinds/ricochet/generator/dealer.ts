import { positionOf } from "../../../grid/position.ts";
import type { MoveRange, RicochetPuzzle } from "../model.ts";
import { ANY_ROBOT } from "../rules.ts";
import { type Budget, countedBudget } from "../search/budget.ts";
import { withKey } from "../solve.ts";
import type { Attempt, Deal, Order } from "./deal.ts";
import { soloAttempts } from "./solo.ts";
import { searchEffort, teamAttempts } from "./team.ts";

const MOST_WORK = 70_000_000;

/** The work that one puzzle may take: well under a minute's. */
export function dealingBudget(): Budget {
  return countedBudget(MOST_WORK);
}

/** The effort to spend on an aim before settling for a wider one. */
export function patienceFor(robots: number, aim: MoveRange): number {
  return robots === 1 ? 1024 : 2048 + 8 * searchEffort(robots, aim.min);
}

/** Tries each target of an order in turn, with several starting places. */
export function attemptsAt(order: Order): Iterable<Attempt> {
  return order.robots === 1 ? soloAttempts(order) : teamAttempts(order);
}

/** A board with the robots and target of a deal, and its key. */
export function dealtPuzzle(
  frame: Omit<RicochetPuzzle, "robots" | "target">,
  names: readonly string[],
  { problem: { board, robots, goal }, moves }: Deal,
): RicochetPuzzle {
  return withKey({
    ...frame,
    robots: robots.map((cell, robot) => ({ name: names[robot], ...positionOf(board, cell) })),
    target: {
      ...positionOf(board, goal.cell),
      ...(goal.robot !== ANY_ROBOT && { robot: names[goal.robot] }),
    },
  }, moves);
}
