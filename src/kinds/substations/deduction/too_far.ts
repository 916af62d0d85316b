import { cellOf, type Sides } from "../../wires/deduction/sides.ts";
import { doubtfulSides, shapeIn, turnsToward, wiredSides } from "../../wires/deduction/turns.ts";
import { linkAt } from "../../wires/links.ts";
import { isEnd } from "../../wires/tiles.ts";
import type { StationCell } from "../model.ts";
import { CellQueue, Ledger } from "./bookkeeping.ts";

const UNFED = -1;

/**
 * No turn may put a tile further from its station, along certain wires, than the radius, and a tile
 * at the full radius must be an end.
 *
 * The ledger holds what is left of the radius at each tile that is certainly joined to a station.
 * A join matters only around the tiles that it feeds or, if it feeds none, around the group that it
 * lengthens. The wiring rules must be at rest, so certain wires form no loop.
 */
export class TooFar {
  readonly ledger: Ledger;
  readonly #sides: Sides;
  /** The tiles whose turns need another look. */
  readonly #suspects: CellQueue;
  /** Tiles of one group, each with the side by which a walk came to it. */
  readonly #walk: Int32Array;
  /** For each unfed tile, the last round in which its group was walked. */
  readonly #walked: Int32Array;
  #round = 0;

  constructor(sides: Sides) {
    const cells = sides.turns.length;
    this.#sides = sides;
    this.ledger = new Ledger(cells);
    this.#suspects = new CellQueue(cells);
    this.#walk = new Int32Array(cells);
    this.#walked = new Int32Array(cells);
  }

  /** Queues its strikes. Returns a tile that is too far already, or else -1. */
  strike(stations: readonly StationCell[]): number {
    const sides = this.#sides;
    const suspects = this.#suspects;
    suspects.clear();
    const tooFar = this.ledger.read < 0 ? this.#feedAll(stations) : this.#readJoins();
    if (tooFar >= 0) return tooFar;
    this.ledger.read = sides.applied;
    for (let cell = suspects.take(); cell >= 0; cell = suspects.take()) {
      const struck = this.#overreachingTurns(cell);
      if (struck !== 0) sides.keep(cell, ~struck);
    }
    return -1;
  }

  #feedAll(stations: readonly StationCell[]): number {
    this.ledger.values.fill(UNFED);
    for (const { cell, radius } of stations) {
      const tooFar = this.#feed(cell, 0, radius);
      if (tooFar >= 0) return tooFar;
    }
    return -1;
  }

  #readJoins(): number {
    const sides = this.#sides;
    const left = this.ledger.values;
    this.#round = this.#round + 1 | 0;
    for (let i = this.ledger.read; i < sides.applied; i++) {
      const side = sides.joinBy(i);
      if (side === 0) continue;
      const cell = cellOf(sides.facts[i]);
      const link = linkAt(cell, side);
      const other = sides.links.across(link);
      let tooFar = -1;
      if (left[cell] === UNFED) {
        if (left[other] === UNFED) this.#suspectGroup(cell);
        else tooFar = this.#feed(cell, side, left[other] - 1);
      } else if (left[other] === UNFED) {
        tooFar = this.#feed(other, sides.links.farSideOf(link), left[cell] - 1);
      }
      if (tooFar >= 0) return tooFar;
    }
    return -1;
  }

  /** Brings power into a group by one side of a tile. Returns a tile that is too far, or -1. */
  #feed(first: number, inlet: number, radius: number): number {
    const { turns } = this.#sides;
    const walk = this.#walk;
    walk[0] = first << 8 | inlet;
    for (let at = 0, length = 1, left = radius; at < length; left--) {
      for (const ringEnd = length; at < ringEnd; at++) {
        const cell = walk[at] >> 8;
        const isStation = at === 0 && inlet === 0;
        if (left < 0 || left === 0 && !isStation && !isEnd(shapeIn(turns[cell]))) return cell;
        this.ledger.set(cell, left);
        this.#suspectAround(cell);
        length = this.#stepOn(walk[at], length);
      }
    }
    return -1;
  }

  /** Adds to the walk the tiles that are certainly joined beyond one, and returns its length. */
  #stepOn(step: number, length: number): number {
    const { turns, links } = this.#sides;
    const cell = step >> 8;
    for (let wires = wiredSides(turns[cell]) & ~step; wires !== 0; wires &= wires - 1) {
      const link = linkAt(cell, wires & -wires);
      this.#walk[length++] = links.across(link) << 8 | links.farSideOf(link);
    }
    return length;
  }

  #suspectGroup(first: number): void {
    if (this.#walked[first] === this.#round) return;
    const walk = this.#walk;
    walk[0] = first << 8;
    for (let at = 0, length = 1; at < length; at++) {
      this.#walked[walk[at] >> 8] = this.#round;
      this.#suspectAround(walk[at] >> 8);
      length = this.#stepOn(walk[at], length);
    }
  }

  #suspectAround(cell: number): void {
    const { turns, links } = this.#sides;
    let sides = doubtfulSides(turns[cell]);
    if (sides !== 0) this.#suspects.add(cell);
    for (; sides !== 0; sides &= sides - 1) {
      this.#suspects.add(links.beside(cell, sides & -sides));
    }
  }

  /** Whether a group is within range, given what is left of the radius at one of its tiles. */
  #fits(first: number, radius: number): boolean {
    const { turns } = this.#sides;
    const walk = this.#walk;
    walk[0] = first << 8;
    for (let at = 0, length = 1, left = radius; at < length; left--) {
      for (const ringEnd = length; at < ringEnd; at++) {
        if (left + isEnd(shapeIn(turns[walk[at] >> 8])) < 1) return false;
        length = this.#stepOn(walk[at], length);
      }
    }
    return true;
  }

  #overreachingTurns(cell: number): number {
    const { turns, links } = this.#sides;
    const left = this.ledger.values;
    if (left[cell] !== UNFED) return this.#turnsPast(cell, left[cell]);
    let struck = 0;
    for (let sides = doubtfulSides(turns[cell]); sides !== 0; sides &= sides - 1) {
      const side = sides & -sides;
      const offered = left[links.beside(cell, side)];
      if (offered === UNFED) continue;
      const failing = this.#fits(cell, offered - 1) ? this.#turnsPast(cell, offered - 1) : -1;
      struck |= turnsToward(turns[cell], side) & failing;
    }
    return struck;
  }

  /** The turns of a tile that would join on a group too long for what is left of the radius. */
  #turnsPast(cell: number, radius: number): number {
    const { turns, links } = this.#sides;
    const left = this.ledger.values;
    let struck = 0;
    for (let sides = doubtfulSides(turns[cell]); sides !== 0; sides &= sides - 1) {
      const side = sides & -sides;
      const other = links.beside(cell, side);
      if (left[other] !== UNFED || this.#fits(other, radius - 1)) continue;
      struck |= turnsToward(turns[cell], side);
    }
    return struck;
  }
}
