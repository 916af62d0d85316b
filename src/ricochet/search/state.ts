// A state is a position as the search sees it: the cell of the runner, which is the robot bound for
// the target, and the cells of four helpers in rising order. Helpers are interchangeable, so
// sorting them makes up to 24 positions one state. A missing helper stands just past the last cell.
//
// A state packs into two 32-bit words, each with two helpers and half of the runner.

/** The helpers that a state has room for. */
export const HELPERS = 4;

const HELPER_BITS = 13;
const HELPER_MASK = (1 << HELPER_BITS) - 1;
const RUNNER_SHIFT = 2 * HELPER_BITS;
const RUNNER_BITS = 32 - RUNNER_SHIFT;

/** Writes a state at `words[at]` and the word after. The helpers must be in rising order. */
export function pack(
  words: Int32Array,
  at: number,
  runner: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  words[at] = a | b << HELPER_BITS | runner << RUNNER_SHIFT;
  words[at + 1] = c | d << HELPER_BITS | (runner >> RUNNER_BITS) << RUNNER_SHIFT;
}

/** The runner of a state. */
export function runnerOf(low: number, high: number): number {
  return low >>> RUNNER_SHIFT | (high >>> RUNNER_SHIFT) << RUNNER_BITS;
}

/** The first of the two helpers in a word. */
export function firstHelper(word: number): number {
  return word & HELPER_MASK;
}

/** The second of the two helpers in a word. */
export function secondHelper(word: number): number {
  return (word >> HELPER_BITS) & HELPER_MASK;
}

const sorted = new Int32Array(HELPERS);

/** Writes the state of robots on a board of `cells` cells, when the one at index `runner` runs. */
export function packRobots(
  words: Int32Array,
  robots: readonly number[],
  runner: number,
  cells: number,
): void {
  for (let place = 0; place < HELPERS; place++) sorted[place] = cells;
  for (let robot = 0, count = 0; robot < robots.length; robot++) {
    if (robot === runner) continue;
    let place = count++;
    for (; place > 0 && sorted[place - 1] > robots[robot]; place--) {
      sorted[place] = sorted[place - 1];
    }
    sorted[place] = robots[robot];
  }
  pack(words, 0, robots[runner], sorted[0], sorted[1], sorted[2], sorted[3]);
}

/** The cells of a state's robots, the runner's first. */
export function robotsOf(low: number, high: number, cells: number): number[] {
  const helpers = [firstHelper(low), secondHelper(low), firstHelper(high), secondHelper(high)];
  return [runnerOf(low, high), ...helpers.filter((cell) => cell < cells)];
}
