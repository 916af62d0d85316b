import type { Bound } from "./bounds.ts";
import { COLUMN_BITS, type Lanes, ROW_BITS } from "./lanes.ts";
import { DOWN, LEFT, RIGHT, UP } from "./moves.ts";
import { HELPERS, NOTE, pack, RECORD, unpack } from "./state.ts";

// The search spends its time here. Most choices go either way at random, and a mispredicted branch
// costs as much as fifty instructions, so they are made by arithmetic on sets of moves: a set has
// bit `robot * 4 + direction` for each move, where robot 0 is the runner.
//
// The note of a state not yet visited is the move that led to it. After that it is the set of its
// moves that are still waiting for a higher limit.

/** The most states that one call visits. */
export const BATCH = 64;
/** The note of a state that no move led to. */
export const NO_MOVE = -1;

const CELL_BITS = 12;
const CELL_MASK = (1 << CELL_BITS) - 1;
const ALL_WAYS = 0b1111;
const SIDEWAYS = 1 << RIGHT | 1 << LEFT;

/** The records made by the last call. */
export const children: Int32Array = new Int32Array(BATCH * (HELPERS + 1) * 4 * RECORD);
/** The cells of the state being visited. */
const cells = new Int32Array(HELPERS + 1);
/** Where each of its moves ends. */
const stops = new Int32Array((HELPERS + 1) * 4);

function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** Makes the states one move on from others, as far as a bound admits them. */
export class Expander {
  /** How many records the last call made. */
  count = 0;
  readonly #ends: Int32Array;
  readonly #marks: Int32Array;
  readonly #width: number;
  readonly #robots: number;

  constructor({ ends, marks, steps }: Lanes, robots: number) {
    this.#ends = ends;
    this.#marks = marks;
    this.#width = steps[DOWN];
    this.#robots = robots;
  }

  /** Visits states `from` up to `to`, and says whether any has moves still waiting. */
  visit(records: Int32Array, from: number, to: number, isFirst: boolean, bound: Bound): boolean {
    let waiting = 0, count = 0;
    for (let at = from * RECORD; at < to * RECORD; at += RECORD) {
      const note = records[at + NOTE];
      if (!isFirst && note === 0) continue;
      unpack(records, at, cells);
      this.#slideAll();
      const moves = isFirst ? this.#worthwhileAfter(note) : note;
      let admitted = admittedOf(moves, bound);
      waiting |= records[at + NOTE] = moves ^ admitted;
      while (admitted !== 0) {
        const move = highestBit(admitted);
        admitted ^= 1 << move;
        writeChild(count++ * RECORD, move);
      }
    }
    this.count = count;
    return waiting !== 0;
  }

