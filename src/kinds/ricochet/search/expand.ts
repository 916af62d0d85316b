import { greatest, highestBit, least } from "./arithmetic.ts";
import * as directions from "./lanes.ts";
import type { Lanes } from "./lanes.ts";
import * as state from "./state.ts";
import type { Bound } from "./state.ts";

// V8 folds a module's private constants into the code, but loads shared ones at each use.
const { NORTH, EAST, SOUTH, WEST } = directions;
const { HELPERS, NOTE, RECORD, pack, unpack } = state;

// This is the second writing of the rule of sliding. `slide` in rules.ts walks cell by cell, while
// the search, which spends its time here, looks up where each lane ends. A test holds it to `slide`.
//
// Choices are made by arithmetic on sets of moves. A set has bit `robot * 4 + direction` for each
// move, where robot 0 is the runner.
//
// The note of a state not yet visited is the move that led to it. After that it is the set of its
// moves that are still waiting for a higher limit.

/** The most states that one call visits. */
export const BATCH = 64;
/** The note of a state that no move led to. */
export const NO_MOVE = -1;

const CELL_BITS = 12;
const CELL_MASK = (1 << CELL_BITS) - 1;
/** Where a note says which of the axes that the runner owed its move was along. */
const PAID_SHIFT = 29;
const VERTICAL = directions.axisOf(NORTH);
const HORIZONTAL = directions.axisOf(EAST);
// The two halves of a cell's lane ids.
const IN_COLUMN = 0xffff;
const IN_ROW = ~IN_COLUMN;
const ALL_WAYS = 0b1111;
const ALL_MOVES = -1;
const UPRIGHT = 1 << NORTH | 1 << SOUTH;
const SIDEWAYS = 1 << EAST | 1 << WEST;

/** Makes the states one move on from others, as far as a bound admits them. */
export class Expander {
  /** The records made by the last call, and how many. */
  readonly children: Int32Array = new Int32Array(BATCH * (HELPERS + 1) * 4 * RECORD);
  count = 0;
  /** The cells of the state being visited. */
  readonly #cells = new Int32Array(HELPERS + 1);
  /** Where each of its moves ends. */
  readonly #stops = new Int32Array((HELPERS + 1) * 4);
  #ends: Int32Array = new Int32Array(0);
  #laneIds: Int32Array = new Int32Array(0);
  #width = 0;
  #robots = 0;

  /** Sets the board and the number of robots for the visits that follow. */
  prepare({ ends, ids, steps }: Lanes, robots: number): void {
    this.#ends = ends;
    this.#laneIds = ids;
    this.#width = steps[SOUTH];
    this.#robots = robots;
  }

  /** Visits states `from` up to `to`, and says whether any has moves still waiting. */
  visit(
    records: Int32Array,
    from: number,
    to: number,
    isFirst: boolean,
    bound: Bound,
    movesLeft: number,
  ): boolean {
    const cells = this.#cells;
    const stops = this.#stops;
    const { children } = this;
    let waiting = 0;
    let count = 0;
    for (let at = from * RECORD; at < to * RECORD; at += RECORD) {
      const note = records[at + NOTE];
      if (!isFirst && note === 0) continue;
      const owed = unpack(records, at, cells);
      this.#slideAll(cells, stops);
      const moves = isFirst ? this.#worthwhileAfter(note, cells, stops) : note;
      let admitted = admittedOf(
        cells,
        stops,
        owed === 0 ? moves : moves & payable(owed, movesLeft),
        bound,
      );
      waiting |= records[at + NOTE] = moves ^ admitted;
      while (admitted !== 0) {
        const move = highestBit(admitted);
        admitted ^= 1 << move;
        writeChild(cells, stops, owed, move, children, count++ * RECORD);
      }
    }
    this.count = count;
    return waiting !== 0;
  }

