import type { Budget } from "./budget.ts";
import { BATCH, Expander } from "./expand.ts";
import type { HelperBound } from "./helper_bound.ts";
import { packRobots } from "./state.ts";
import { StateTable } from "./table.ts";

/** States in layers by their distance from the start. Every shortest solution runs through them. */
export interface Layers {
  readonly table: StateTable;
  /** The number of the first state in each layer, and then the size of the table. */
  readonly starts: readonly number[];
}

/** A sweep that finds fewer than this many times the states of the last was mostly wasted. */
const WORTHWHILE_GROWTH = 1.5;

/**
 * Breadth-first iterative deepening. Each sweep is a breadth-first search that leaves out the
 * states which, by the bounds, cannot win within a limit. Any sweep whose limit is high enough
 * meets the goal first at its true distance, so the limit may rise by any step.
 */
export class Deepening {
  /** No solution has this many moves or fewer. */
  moreThan = 0;
  /** Whether every state that the robots can reach has been seen. */
  isExhausted = false;
  readonly #bound: HelperBound;
  readonly #budget: Budget;
  readonly #table: StateTable;
  /** One state for each robot that may be the runner. */
  readonly #roots: readonly Int32Array[];

  /** `runners` holds the indexes of the robots that may take the target. None is on it. */
  constructor(
    bound: HelperBound,
    robots: readonly number[],
    runners: readonly number[],
    budget: Budget,
  ) {
    this.#bound = bound;
    this.#budget = budget;
    this.#table = new StateTable((bytes) => budget.hold(bytes + bound.bytes));
    this.#roots = runners.map((runner) => {
      const root = new Int32Array(2);
      packRobots(root, robots, runner, bound.lanes.cells);
      return root;
    });
    this.moreThan = Math.min(...runners.map((runner) => bound.direct[robots[runner]])) - 1;
  }

  /** The layers up to the first that wins, unless that takes more than `most` moves. */
  run(most: number): Layers | undefined {
    for (let step = 1; this.moreThan < most && !this.isExhausted;) {
      const before = this.#table.size;
      const layers = this.#sweep(Math.min(this.moreThan + step, most));
      if (layers) return layers;
      step = this.#table.size < before * WORTHWHILE_GROWTH && this.moreThan > 12 ? step * 2 : 1;
    }
    return undefined;
  }

  #sweep(limit: number): Layers | undefined {
    const table = this.#table, expander = new Expander(this.#bound);
    table.clear();
    for (const root of this.#roots) table.addAll(root, 2);
    const starts = [0, table.size];
    for (let depth = 0; starts[depth] < table.size; depth++) {
      const end = table.size;
      for (let from = starts[depth]; from < end; from += BATCH) {
        const to = Math.min(from + BATCH, end);
        this.#budget.spend(to - from);
        expander.expand(table.words, from, to, expander.hasWon ? 0 : limit - depth - 1);
        table.addAll(expander.children, expander.length);
      }
      starts.push(table.size);
      if (expander.hasWon) return { table, starts };
    }
    this.moreThan = limit;
    this.isExhausted = !expander.hasPruned;
    return undefined;
  }
}
