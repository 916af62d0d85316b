// A state is a position as the search sees it: the cell of the runner, which is the robot bound for
// the target, and the cells of four helpers in rising order. Helpers are interchangeable, so
// sorting them makes up to 24 positions one state. A missing helper stands just past the last cell.
//
// Under the must-turn rule it also holds the axes that the runner still owes a move along.
//
// A state packs into two 32-bit words, each with two helpers and part of the runner. Every helper
// but the first is beyond cell 0, and is stored less one so that a missing one fits. A record is
// those two words and a third, the note, which is not part of the state's identity.

/** The words in a record. */
export const RECORD = 3;
/** The place of the note in a record. */
export const NOTE = 2;

/** The helpers that a state has room for. */
export const HELPERS = 4;

const HELPER_BITS = 12;
const HELPER_MASK = (1 << HELPER_BITS) - 1;
const RUNNER_SHIFT = 2 * HELPER_BITS;
const RUNNER_BITS = 32 - RUNNER_SHIFT;
const OWED_SHIFT = 30;

/**
 * A lower bound on the moves that a position still needs, asked as a yes or no. Besides never
 * overestimating, it is consistent: if it admits a position with some moves left, it admits any
 * position one move earlier with one more.
 */
export interface Bound {
  /** Sets the moves left for the questions that follow. */
  allow(movesLeft: number): void;
  /** 0 if a runner and four helpers on these cells cannot win in the moves left, or else 1. */
  admits(runner: number, a: number, b: number, c: number, d: number): number;
}

/** Writes a state at `words[at]` and the word after. The helpers must be in rising order. */
export function pack(
  words: Int32Array,
  at: number,
  runner: number,
  a: number,
  b: number,
  c: number,
  d: number,
  owed: number,
): void {
  words[at] = a | b - 1 << HELPER_BITS | runner << RUNNER_SHIFT;
  words[at + 1] = c - 1 | d - 1 << HELPER_BITS | (runner >> RUNNER_BITS) << RUNNER_SHIFT |
    owed << OWED_SHIFT;
}

/** Reads the state at `words[at]` into five cells: the runner's, then the helpers'. Returns what is owed. */
export function unpack(words: Int32Array, at: number, cells: Int32Array): number {
  const low = words[at];
  const high = words[at + 1];
  cells[0] = low >>> RUNNER_SHIFT | (high >> RUNNER_SHIFT & 15) << RUNNER_BITS;
  cells[1] = low & HELPER_MASK;
  cells[2] = (low >> HELPER_BITS & HELPER_MASK) + 1;
  cells[3] = (high & HELPER_MASK) + 1;
  cells[4] = (high >> HELPER_BITS & HELPER_MASK) + 1;
  return high >>> OWED_SHIFT;
}

/** Writes the state of robots on a board of `cells` cells, when the one at index `runner` runs. */
export function packRobots(
  words: Int32Array,
  robots: readonly number[],
  runner: number,
  owed: number,
  cells: number,
): void {
  const sorted = [cells, cells, cells, cells];
  for (let robot = 0, count = 0; robot < robots.length; robot++) {
    if (robot === runner) continue;
    let place = count++;
    for (; place > 0 && sorted[place - 1] > robots[robot]; place--) {
      sorted[place] = sorted[place - 1];
    }
    sorted[place] = robots[robot];
  }
  pack(words, 0, robots[runner], sorted[0], sorted[1], sorted[2], sorted[3], owed);
}