  /** Fills `stops`: each move goes to the end of its lane, unless another robot is in the lane. */
  #slideAll(cells: Int32Array, stops: Int32Array): void {
    const ends = this.#ends;
    // Bit `(robot - 1) * 8 + other * 2` for two robots in a column's lane, the next for a row's.
    let meetings = 0;
    for (let robot = 0; robot < this.#robots; robot++) {
      const from = cells[robot] << 2;
      const to = robot << 2;
      const top = stops[to | NORTH] = ends[from | NORTH];
      const right = stops[to | EAST] = ends[from | EAST];
      stops[to | SOUTH] = ends[from | SOUTH];
      stops[to | WEST] = ends[from | WEST];
      for (let other = 0; other < robot; other++) {
        const shared = +(stops[other << 2 | NORTH] === top) |
          +(stops[other << 2 | EAST] === right) << 1;
        meetings |= shared << (robot - 1) * 8 + other * 2;
      }
    }
    while (meetings !== 0) {
      const bit = highestBit(meetings);
      const isInRow = bit & 1;
      meetings ^= 1 << bit;
      const step = this.#width + (1 - this.#width) * isInRow;
      meet(cells, stops, (bit >> 3) + 1, bit >> 1 & 3, SOUTH + (EAST - SOUTH) * isInRow, step);
    }
  }

  /**
   * The legal moves, less two kinds that no state needs in order to be reached by a shortest way.
   *
   * A robot that slides along the lane it has just slid along could have got there in one move, or
   * in none. The exception is a runner that needed the first move for the must-turn rule.
   *
   * Two moves commute when neither starts or ends in the other's lane. Order moves by the mover's
   * cell, the runner's first, and skip one that commutes with the last move and comes before it.
   * Of all the moves that end a shortest way to a state, the latest in that order is never skipped:
   * swapping the two would give a shortest way that ends with a later one still.
   */
  #worthwhileAfter(note: number, cells: Int32Array, stops: Int32Array): number {
    const ids = this.#laneIds;
    let lastFrom = -1;
    let lastTo = -1;
    let fromId = 0;
    let toId = 0;
    let lastAxis = 0;
    let turns = ALL_WAYS;
    if (note !== NO_MOVE) {
      const wasSideways = note >> 2 * CELL_BITS & 1;
      lastFrom = note & CELL_MASK;
      lastTo = note >> CELL_BITS & CELL_MASK;
      fromId = ids[lastFrom];
      toId = ids[lastTo];
      lastAxis = IN_COLUMN << 16 * wasSideways;
      turns = note >> PAID_SHIFT === 0 ? SIDEWAYS >> wasSideways : ALL_WAYS;
      // Nothing comes before a move of the runner.
      lastFrom |= 0 - +(lastTo === cells[0]);
    }
    let moves = 0;
    for (let robot = 0; robot < this.#robots; robot++) {
      const cell = cells[robot];
      const id = ids[cell];
      const up = stops[robot * 4 + NORTH];
      const right = stops[robot * 4 + EAST];
      const down = stops[robot * 4 + SOUTH];
      const left = stops[robot * 4 + WEST];
      const legal = +(up !== cell) << NORTH | +(right !== cell) << EAST |
        +(down !== cell) << SOUTH |
        +(left !== cell) << WEST;
      const isLater = +(lastFrom < (robot === 0 ? 0 : cell + 1));
      const kept = ALL_WAYS * (isLater | shareLane(id, toId, lastAxis)) |
        UPRIGHT * (shareLane(id, fromId, IN_COLUMN) | shareLane(id, toId, IN_COLUMN)) |
        SIDEWAYS * (shareLane(id, fromId, IN_ROW) | shareLane(id, toId, IN_ROW)) |
        shareLane(ids[up], toId, lastAxis) << NORTH |
        shareLane(ids[right], toId, lastAxis) << EAST |
        shareLane(ids[down], toId, lastAxis) << SOUTH |
        shareLane(ids[left], toId, lastAxis) << WEST;
      moves |= (legal & kept & (turns | ALL_WAYS * +(cell !== lastTo))) << robot * 4;
    }
    return moves;
  }
}

/** 1 if two cells, given by the ids of their lanes, are in one lane along the axis. */
function shareLane(one: number, other: number, axis: number): number {
  return +(((one ^ other) & axis) === 0);
}

/** Stops two robots in one lane short of each other. `forward` leads to higher cells. */
function meet(
  cells: Int32Array,
  stops: Int32Array,
  one: number,
  other: number,
  forward: number,
  step: number,
): void {
  const behind = other + (one - other) * +(cells[one] < cells[other]);
  const ahead = one + other - behind;
  const towards = behind * 4 + forward;
  const back = ahead * 4 + directions.reverse(forward);
  stops[towards] = least(stops[towards], cells[ahead] - step);
  stops[back] = greatest(stops[back], cells[behind] + step);
}

/** The moves after which the runner can still move along the axes that it owes. */
function payable(owed: number, movesLeft: number): number {
  const debts = owed === VERTICAL || owed === HORIZONTAL ? 1 : 2;
  if (debts !== movesLeft + 1) return debts <= movesLeft ? ALL_MOVES : 0;
  return (owed & VERTICAL ? UPRIGHT : 0) | (owed & HORIZONTAL ? SIDEWAYS : 0);
}

function admittedOf(cells: Int32Array, stops: Int32Array, moves: number, bound: Bound): number {
  let admitted = 0;
  while (moves !== 0) {
    const move = highestBit(moves);
    const robot = move >> 2;
    const from = cells[robot];
    moves ^= 1 << move;
    cells[robot] = stops[move];
    admitted |= bound.admits(cells[0], cells[1], cells[2], cells[3], cells[4]) << move;
    cells[robot] = from;
  }
  return admitted;
}

function writeChild(
  cells: Int32Array,
  stops: Int32Array,
  owed: number,
  move: number,
  children: Int32Array,
  at: number,
): void {
  const robot = move >> 2;
  const from = cells[robot];
  const to = stops[move];
  // One helper is taken out and sorted back in: the mover, or the first if the runner moves.
  const ifRunner = (robot - 1) >> 31;
  const runner = cells[0] + (to - from & ifRunner);
  const loose = to + (cells[1] - to & ifRunner);
  const a = cells[1 + +(robot <= 1)];
  const b = cells[2 + +(robot <= 2)];
  const c = cells[3 + +(robot <= 3)];
  // Each place keeps the lesser cell and passes on the greater.
  const first = least(a, loose);
  const afterFirst = a + loose - first;
  const second = least(b, afterFirst);
  const afterSecond = b + afterFirst - second;
  const third = least(c, afterSecond);
  const fourth = c + afterSecond - third;
  const paid = owed & VERTICAL << (move & 1) & ifRunner;
  pack(children, at, runner, first, second, third, fourth, owed ^ paid);
  children[at + NOTE] = from | to << CELL_BITS | move << 2 * CELL_BITS | paid << PAID_SHIFT;
}

/** An expander, for a workspace to keep. */
export function createExpander(): Expander {
  return new Expander();
}
