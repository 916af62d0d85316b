import { EACH_BYTE, least, leastBytes } from "./arithmetic.ts";
import { FAR, FARTHEST_IN_ROW, type Rook, soloDistances } from "./distances.ts";
import { type Lanes, reverse } from "./lanes.ts";
import type { Rows } from "./rows.ts";
import type { Bound } from "./state.ts";

/** Bounds are bytes, so a larger one is cut to this. */
const HIGHEST_BOUND = FARTHEST_IN_ROW;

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
  /** For each cell of the runner, once `rowOf` has made it: the bound for each cell of the helper. */
  rows: Uint8Array = new Uint8Array(0);
  /** The length of a row, which has room for a missing helper. */
  readonly stride: number;
  /** The bytes that the rows take. */
  bytes = 0;
  readonly #rook: Rook;
  readonly #memory: () => Rows;
  readonly #isMade: Uint8Array;
  /** The cells from which the runner can finish alone. */
  readonly #stops: number[] = [];
  /** The rows, four cells to a word. */
  #words: Int32Array = new Int32Array(0);
  #movesLeft = 0;

  constructor(lanes: Lanes, rook: Rook, memory: () => Rows, goal: number) {
    const { cells } = lanes;
    this.lanes = lanes;
    this.#rook = rook;
    this.#memory = memory;
    this.solo = soloDistances(lanes, goal);
    this.direct = rook.measure(goal);
    this.stride = rook.stride;
    this.#isMade = new Uint8Array(cells);
    for (let cell = 0; cell < cells; cell++) if (this.solo[cell] !== FAR) this.#stops.push(cell);
    // The best posts then tend to come first, and leave nothing for the rest to lower.
    this.#stops.sort((a, b) => this.solo[a] - this.solo[b]);
  }

  allow(movesLeft: number): void {
    this.#movesLeft = Math.min(movesLeft, HIGHEST_BOUND);
  }

  admits(runner: number, a: number, b: number, c: number, d: number): number {
    const isMade = this.#isMade[runner] === 1;
    if (!isMade && Math.min(this.direct[runner], HIGHEST_BOUND) > this.#movesLeft) return 0;
    const row = this.rowOf(runner);
    const { rows } = this;
    const tooMany = this.#movesLeft + 1;
    return (rows[row + a] - tooMany | rows[row + b] - tooMany | rows[row + c] - tooMany |
      rows[row + d] - tooMany) >>> 31;
  }

  /** Where a runner's row starts. It is made when first needed, so a short search pays for few. */
  rowOf(runner: number): number {
    if (this.#isMade[runner] === 0) this.#makeRow(runner);
    return runner * this.stride;
  }

  #makeRow(runner: number): void {
    const { cells, steps, ends } = this.lanes;
    const { stride, solo } = this;
    const rook = this.#rook;
    if (this.rows.length === 0) ({ bytes: this.rows, words: this.#words } = this.#memory().helper);
    const { rows } = this;
    const row = runner * stride;
    const fromRunner = rook.rowOf(runner);
    const moves = rook.rows;
    const alone = Math.min(solo[runner], HIGHEST_BOUND);
    rows.fill(alone, row, row + cells);
    for (const stop of this.#stops) {
      if (solo[stop] >= alone) break;
      const soonest = moves[fromRunner + stop] + solo[stop];
      for (let direction = 0; direction < 4; direction++) {
        if (ends[stop * 4 + direction] === stop) continue;
        const step = steps[direction];
        const post = stop + step;
        if (soonest >= rows[row + post]) continue;
        let approach = FAR;
        for (let cell = ends[stop * 4 + reverse(direction)]; cell !== stop; cell += step) {
          approach = least(approach, moves[fromRunner + cell]);
        }
        const cost = approach + 1 + solo[stop];
        if (cost < rows[row + post]) this.#lower(row, post, cost);
      }
    }
    rows[row + cells] = HIGHEST_BOUND;
    this.#isMade[runner] = 1;
    this.bytes += stride;
  }

  /** Lowers each bound in a row to `cost` plus the helper's rook distance to the post. */
  #lower(row: number, post: number, cost: number): void {
    const from = this.#rook.rowOf(post) >> 2;
    const toPost = this.#rook.words;
    const words = this.#words;
    const first = row >> 2;
    const costs = Math.imul(cost, EACH_BYTE);
    for (let word = 0; word < this.stride >> 2; word++) {
      words[first + word] = leastBytes(words[first + word], toPost[from + word] + costs | 0);
    }
  }
}
