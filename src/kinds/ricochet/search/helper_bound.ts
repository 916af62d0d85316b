import { least } from "./arithmetic.ts";
import { FAR, Rook, soloDistances } from "./distances.ts";
import { type Lanes, reverse } from "./lanes.ts";
import type { Bound } from "./state.ts";

/** Bounds are bytes, so a larger one is cut to this. */
const HIGHEST_BOUND = 255;

/**
 * A lower bound on the moves left, from the cells of the runner and one helper. The bound of a
 * position is the least over its helpers.
 *
 * It never overestimates. Either no robot stops the runner from here on, and it needs its solo
 * distance. Or some helper stops it for the last time: then the runner makes at least its rook
 * distance to get to that slide, the slide, and its solo distance from the stop, while that helper
 * makes at least its rook distance to the cell behind the stop. No move is counted twice, and the
 * bound is the cheapest of all these cases.
 */
export class HelperBound implements Bound {
  readonly lanes: Lanes;
  readonly solo: Int32Array;
  /** Rook distances to the goal: a weaker bound, which needs no row. */
  readonly direct: Int32Array;
  /** The bytes that the rows take. */
  bytes = 0;
  readonly #rook: Rook;
  readonly #rows: (Uint8Array | undefined)[];
  /** The cells from which the runner can finish alone. */
  readonly #stops: number[] = [];
  readonly #fromRunner: Int32Array;
  readonly #costs: Int32Array;
  #movesLeft = 0;

  constructor(lanes: Lanes, goal: number) {
    const { cells } = lanes;
    this.lanes = lanes;
    this.#rook = new Rook(lanes);
    this.solo = soloDistances(lanes, goal);
    this.direct = this.#rook.measure(goal, new Int32Array(cells));
    this.#rows = new Array(cells).fill(undefined);
    this.#fromRunner = new Int32Array(cells);
    this.#costs = new Int32Array(cells);
    for (let cell = 0; cell < cells; cell++) if (this.solo[cell] !== FAR) this.#stops.push(cell);
  }

  allow(movesLeft: number): void {
    this.#movesLeft = Math.min(movesLeft, HIGHEST_BOUND);
  }

  admits(runner: number, a: number, b: number, c: number, d: number): number {
    let row = this.#rows[runner];
    if (row === undefined) {
      // A row is made when first needed, so a short search pays for few.
      if (Math.min(this.direct[runner], HIGHEST_BOUND) > this.#movesLeft) return 0;
      row = this.#rows[runner] = this.#makeRow(runner);
    }
    const tooMany = this.#movesLeft + 1;
    return (row[a] - tooMany | row[b] - tooMany | row[c] - tooMany | row[d] - tooMany) >>> 31;
  }

  /** The bound for each cell of the helper, and for a missing one. */
  #makeRow(runner: number): Uint8Array {
    const { cells, steps, ends } = this.lanes;
    const fromRunner = this.#rook.measure(runner, this.#fromRunner);
    const alone = Math.min(this.solo[runner], HIGHEST_BOUND);
    const costs = this.#costs.fill(alone);
    const posts: number[] = [];
    let cheapest = alone;
    for (const stop of this.#stops) {
      const soonest = fromRunner[stop] + this.solo[stop];
      for (let direction = 0; direction < 4; direction++) {
        if (ends[stop * 4 + direction] === stop) continue;
        const step = steps[direction], post = stop + step;
        if (soonest >= costs[post]) continue;
        let approach = FAR;
        for (let cell = ends[stop * 4 + reverse(direction)]; cell !== stop; cell += step) {
          approach = least(approach, fromRunner[cell]);
        }
        const cost = approach + 1 + this.solo[stop];
        if (cost >= costs[post]) continue;
        if (costs[post] === alone) posts.push(post);
        costs[post] = cost;
        cheapest = Math.min(cheapest, cost);
      }
    }
    this.#rook.spread(costs, posts, cheapest);
    const row = new Uint8Array(cells + 1);
    row.set(costs);
    row[cells] = HIGHEST_BOUND;
    this.bytes += row.length;
    return row;
  }
}
