import { type HelperBound, HIGHEST_BOUND } from "./helper_bound.ts";
import { firstHelper, HELPERS, pack, runnerOf, secondHelper } from "./state.ts";

/** The most states that one call expands. */
export const BATCH = 128;

const children = new Int32Array(BATCH * (HELPERS + 1) * 4 * 2);
const stops = new Int32Array(4);

/** The lesser of two cells or bounds. A branch here would be mispredicted half the time. */
function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

/** Makes the states one move on from others, leaving out those that the bound rules out. */
export class Expander {
  /** The states made by the last call, in the first `length` words. */
  readonly children: Int32Array = children;
  length = 0;
  /** Whether a child has had its runner on the goal. */
  hasWon = false;
  /** Whether a child has been left out. */
  hasPruned = false;
  readonly #bound: HelperBound;
  readonly #ends: Int32Array;
  readonly #width: number;
  readonly #cells: number;
  #movesLeft = 0;

  constructor(bound: HelperBound) {
    this.#bound = bound;
    this.#ends = bound.lanes.ends;
    this.#width = bound.lanes.steps[2];
    this.#cells = bound.lanes.cells;
  }

  /** Expands states `from` up to `to`, keeping children that may win in `movesLeft` more moves. */
  expand(words: Int32Array, from: number, to: number, movesLeft: number): void {
    this.length = 0;
    this.#movesLeft = Math.min(movesLeft, HIGHEST_BOUND);
    const cells = this.#cells;
    for (let index = from; index < to; index++) {
      const low = words[index * 2], high = words[index * 2 + 1];
      const runner = runnerOf(low, high);
      const a = firstHelper(low), b = secondHelper(low);
      const c = firstHelper(high), d = secondHelper(high);
      const row = this.#bound.row(runner);
      this.#moveRunner(runner, a, b, c, d);
      this.#moveHelper(a, runner, b, c, d, row);
      if (b < cells) this.#moveHelper(b, runner, a, c, d, row);
      if (c < cells) this.#moveHelper(c, runner, a, b, d, row);
      if (d < cells) this.#moveHelper(d, runner, a, b, c, row);
    }
  }

  #moveRunner(runner: number, a: number, b: number, c: number, d: number): void {
    const bound = this.#bound, movesLeft = this.#movesLeft;
    this.#slide(runner, a, b, c, d);
    for (let direction = 0; direction < 4; direction++) {
      const stop = stops[direction];
      if (stop === runner) continue;
      const row = bound.row(stop);
      if (least(least(row[a], row[b]), least(row[c], row[d])) > movesLeft) {
        this.hasPruned = true;
        continue;
      }
      if (stop === bound.goal) this.hasWon = true;
      pack(children, this.length, stop, a, b, c, d);
      this.length += 2;
    }
  }

  /** `a`, `b` and `c` are the other helpers, in rising order. */
  #moveHelper(mover: number, runner: number, a: number, b: number, c: number, row: Uint8Array) {
    const movesLeft = this.#movesLeft;
    const others = least(row[a], least(row[b], row[c]));
    // One move lowers a helper's bound by one at most.
    if (least(others, row[mover] - 1) > movesLeft) {
      this.hasPruned = true;
      return;
    }
    this.#slide(mover, runner, a, b, c);
    for (let direction = 0; direction < 4; direction++) {
      const stop = stops[direction];
      if (stop === mover) continue;
      if (least(others, row[stop]) > movesLeft) {
        this.hasPruned = true;
        continue;
      }
      // Insertion into the order: each place keeps the lesser cell and passes on the greater.
      const first = least(a, stop), afterFirst = a + stop - first;
      const second = least(b, afterFirst), afterSecond = b + afterFirst - second;
      const third = least(c, afterSecond), fourth = c + afterSecond - third;
      pack(children, this.length, runner, first, second, third, fourth);
      this.length += 2;
    }
  }

  /** Sets `stops` to where a robot on `cell` comes to rest in each direction. */
  #slide(cell: number, a: number, b: number, c: number, d: number): void {
    const ends = this.#ends;
    stops[0] = ends[cell * 4];
    stops[1] = ends[cell * 4 + 1];
    stops[2] = ends[cell * 4 + 2];
    stops[3] = ends[cell * 4 + 3];
    this.#stopAt(cell, a);
    this.#stopAt(cell, b);
    this.#stopAt(cell, c);
    this.#stopAt(cell, d);
  }

  #stopAt(cell: number, other: number): void {
    if (other === this.#cells) return;
    const ends = this.#ends;
    if (ends[cell * 4] === ends[other * 4]) {
      if (other < cell) stops[0] = Math.max(stops[0], other + this.#width);
      else stops[2] = Math.min(stops[2], other - this.#width);
    } else if (ends[cell * 4 + 1] === ends[other * 4 + 1]) {
      if (other < cell) stops[3] = Math.max(stops[3], other + 1);
      else stops[1] = Math.min(stops[1], other - 1);
    }
  }
}
