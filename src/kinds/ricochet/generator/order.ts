import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import type { MoveRange } from "../model.ts";
import type { Board, Problem } from "../rules.ts";
import type { Budget } from "../search/budget.ts";
import type { Routes } from "../search/routes.ts";

// What a seed gives must outlive this solver. So every choice made in dealing rests on facts about
// the puzzle, such as its fewest moves, and never on how much work it took to find them. The work
// budget can only end the whole job: a faster solver may succeed where this one gives up, but
// cannot make a different puzzle.

/** What all the deals for one puzzle draw on. */
export interface Dealer {
  readonly random: Random;
  readonly budget: Budget;
  readonly workspace: Workspace;
}

/** What a deal must be like. */
export interface Wish {
  /** How many robots there are. */
  readonly robots: number;
  readonly mustTurn?: boolean;
  /** The lengths to aim for. */
  readonly aim: MoveRange;
  /** The fewest robots that every shortest solution must move. */
  readonly movers?: number;
  readonly unique?: boolean;
  /** The least of each that it must have. */
  readonly decoys?: number;
  readonly assists?: number;
}

/** A board to deal on. */
export interface Candidate {
  readonly board: Board;
  /** The index of the robot that must arrive, or `ANY_ROBOT`. */
  readonly runner: number;
  /** The cells to try as the target, in order. */
  readonly targets: Iterable<number>;
  /** The effort that went into making it. */
  readonly effort?: number;
}

/** A request for places for the robots and the target. */
export type Order = Dealer & Wish & Candidate;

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
