import { beyondOneBit } from "./arithmetic.ts";
import type { Budget } from "./budget.ts";
import { type Lanes, NORTH, reverse, SOUTH, WEST } from "./lanes.ts";
import type { Bound } from "./state.ts";

/** With more moves left than this, hardly any position can be ruled out. */
const MOST_MOVES = 12;
const EVERY_CELL = -1;
const NEVER = 255;

/** For each cell, a bit for its column and a bit for its row, each of 16. A missing helper has none. */
function marksOf({ cells, steps }: Lanes): Int32Array {
  const marks = new Int32Array(cells + 1);
  const width = steps[SOUTH];
  for (let cell = 0; cell < cells; cell++) {
    marks[cell] = 1 << cell % width % 16 | 0x10000 << Math.floor(cell / width) % 16;
  }
  return marks;
}

/**
 * A bound that goes one step further than the helper bound, and about halves the states searched.
 *
 * It never overestimates. Call the runner and the last helper to stop it the pair. Either no other
 * robot stops one of the pair from here on, and their moves are a legal game for two, whose length
 * is tabled exactly. Or a second helper, standing on some post, does so for the last time: before
 * that the pair make at least their rook distances, and after it they play a game for two. The
 * second helper's own moves come on top: none if it is on the post now, at least one if it shares
 * a row or column with the post, and otherwise at least two.
 *
 * Sets of posts are kept as unions of their marks, so a cell may be taken for a post when it is
 * none. That only admits more.
 */
export class SecondHelperBound implements Bound {
  /** About how many states could be searched in the time that the tables take to build. */
  static work({ cells }: Lanes): number {
    return cells * cells / 2;
  }

  static mostBytes({ cells }: Lanes): number {
    return (MOST_MOVES + 4) * cells * (cells + 1) * 4;
  }

  readonly bytes: number;
  readonly #lanes: Lanes;
  readonly #marks: Int32Array;
  /** A pair is `runner * stride + helper`, with room for a missing helper. */
  readonly #stride: number;
  /**
   * For each number of moves and each pair: the posts from which a second helper could complete a
   * win in so many. It is every cell where the pair need no help, or have two moves to spare.
   */
  readonly #posts: Int32Array[];
  /** Each cell's two lanes, known by their first cells. Those in rows are numbered after all those. */
  readonly #columnLane: Int32Array;
  readonly #rowLane: Int32Array;
  #onPost: Int32Array;
  #inLine: Int32Array;

  constructor(lanes: Lanes, solo: Int32Array, budget: Budget) {
    this.#lanes = lanes;
    this.#marks = marksOf(lanes);
    this.#stride = lanes.cells + 1;
    this.#columnLane = solo.map((_, cell) => lanes.ends[cell * 4 + NORTH]);
    this.#rowLane = solo.map((_, cell) => lanes.cells + lanes.ends[cell * 4 + WEST]);
    const pairs = lanes.cells * this.#stride;
    const posts: Int32Array[] = this.#posts = [new Int32Array(pairs), new Int32Array(pairs)];
    const games = new PairGames(lanes, this.#marks, solo, MOST_MOVES);
    const laneUnions = new Int32Array(pairs * 2);
    for (let moves = 1; moves < MOST_MOVES; moves++) {
      budget.spend(SecondHelperBound.work(lanes) / MOST_MOVES);
      posts.push(this.#afterRookMove(posts[moves], posts[moves - 1], laneUnions));
      games.stepBack(moves, posts[moves + 1]);
    }
    this.#admitUnaided(games.lengths, solo);
    this.#onPost = this.#inLine = posts[0];
    this.bytes = posts.length * pairs * 4;
  }

  /** Whether the tables answer for this many moves left. */
  covers(movesLeft: number): boolean {
    return movesLeft > 0 && movesLeft <= MOST_MOVES;
  }

  allow(movesLeft: number): void {
    this.#onPost = this.#posts[movesLeft];
    this.#inLine = this.#posts[movesLeft - 1];
  }

  admits(runner: number, a: number, b: number, c: number, d: number): number {
    const marks = this.#marks;
    const on = this.#onPost;
    const by = this.#inLine;
    const row = runner * this.#stride;
    const markA = marks[a];
    const markB = marks[b];
    const markC = marks[c];
    const markD = marks[d];
    const onA = on[row + a];
    const onB = on[row + b];
    const onC = on[row + c];
    const onD = on[row + d];
    const isOnPost = beyondOneBit(markA & (onB | onC | onD)) |
      beyondOneBit(markB & (onA | onC | onD)) |
      beyondOneBit(markC & (onA | onB | onD)) |
      beyondOneBit(markD & (onA | onB | onC));
    const isInLine = by[row + a] & (markB | markC | markD) | by[row + b] & (markA | markC | markD) |
      by[row + c] & (markA | markB | markD) | by[row + d] & (markA | markB | markC);
    // A lone helper has no second to stand on a post, so its pair is asked directly.
    return +((isOnPost | isInLine) !== 0) | +(onA === EVERY_CELL);
  }

  /** The posts for one move more than `last`, where that move is a rook's by one of the pair. */
  #afterRookMove(last: Int32Array, beforeLast: Int32Array, byRunner: Int32Array): Int32Array {
    const { cells } = this.#lanes;
    const stride = this.#stride;
    const columnLane = this.#columnLane;
    const rowLane = this.#rowLane;
    const next = new Int32Array(last.length);
    const byHelper = new Int32Array(cells * 2);
    byRunner.fill(0);
    for (let runner = 0; runner < cells; runner++) {
      const column = columnLane[runner] * stride;
      const row = rowLane[runner] * stride;
      for (let helper = 0, pair = runner * stride; helper < cells; helper++, pair++) {
        byRunner[column + helper] |= last[pair];
        byRunner[row + helper] |= last[pair];
      }
    }
    for (let runner = 0; runner < cells; runner++) {
      const column = columnLane[runner] * stride;
      const row = rowLane[runner] * stride;
      byHelper.fill(0);
      for (let helper = 0, pair = runner * stride; helper < cells; helper++, pair++) {
        byHelper[columnLane[helper]] |= last[pair];
        byHelper[rowLane[helper]] |= last[pair];
      }
      for (let helper = 0, pair = runner * stride; helper < cells; helper++, pair++) {
        next[pair] = byRunner[column + helper] | byRunner[row + helper] |
          byHelper[columnLane[helper]] | byHelper[rowLane[helper]] |
          EVERY_CELL + +(beforeLast[pair] === 0);
      }
    }
    return next;
  }

  /** Marks every cell for the pairs that need no second helper. */
  #admitUnaided(lengths: Uint8Array, solo: Int32Array): void {
    const { cells } = this.#lanes;
    for (let runner = 0; runner < cells; runner++) {
      for (let helper = 0, pair = runner * this.#stride; helper < cells; helper++, pair++) {
        for (let moves = Math.min(lengths[pair], solo[runner]); moves <= MOST_MOVES; moves++) {
          this.#posts[moves][pair] = EVERY_CELL;
        }
      }
    }
  }
}