  /** Fills `stops`: each move goes to the end of its lane, unless another robot is in the lane. */
  #slideAll(): void {
    const ends = this.#ends, width = this.#width;
    for (let robot = 0; robot < this.#robots; robot++) {
      const cell = cells[robot];
      const top = stops[robot * 4 + UP] = ends[cell * 4 + UP];
      const right = stops[robot * 4 + RIGHT] = ends[cell * 4 + RIGHT];
      stops[robot * 4 + DOWN] = ends[cell * 4 + DOWN];
      stops[robot * 4 + LEFT] = ends[cell * 4 + LEFT];
      for (let other = 0; other < robot; other++) {
        if (ends[cells[other] * 4 + UP] === top) meet(robot, other, DOWN, UP, width);
        else if (ends[cells[other] * 4 + RIGHT] === right) meet(robot, other, RIGHT, LEFT, 1);
      }
    }
  }

  /**
   * The legal moves, less two kinds that no state needs in order to be reached by a shortest way.
   *
   * A robot that slides along the lane it has just slid along could have got there in one move.
   *
   * Two moves commute when neither starts or ends in the other's lane. Order moves by the mover's
   * cell, the runner's first, and skip one that commutes with the last move and comes before it.
   * Of all the moves that end a shortest way to a state, the latest in that order is never skipped:
   * swapping the two would give a shortest way that ends with a later one still.
   */
  #worthwhileAfter(note: number): number {
    const marks = this.#marks;
    let lastFrom = -1, lastTo = -1, lastLane = -1, lastCells = -1, turns = ALL_WAYS;
    if (note !== NO_MOVE) {
      lastFrom = note & CELL_MASK;
      lastTo = note >> CELL_BITS & CELL_MASK;
      lastLane = marks[lastFrom] & marks[lastTo];
      lastCells = marks[lastFrom] | marks[lastTo];
      turns = SIDEWAYS >> (note >> 2 * CELL_BITS & 1);
      // Nothing comes before a move of the runner.
      lastFrom |= 0 - +(lastTo === cells[0]);
    }
    let moves = 0;
    for (let robot = 0; robot < this.#robots; robot++) {
      const cell = cells[robot], mark = marks[cell];
      // A move that does not come before the last is kept, as if the last lane were everywhere.
      const lane = lastLane | (lastFrom - (robot === 0 ? 0 : cell + 1)) >> 31;
      const inColumn = mark & (lane | lastCells & COLUMN_BITS);
      const inRow = mark & (lane | lastCells & ROW_BITS);
      const ways = isKept(cell, stops[robot * 4 + UP], inColumn, lane, marks) << UP |
        isKept(cell, stops[robot * 4 + RIGHT], inRow, lane, marks) << RIGHT |
        isKept(cell, stops[robot * 4 + DOWN], inColumn, lane, marks) << DOWN |
        isKept(cell, stops[robot * 4 + LEFT], inRow, lane, marks) << LEFT;
      moves |= (ways & (turns | ALL_WAYS * +(cell !== lastTo))) << robot * 4;
    }
    return moves;
  }
}

/** 1 if a move goes somewhere, and either has a `clash` with the last or ends in its `lane`. */
function isKept(from: number, to: number, clash: number, lane: number, marks: Int32Array): number {
  return +(to !== from) & +((clash | marks[to] & lane) !== 0);
}

/** Stops two robots in one lane short of each other. `forward` leads to higher cells. */
function meet(one: number, other: number, forward: number, back: number, step: number): void {
  const behind = other + (one - other) * +(cells[one] < cells[other]), ahead = one + other - behind;
  stops[behind * 4 + forward] = least(stops[behind * 4 + forward], cells[ahead] - step);
  stops[ahead * 4 + back] = Math.max(stops[ahead * 4 + back], cells[behind] + step);
}

function admittedOf(moves: number, bound: Bound): number {
  let admitted = 0;
  while (moves !== 0) {
    const move = highestBit(moves), robot = move >> 2, from = cells[robot];
    moves ^= 1 << move;
    cells[robot] = stops[move];
    admitted |= bound.admits(cells[0], cells[1], cells[2], cells[3], cells[4]) << move;
    cells[robot] = from;
  }
  return admitted;
}

function writeChild(at: number, move: number): void {
  const robot = move >> 2, from = cells[robot], to = stops[move];
  // One helper is taken out and sorted back in: the mover, or the first if the runner moves.
  const ifRunner = (robot - 1) >> 31;
  const runner = cells[0] + (to - from & ifRunner), loose = to + (cells[1] - to & ifRunner);
  const a = cells[1 + +(robot <= 1)], b = cells[2 + +(robot <= 2)], c = cells[3 + +(robot <= 3)];
  // Each place keeps the lesser cell and passes on the greater.
  const first = least(a, loose), afterFirst = a + loose - first;
  const second = least(b, afterFirst), afterSecond = b + afterFirst - second;
  const third = least(c, afterSecond), fourth = c + afterSecond - third;
  pack(children, at, runner, first, second, third, fourth);
  children[at + NOTE] = from | to << CELL_BITS | move << 2 * CELL_BITS;
}
