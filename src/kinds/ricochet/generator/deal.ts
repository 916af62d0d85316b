import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { positionOf } from "../../../grid/position.ts";
import { measuresOf, withKey } from "../key.ts";
import { GRADE_MOVES, type MoveRange, type RicochetPuzzle } from "../model.ts";
import { ANY_ROBOT } from "../rules.ts";
import { countedBudget } from "../search/budget.ts";
import { fewestMovers, rivalRoute } from "../search/routes.ts";
import type { Candidate, Deal, Dealer, Wish } from "./order.ts";
import { soloAttempts } from "./solo.ts";
import { searchEffort, teamAttempts } from "./teams.ts";

/** The work that one puzzle may take. It may never fall, as a stored recipe may need it all. */
const MOST_WORK = 70_000_000;

/** A climb soon gets as far as it will, so it gives up earlier, unless its searches are long. */
function mostWork({ decoys, assists, aim }: Wish): number {
  if (decoys) return 12_000_000;
  return assists && aim.min < GRADE_MOVES.expert.min ? 18_000_000 : MOST_WORK;
}

/** A dealer with the work that a puzzle may take, given the first wish for it. */
export function createDealer(random: Random, workspace: Workspace, wish?: Wish): Dealer {
  return { random, budget: countedBudget(wish ? mostWork(wish) : MOST_WORK), workspace };
}

/** The effort to spend on an aim before settling for a wider one. */
export function patienceFor(robots: number, aim: MoveRange): number {
  return robots === 1 ? 1024 : 2048 + 8 * searchEffort(robots, aim.min);
}

/** The first deal that meets a wish and suits the caller, with its board, unless patience runs out. */
export function firstDeal<Tried extends Candidate>(
  candidates: Iterable<Tried>,
  wish: Wish,
  dealer: Dealer,
  patience: number,
  suits: (deal: Deal) => boolean = () => true,
): [Deal, Tried] | undefined {
  for (const candidate of candidates) {
    patience -= candidate.effort ?? 0;
    const order = { ...dealer, ...wish, ...candidate };
    for (const attempt of wish.robots === 1 ? soloAttempts(order) : teamAttempts(order)) {
      if (typeof attempt === "number") {
        patience -= attempt;
        if (patience <= 0) return undefined;
      } else if (suits(attempt) && meets(attempt, wish)) return [attempt, candidate];
    }
  }
  return undefined;
}

/** Whether a deal on the aim has all else that is wished for. */
function meets({ problem, routes, moves }: Deal, { movers = 1, unique }: Wish): boolean {
  return (movers === 1 || fewestMovers(problem, routes, moves) >= movers) &&
    !(unique && rivalRoute(problem, routes, moves));
}

/** A board with the robots and target of a deal, and its key. */
export function dealtPuzzle(
  frame: Omit<RicochetPuzzle, "robots" | "target">,
  names: readonly string[],
  { problem, routes, moves }: Deal,
): RicochetPuzzle {
  const { board, robots, goal } = problem;
  return withKey(
    {
      ...frame,
      robots: robots.map((cell, robot) => ({ name: names[robot], ...positionOf(board, cell) })),
      target: {
        ...positionOf(board, goal.cell),
        ...(goal.robot !== ANY_ROBOT && { robot: names[goal.robot] }),
      },
    },
    moves,
    measuresOf(problem, { routes, moves }, frame.version),
  );
}
