import { isWon, type Problem, slide } from "../rules.ts";
import { type Budget, BudgetSpent } from "./budget.ts";
import { SIDES } from "./moves.ts";

/** How a search ended. */
export type Outcome =
  | { readonly status: "solved"; readonly moves: readonly number[] }
  | { readonly status: "unsolvable"; readonly reason: string }
  | { readonly status: "unknown"; readonly moreThan: number; readonly limit: string };

/** Finds the first of the shortest solutions. */
export function findShortest({ board, robots, goal }: Problem, budget: Budget): Outcome {
  if (isWon(goal, robots)) return { status: "solved", moves: [] };
  const seen = new Set([robots.join()]);
  let layer = [{ robots, moves: [] as number[] }], depth = 0;
  try {
    for (; layer.length > 0; depth++) {
      const next: typeof layer = [];
      for (const from of layer) {
        budget.spend(1);
        budget.hold(seen.size * 200);
        for (let move = 0; move < robots.length * 4; move++) {
          const to = from.robots.with(
            move >> 2,
            slide(board, from.robots, move >> 2, SIDES[move & 3]),
          );
          if (seen.has(to.join())) continue;
          seen.add(to.join());
          if (isWon(goal, to)) return { status: "solved", moves: [...from.moves, move] };
          next.push({ robots: to, moves: [...from.moves, move] });
        }
      }
      layer = next;
    }
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
    return { status: "unknown", moreThan: depth, limit: error.message };
  }
  return { status: "unsolvable", reason: "no position that the robots can reach wins" };
}