/** A search backwards over the games for two in which the helper stops the runner at some point. */
class PairGames {
  /** For each pair, at `runner * (cells + 1) + helper`: the fewest moves found so far. */
  readonly lengths: Uint8Array;
  readonly #lanes: Lanes;
  readonly #marks: Int32Array;
  readonly #byLength: number[][];

  constructor(lanes: Lanes, marks: Int32Array, solo: Int32Array, longest: number) {
    this.#marks = marks;
    this.#byLength = Array.from({ length: longest + 1 }, () => []);
    const { cells, steps, ends } = this.#lanes = lanes;
    this.lengths = new Uint8Array(cells * (cells + 1)).fill(NEVER);
    for (let stop = 0; stop < cells; stop++) {
      if (solo[stop] >= longest) continue;
      for (let direction = 0; direction < 4; direction++) {
        if (ends[stop * 4 + direction] === stop) continue;
        const step = steps[direction];
        for (let from = ends[stop * 4 + reverse(direction)]; from !== stop; from += step) {
          this.#reach(from * (cells + 1) + stop + step, solo[stop] + 1);
        }
      }
    }
  }

  /**
   * Takes back one move from each game of this length. If neither a wall nor the other of the pair
   * can have ended the move, a second helper did, and the mark of its post is added to `posts`.
   */
  stepBack(length: number, posts: Int32Array): void {
    const stride = this.#lanes.cells + 1;
    for (const pair of this.#byLength[length]) {
      if (this.lengths[pair] !== length) continue;
      const helper = pair % stride;
      const runner = (pair - helper) / stride;
      this.#takeBack(pair, runner, helper, stride, posts);
      this.#takeBack(pair, helper, runner, 1, posts);
    }
  }

  /** `weight` is what the mover's cell is multiplied by in a pair. */
  #takeBack(pair: number, mover: number, other: number, weight: number, posts: Int32Array): void {
    const { steps, ends } = this.#lanes;
    const length = this.lengths[pair] + 1;
    for (let direction = 0; direction < 4; direction++) {
      const step = steps[direction];
      const farEnd = ends[mover * 4 + reverse(direction)];
      const isUnaided = ends[mover * 4 + direction] === mover || mover + step === other;
      for (let from = mover; from !== farEnd && from - step !== other;) {
        from -= step;
        const earlier = pair + (from - mover) * weight;
        if (isUnaided) this.#reach(earlier, length);
        else posts[earlier] |= this.#marks[mover + step];
      }
    }
  }

  #reach(pair: number, length: number): void {
    if (length >= this.lengths[pair]) return;
    this.lengths[pair] = length;
    this.#byLength[length].push(pair);
  }
}
