import type { Budget } from "./budget.ts";
import { HelperBound } from "./helper_bound.ts";
import type { Lanes } from "./lanes.ts";
import { SecondHelperBound } from "./second_helper_bound.ts";
import type { Bound } from "./state.ts";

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
