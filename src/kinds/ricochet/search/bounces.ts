import { bytesUpTo, EACH_BYTE, highestBit } from "./arithmetic.ts";
import type { Size } from "../../../grid/position.ts";
import type { HelperBound } from "./helper_bound.ts";
import { reverse } from "./lanes.ts";
import { NEVER, type Trips } from "./trips.ts";

// A bounce is a move that another robot stops. Its cost is all the moves that its two robots make
// from their last bounces up to it. It is kept as one word: from the lowest bit, the cells where it
// leaves the first robot and the second, whether the second is the one that moves, its cost, and
// its rank. That is the cost, plus the rook distance to the target if the first is the runner.

export const CELL_BITS = 10;
export const CELL_MASK = (1 << CELL_BITS) - 1;
export const SECOND_MOVES = 1 << 20;
export const COST_SHIFT = 21;
export const COST_MASK = 31;
export const RANK_SHIFT = 26;
/** The highest rank that a list can hold. One more ends the list. */
export const MOST_MOVES = 30;

/** Each sweep asks for one rank more, so a list is made this much longer than it need be. */
const RANKS_AHEAD = 2;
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
  /** The places in it that have been written, which are few beside its size. */
  readonly #written: number[] = [];
  /** For each post, a byte for each direction: the rook distance left to a runner that it stops. */
  readonly #afterStop: Int32Array;
  /** The same for a runner that is on the post, and for a bounce that it has no part in. */
  readonly #afterPost: Int32Array;
  readonly #zeros: Int32Array;
  readonly #posts: Int32Array;
  readonly #unsorted: Int32Array;
  readonly #places = new Int32Array(MOST_MOVES + 2);

  constructor({ width, height }: Size) {
    const cells = this.#cells = width * height;
    this.#starts = new Int32Array(Bounces.bytesFor(cells) / 4);
    this.#afterStop = new Int32Array(cells);
    this.#afterPost = new Int32Array(cells);
    this.#zeros = new Int32Array(cells);
    this.#posts = new Int32Array(cells);
    this.#unsorted = new Int32Array(cells * 8);
  }

  /** Turns to a board and its target. The lists are kept for as long as those stay the same. */
  prepare(trips: Trips, bound: HelperBound): void {
    if (bound === this.#bound) return;
    this.#trips = trips;
    this.#bound = bound;
    this.#used = 0;
    for (const slot of this.#written.splice(0)) this.#starts[slot] = 0;
    const { cells, ends, steps } = trips.lanes;
    const afterStop = this.#afterStop.fill(0);
    for (let post = 0; post < cells; post++) {
      this.#afterPost[post] = Math.min(bound.direct[post], NEVER) * EACH_BYTE;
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
   * Where in `words` a list starts that is complete up to `rank`. The helper bound has a row for
   * each cell that it takes the runner to. `hasRunner` is 1 if the first
   * robot is the runner. `isCouple` says that the last bounce of each was with the other.
   */
  listFor(
    first: number,
    second: number,
    hasRunner: number,
    isCouple: boolean,
    rank: number,
  ): number {
    const cells = this.#cells;
    const apart = second - first;
    const pair = isCouple
      ? cells * cells + first * 4 + (apart > 0 ? 2 : 0) + (apart * apart === 1 ? 1 : 0)
      : first * cells + second;
    const slot = pair * 2 + hasRunner;
    const start = this.#starts[slot];
    if (start !== 0 && this.words[start - 1] >= rank) return start;
    if (start === 0) this.#written.push(slot);
    return this.#starts[slot] = this.#make(
      first,
      second,
      hasRunner,
      isCouple,
      Math.min(rank + RANKS_AHEAD, MOST_MOVES),
    );
  }

  #make(first: number, second: number, hasRunner: number, isCouple: boolean, most: number): number {
    let count = this.#find(
      first,
      second,
      0,
      hasRunner ? this.#afterStop : this.#zeros,
      isCouple,
      most,
      0,
    );
    count = this.#find(
      second,
      first,
      SECOND_MOVES,
      hasRunner ? this.#afterPost : this.#zeros,
      isCouple,
      most,
      count,
    );
    if (hasRunner) {
      for (let i = 0; i < count; i++) this.#bound.rowOf(this.#unsorted[i] & CELL_MASK);
    }
    return this.#store(count, most);
  }

  /**
   * Adds to the `count` words of `#unsorted` the bounces of one robot off another, up to a rank.
   * `afters` has what a rank adds to a cost, and `role` is for the words. Returns the new count.
   */
  #find(
    mover: number,
    blocker: number,
    role: number,
    afters: Int32Array,
    isCouple: boolean,
    most: number,
    count: number,
  ): number {
    const trips = this.#trips;
    const { moves, stops, bounces, lanes: { steps } } = trips;
    const moverRow = trips.rowOf(mover);
    const blockerRow = trips.rowOf(blocker);
    const end = blockerRow + trips.stopCounts[blocker];
    const posts = this.#posts;
    const found = this.#unsorted;
    // Most posts are out of reach. Sifting them without a branch is faster than asking of each.
    let sifted = 0;
    for (let at = blockerRow; at < end; at++) {
      const post = stops[at];
      const movesLeft = most - moves[blockerRow + post];
      if (movesLeft <= 0) break;
      posts[sifted] = post;
      sifted += +(bytesUpTo(movesLeft, bounces[moverRow + post] + afters[post] | 0) !== 0);
    }
    for (let i = 0; i < sifted; i++) {
      const post = posts[i];
      const toPost = moves[blockerRow + post];
      const costs = isCouple && toPost === 0
        ? trips.bouncesAround(mover, post)
        : bounces[moverRow + post];
      const ranks = costs + afters[post] | 0;
      for (let ways = bytesUpTo(most - toPost, ranks); ways !== 0;) {
        const bit = highestBit(ways);
        const shift = bit - 7;
        const stop = post - steps[bit >> 3];
        ways ^= 1 << bit;
        found[count++] = (role ? post | stop << CELL_BITS : stop | post << CELL_BITS) | role |
          toPost + (costs >> shift & 255) << COST_SHIFT |
          toPost + (ranks >> shift & 255) << RANK_SHIFT;
      }
    }
    return count;
  }

  /** Sorts what was found into a new list. */
  #store(count: number, most: number): number {
    const start = this.#used + 1;
    const found = this.#unsorted;
    const places = this.#places;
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
