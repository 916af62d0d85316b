import type { Position } from "../grid/position.ts";
import { prefersStillness } from "./dom.ts";

/** A movement that starts now. It is over at once for a player who asked for reduced motion. */
export class Motion {
  readonly #start = performance.now();
  readonly #duration: number;

  constructor(milliseconds: number) {
    this.#duration = prefersStillness() ? 0 : milliseconds;
  }

  /** The share of the way still to go: from 1, slowing down to exactly 0. */
  remaining(): number {
    const elapsed = performance.now() - this.#start;
    return elapsed >= this.#duration ? 0 : (1 - elapsed / this.#duration) ** 2;
  }
}

/** The place, in fractions of a cell, that lies `share` of the way from one position to another. */
export function between(from: Position, to: Position, share: number): Position {
  return {
    row: from.row + (to.row - from.row) * share,
    col: from.col + (to.col - from.col) * share,
  };
}
