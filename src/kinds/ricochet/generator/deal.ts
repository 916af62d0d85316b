import type { Random } from "../../../core/random.ts";
import type { MoveRange } from "../model.ts";
import type { Board, Problem } from "../rules.ts";
import type { Budget } from "../search/budget.ts";
import type { Routes } from "../search/routes.ts";

// What a seed gives must outlive this solver. So every choice made in dealing rests on facts about
// the puzzle, such as its fewest moves, and never on how much work it took to find them. The work
// budget can only end the whole job: a faster solver may succeed where this one gives up, but
// cannot make a different puzzle.

/** A request for places for the robots and the target. */
export interface Order {
  readonly board: Board;
  /** How many robots there are. */
  readonly robots: number;
  /** The index of the robot that must arrive, or `ANY_ROBOT`. */
  readonly runner: number;
  /** The cells to try as the target, in order. */
  readonly targets: Iterable<number>;
  /** The lengths to aim for. */
  readonly aim: MoveRange;
  readonly random: Random;
  readonly budget: Budget;
}

/** A solved puzzle on the board of an order. */
export interface Deal {
  readonly problem: Problem;
  readonly moves: readonly number[];
  readonly routes: Routes;
}

/**
 * What a dealer yields: a deal that is on the aim, or else the effort that it has spent. Effort is
 * a formula for the cost of a search, in units of a very small one, and never a measurement.
 */
export type Attempt = Deal | number;
