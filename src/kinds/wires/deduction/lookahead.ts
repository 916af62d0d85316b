import type { Deduction } from "./deduction.ts";
import { cellOf } from "./facts.ts";
import { isSettled, unsettledCells } from "./turns.ts";

/** One turn of one tile. */
export interface Supposition {
  readonly cell: number;
  readonly turn: number;
}

/**
 * The hard rule: suppose one turn of one tile, follow the other rules, and strike it if they
 * contradict. Tiles are tried in reading order, round and round, each time from the last strike.
 */
export class Lookahead {
  readonly #known: Deduction;
  readonly #cells: readonly number[];
  readonly #onSuppose: () => void;
  #next = 0;
  /** Turns that follow from a supposition that held. Until more is known, they would hold too. */
  readonly #cleared: Uint8Array;
  readonly #clearedCells: number[] = [];

  /** The rules must be at rest. `onSuppose` may throw, to end a long search. */
  constructor(known: Deduction, onSuppose: () => void = () => {}) {
    this.#known = known;
    this.#cells = unsettledCells(known.turns);
    this.#onSuppose = onSuppose;
    this.#cleared = new Uint8Array(known.turns.length);
  }

  /** The next turn that leads to a contradiction and is accepted, if there is any. */
  findRefuted(accept?: (refuted: Supposition) => boolean): Supposition | undefined {
    const { turns } = this.#known, cells = this.#cells;
    while (this.#clearedCells.length > 0) this.#cleared[this.#clearedCells.pop()!] = 0;
    for (let tried = 0; tried < cells.length; tried++) {
      const cell = cells[this.#next];
      for (let turn = 1; turn <= 8 && !isSettled(turns[cell]); turn <<= 1) {
        const isOpen = turns[cell] & turn & ~this.#cleared[cell];
        if (!isOpen || this.#holds(cell, turn)) continue;
        if (!accept || accept({ cell, turn })) return { cell, turn };
      }
      this.#next = (this.#next + 1) % cells.length;
    }
    return undefined;
  }

  #holds(cell: number, turn: number): boolean {
    this.#onSuppose();
    const known = this.#known, { facts } = known.sides, mark = known.mark();
    known.keep(cell, turn);
    const holds = known.follow();
    for (let i = mark.facts; holds && i < known.sides.applied; i++) {
      const other = cellOf(facts[i]), left = known.turns[other];
      if (!isSettled(left)) continue;
      if (this.#cleared[other] === 0) this.#clearedCells.push(other);
      this.#cleared[other] |= left;
    }
    known.undo(mark);
    return holds;
  }

  /** Strikes turns until none is refuted, and counts them; -1 on a contradiction. */
  follow(): number {
    let strikes = 0;
    for (let refuted; (refuted = this.findRefuted()); strikes++) {
      this.#known.keep(refuted.cell, ~refuted.turn);
      if (!this.#known.follow()) return -1;
    }
    return strikes;
  }
}
