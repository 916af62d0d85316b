// A fact about one tile, as one integer: the cell, then five bits of claim. Claims 0 to 7 are the
// bits of `CERTAIN`: a wire on one side, or none. A claim of 16 or more lists the turns to keep.
import { ALL_SIDES } from "../../../grid/direction.ts";
import { SHAPE_BITS, TURN_BITS, turnsWith } from "./turns.ts";

const CLAIM_BITS = 31;
const KEEP = 16;

/** The fact that a tile takes one of these turns. */
export function keepFact(cell: number, turns: number): number {
  return cell << 5 | KEEP | turns & TURN_BITS;
}

/** What a tile's `CERTAIN` bits tell the neighbour across one link, if they cover that side. */
export function sideFact(links: Int32Array, link: number, certain: number): number {
  const place = link & 3;
  return links[link] << 5 | certain >> (place + 2) & 4 | place ^ 2;
}

/** The tile that a fact is about. */
export function cellOf(fact: number): number {
  return fact >> 5;
}

/** The bit of `CERTAIN` that a fact states, or 0 if it lists turns. */
export function certainBy(fact: number): number {
  return 1 << (fact & CLAIM_BITS) & 0xff;
}

const ALLOWED = new Uint8Array(16 << 5).map((_, index) => {
  const turns = cellOf(index) << 4 | TURN_BITS, certain = certainBy(index);
  if (certain === 0) return turns & (SHAPE_BITS | index);
  return turnsWith(turns, certain & ALL_SIDES, certain >> 4);
});

/** Those of a tile's turns that agree with a fact about it. */
export function narrow(turns: number, fact: number): number {
  return turns & ALLOWED[turns >> 4 << 5 | fact & CLAIM_BITS];
}
