import type { Budget } from "./budget.ts";
import { HelperBound } from "./helper_bound.ts";
import type { Lanes } from "./lanes.ts";
import { SecondHelperBound } from "./second_helper_bound.ts";

/**
 * A lower bound on the moves that a position still needs, asked as a yes or no. Besides never
 * overestimating, it is consistent: if it admits a position with some moves left, it admits any
 * position one move earlier with one more.
 */
export interface Bound {
  /** Sets the moves left for the questions that follow. */
  allow(movesLeft: number): void;
  /** 0 if a runner and four helpers on these cells cannot win in the moves left, or else 1. */
  admits(runner: number, a: number, b: number, c: number, d: number): number;
}

/** The bounds for one goal on one board. The stronger is built only once a search can repay it. */
export class Bounds {
  readonly helper: HelperBound;
  #secondHelper?: SecondHelperBound;

  constructor(lanes: Lanes, goal: number) {
    this.helper = new HelperBound(lanes, goal);
  }

  /** The bytes that the tables take. */
  get bytes(): number {
    return this.helper.bytes + (this.#secondHelper?.bytes ?? 0);
  }

  /** Builds what a search that holds this many states is likely to repay. Call it between sweeps. */
  strengthen(states: number, budget: Budget): void {
    const { lanes, solo } = this.helper;
    if (this.#secondHelper || states < SecondHelperBound.work(lanes)) return;
    if (SecondHelperBound.mostBytes(lanes) > budget.bytes / 4) return;
    this.#secondHelper = new SecondHelperBound(lanes, solo, budget);
  }

  /** The strongest bound at hand, ready for questions about this many moves left. */
  allowing(movesLeft: number): Bound {
    const bound = this.#secondHelper?.covers(movesLeft) ? this.#secondHelper : this.helper;
    bound.allow(movesLeft);
    return bound;
  }
}
