import type { Workspace } from "../../../core/workspace.ts";
import type { Bounds } from "./bounds.ts";
import { assertRoom, type Budget } from "./budget.ts";
import { BATCH, createExpander, type Expander, NO_MOVE } from "./expand.ts";
import { NOTE, packRobots, RECORD } from "./state.ts";
import { StateTable } from "./table.ts";

/** The states numbered `from` up to `to`, which are all as far from the start. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

/** A robot that may take the target. */
export interface Runner {
  /** Its index in the team, and among all the robots. */
  readonly member: number;
  readonly robot: number;
  /** The axes that it must still move along. */
  readonly owed: number;
}

interface OpenSpan extends Span {
  isVisited: boolean;
}

function createTable(): StateTable {
  return new StateTable();
}

/**
 * A* with partial expansion. The limit on a solution's length rises by one at a time. For each
 * limit a sweep goes outward from the start, and makes those waiting moves after which the bounds
 * admit a win within it. So no state is stored before it is needed, and no move is made twice.
 *
 * As the bounds are consistent, a state is first met at its true distance from the start. The last
 * sweep spans to its end, so the table holds every state of every shortest solution.
 */
export class Search {
  /** No solution has this many moves or fewer. */
  moreThan: number;
  readonly table: StateTable;
  /** For each distance from the start, its states. */
  readonly layers: Span[][] = [];
  /** For each distance, the spans that have moves waiting. */
  readonly #open: OpenSpan[][] = [];
  #openSpans = 0;
  /** No span nearer the start than this is open. */
  #nearestOpen = 0;
  readonly #bounds: Bounds;
  readonly #budget: Budget;
  readonly #expander: Expander;

  /** `robots` is the team, which has not won yet. */
  constructor(
    bounds: Bounds,
    robots: readonly number[],
    runners: readonly Runner[],
    budget: Budget,
    workspace: Workspace,
  ) {
    const { lanes, direct } = bounds.helper;
    this.#bounds = bounds;
    this.#budget = budget;
    this.table = workspace.keep(createTable);
    this.table.clear();
    this.#expander = workspace.keep(createExpander);
    this.#expander.prepare(lanes, robots.length);
    this.moreThan = Math.max(
      Math.min(...runners.map(({ member }) => direct[robots[member]])) - 1,
      0,
    );
    // Where any robot will do, the search has a start for each choice of runner.
    const start = new Int32Array(RECORD);
    start[NOTE] = NO_MOVE;
    for (const { member, owed } of runners) {
      packRobots(start, robots, member, owed, lanes.cells);
      this.table.addAll(start, 1);
    }
    this.#addSpan(0, 0);
  }

  /** Whether every state that the robots can reach has been seen. */
  get isExhausted(): boolean {
    return this.#openSpans === 0;
  }

  /**
   * The fewest moves that win, unless that is more than `most` or nothing wins. It pauses after a sweep that
   * leaves more than `mostStates`, and may be run again.
   */
  run(most: number, mostStates: number = Infinity): number | undefined {
    while (this.moreThan < most && !this.isExhausted && this.table.size <= mostStates) {
      const limit = this.moreThan + 1;
      while (this.#open[this.#nearestOpen].length === 0) this.#nearestOpen++;
      for (let depth = this.#nearestOpen; depth < Math.min(limit, this.#open.length); depth++) {
        this.#advance(depth, limit - depth - 1);
      }
      // With no moves left, the bounds admit only states that have won.
      if (this.layers.length > limit) return limit;
      this.moreThan = limit;
      // One more sweep would not repay a stronger bound.
      if (limit + 1 < most && mostStates === Infinity) {
        this.#bounds.strengthen(this.table.size, this.#budget);
      }
    }
    return undefined;
  }

  /** Makes the moves from one layer that may lead to a win in `movesLeft` more. */
  #advance(depth: number, movesLeft: number): void {
    const bound = this.#bounds.allowing(movesLeft);
    const expander = this.#expander;
    const { table } = this;
    const budget = this.#budget;
    const spans = this.#open[depth];
    const first = table.size;
    let kept = 0;
    for (const span of spans) {
      let isWaiting = false;
      for (let from = span.from; from < span.to; from += BATCH) {
        const to = Math.min(from + BATCH, span.to);
        const bytes = this.#bounds.bytes;
        if (expander.visit(table.records, from, to, !span.isVisited, bound, movesLeft)) {
          isWaiting = true;
        }
        // Eight bytes of new bounds take about as long as one state.
        budget.spend(to - from + (this.#bounds.bytes - bytes >> 3));
        const states = table.size + expander.count;
        assertRoom(budget, table.bytesFor(states) + this.#bounds.bytes);
        table.reserve(states, budget);
        table.addAll(expander.children, expander.count);
      }
      span.isVisited = true;
      if (isWaiting) spans[kept++] = span;
    }
    this.#openSpans -= spans.length - kept;
    spans.length = kept;
    if (table.size > first) this.#addSpan(depth + 1, first);
  }

  #addSpan(depth: number, from: number): void {
    const span = { from, to: this.table.size, isVisited: false };
    (this.layers[depth] ??= []).push(span);
    (this.#open[depth] ??= []).push(span);
    this.#openSpans++;
  }
}
