import { EACH_BYTE, highestBit, TOP_BITS } from "./arithmetic.ts";
import type { Size } from "../../../grid/position.ts";
import type { HelperBound } from "./helper_bound.ts";
import { reverse } from "./lanes.ts";
import { NEVER, type Trips } from "./trips.ts";

// A bounce is a move that another robot stops. Its cost is all the moves that its two robots make
// from their last bounces up to it. It is kept as one word: from the lowest bit, the cells where it
// leaves the first robot and the second, whether the second is the one that moves, its cost, and
// its rank. That is the cost, plus the rook distance to the target if the first is the runner.

export const CELL_BITS = 10, CELL_MASK = (1 << CELL_BITS) - 1;
export const SECOND_MOVES = 1 << 20;
export const COST_SHIFT = 21, COST_MASK = 31, RANK_SHIFT = 26;
/** The highest rank that a list can hold. One more ends the list. */
export const MOST_MOVES = 30;

const FIRST_WORDS = 1 << 20;

/** For any two cells, the bounces that two robots on them can make next, by rising rank. */
export class Bounces {
  /** The bytes that it takes before any list is made. */
  static bytesFor(cells: number): number {
    return (cells + 4) * cells * 8;
  }

  /** All the lists, each after a word that says up to which rank it is complete. */
  words: Int32Array = new Int32Array(FIRST_WORDS);
  #used = 0;
  #trips!: Trips;
  #bound!: HelperBound;
  readonly #cells: number;
  /** Where each list starts, or 0. */
  readonly #starts: Int32Array;
  /** For each post, a byte for each direction: the rook distance left to a runner that it stops. */
  readonly #afterStop: Int32Array;
  readonly #unsorted: Int32Array;
  readonly #places = new Int32Array(MOST_MOVES + 2);

  constructor({ width, height }: Size) {
    const cells = this.#cells = width * height;
    this.#starts = new Int32Array(Bounces.bytesFor(cells) / 4);
    this.#afterStop = new Int32Array(cells);
    this.#unsorted = new Int32Array(cells * 8);
  }

  /** Turns to a board and its target. The lists are kept for as long as those stay the same. */
  prepare(trips: Trips, bound: HelperBound): void {
    if (bound === this.#bound) return;
    this.#trips = trips;
    this.#bound = bound;
    this.#used = 0;
    this.#starts.fill(0);
    const { cells, ends, steps } = trips.lanes, afterStop = this.#afterStop.fill(0);
    for (let post = 0; post < cells; post++) {
      for (let direction = 0; direction < 4; direction++) {
        if (ends[post * 4 + reverse(direction)] === post) continue;
        afterStop[post] |= Math.min(bound.direct[post - steps[direction]], NEVER) << direction * 8;
      }
    }
  }

  get bytes(): number {
    return this.#starts.byteLength + this.#used * 4;
  }

  /**
   * Where in `words` a list starts that is complete up to `rank`. `hasRunner` is 1 if the first
   * robot is the runner. `isTouching` says that the last bounce of all was between these two.
   */
  listFor(
    first: number,
    second: number,
    hasRunner: number,
    isTouching: boolean,
    rank: number,
  ): number {
    const cells = this.#cells, apart = second - first;
    const pair = isTouching
      ? cells * cells + first * 4 + (apart > 0 ? 2 : 0) + (apart * apart === 1 ? 1 : 0)
      : first * cells + second;
    const slot = pair * 2 + hasRunner, start = this.#starts[slot];
    if (start !== 0 && this.words[start - 1] >= rank) return start;
    // The next sweep will ask for one more.
    const most = Math.min(rank + 1, MOST_MOVES);
    return this.#starts[slot] = this.#store(
      this.#find(first, second, hasRunner, isTouching, most),
      most,
    );
  }

  /** Fills `#unsorted` with the bounces up to a rank, and counts them. */
  #find(
    first: number,
    second: number,
    hasRunner: number,
    isTouching: boolean,
    most: number,
  ): number {
    const trips = this.#trips,
      afterStop = this.#afterStop,
      { moves, stops, bounces, lanes: { steps } } = trips;
    const bound = this.#bound, { direct } = bound, found = this.#unsorted;
    const firstRow = trips.rowOf(first), secondRow = trips.rowOf(second);
    let count = 0;
    for (let role = 0; role <= SECOND_MOVES; role += SECOND_MOVES) {
      const blockerRow = role ? firstRow : secondRow, moverRow = role ? secondRow : firstRow;
      const furthest = most - Math.max(role ? 1 : direct[first] * hasRunner, 1);
      const end = blockerRow + trips.stopCounts[role ? first : second];
      for (let at = blockerRow; at < end; at++) {
        const post = stops[at], toPost = moves[blockerRow + post];
        if (toPost > furthest) break;
        const costs = isTouching && toPost === 0
          ? trips.bouncesAround(role ? second : first, post)
          : bounces[moverRow + post];
        // A byte keeps its top bit if the rank in it is within what is left.
        const after = hasRunner === 0
          ? 0
          : role
          ? Math.imul(Math.min(direct[post], NEVER), EACH_BYTE)
          : afterStop[post];
        const ranks = costs + after | 0;
        let ways = Math.imul(most - toPost + 128, EACH_BYTE) - ranks & TOP_BITS;
        while (ways !== 0) {
          const bit = highestBit(ways), direction = bit >> 3;
          ways ^= 1 << bit;
          const stop = post - steps[direction], cost = toPost + (costs >> direction * 8 & 255);
          const one = role ? post : stop, rank = toPost + (ranks >> direction * 8 & 255);
          if (hasRunner) bound.rowOf(one);
          found[count++] = one | post + stop - one << CELL_BITS | role | cost << COST_SHIFT |
            rank << RANK_SHIFT;
        }
      }
    }
    return count;
  }

  /** Sorts what was found into a new list. */
  #store(count: number, most: number): number {
    const start = this.#used + 1, found = this.#unsorted, places = this.#places;
    this.#used = start + count + 1;
    if (this.#used > this.words.length) {
      const old = this.words;
      this.words = new Int32Array(this.#used * 8);
      this.words.set(old);
    }
    const { words } = this;
    for (let rank = 0; rank <= most; rank++) places[rank + 1] = 0;
    for (let i = 0; i < count; i++) places[(found[i] >> RANK_SHIFT) + 1]++;
    places[0] = start;
    for (let rank = 0; rank < most; rank++) places[rank + 1] += places[rank];
    for (let i = 0; i < count; i++) words[places[found[i] >> RANK_SHIFT]++] = found[i];
    words[start - 1] = most;
    words[start + count] = MOST_MOVES + 1 << RANK_SHIFT;
    return start;
  }
}
