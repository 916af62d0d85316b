import * as arithmetic from "./arithmetic.ts";
import * as bounce from "./bounces.ts";
import { type Lanes, SOUTH } from "./lanes.ts";
import { HELPERS } from "./state.ts";

// As private constants these are folded into the code.
const { highestBit, least } = arithmetic;
const { CELL_MASK } = bounce;

// A scene is where the bounces of a sketch have left the robots, and which of them are in couples:
// two whose last bounce was the same one. It is a record of the state table, with the runner's cell
// and then the helpers in rising order, each as twice its cell, plus 1 if it is in a couple. There
// are at least two helpers. Its note is its distance from the start.

const COUPLE_BITS = HELPERS + 1;
const COUPLE_MASK = (1 << COUPLE_BITS) - 1;

/** Writes a scene from the runner's cell and the helpers' doubled cells, in any order. */
export function pack(
  words: Int32Array,
  at: number,
  runner: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const lowAB = least(a, b);
  const highAB = a + b - lowAB;
  const lowCD = least(c, d);
  const highCD = c + d - lowCD;
  const first = least(lowAB, lowCD);
  const one = lowAB + lowCD - first;
  const other = least(highAB, highCD);
  const fourth = highAB + highCD - other;
  const second = least(one, other);
  words[at] = runner | first << 10 | second << 21;
  words[at + 1] = one + other - second | fourth << 12;
}

/** Reads a scene into five cells. Returns a bit for each robot that is in a couple. */
export function unpack(words: Int32Array, at: number, cells: Int32Array): number {
  const low = words[at];
  const high = words[at + 1];
  cells[0] = low & CELL_MASK;
  cells[1] = low >> 11 & CELL_MASK;
  cells[2] = low >>> 22;
  cells[3] = high >> 1 & 2047;
  cells[4] = high >> 13;
  const helpers = low >> 9 & 2 | low >> 19 & 4 | high << 3 & 8 | high >> 8 & 16;
  return helpers | (helpers >> 1 ^ helpers >> 2 ^ helpers >> 3 ^ helpers >> 4) & 1;
}

/**
 * Up to two couples, each as a bit for both its robots, from a bit for every robot that is in one.
 * Where four stand so that it is not clear who belongs to whom, they count as in none.
 */
export function couplesAmong(robots: number, cells: ArrayLike<number>, lanes: Lanes): number {
  const first = robots & -robots;
  const rest = robots ^ first;
  if ((rest & rest - 1) === 0) return robots;
  let couples = 0;
  for (let others = rest; others !== 0; others &= others - 1) {
    const one = first | others & -others;
    const other = robots ^ one;
    if (!areSideBySide(one, cells, lanes) || !areSideBySide(other, cells, lanes)) continue;
    if (couples !== 0) return 0;
    couples = one | other << COUPLE_BITS;
  }
  return couples;
}

function areSideBySide(pair: number, cells: ArrayLike<number>, { steps }: Lanes): boolean {
  const apart = Math.abs(cells[highestBit(pair)] - cells[highestBit(pair & -pair)]);
  return apart === 1 || apart === steps[SOUTH];
}

export function isCouple(couples: number, pair: number): boolean {
  return (couples & COUPLE_MASK) === pair || couples >> COUPLE_BITS === pair;
}

/** The couple that a bounce between a pair leaves as it is, or 0. */
export function coupleApartFrom(couples: number, pair: number): number {
  if ((couples & pair) === 0) return couples & COUPLE_MASK;
  return (couples >> COUPLE_BITS & pair) === 0 ? couples >> COUPLE_BITS : 0;
}
