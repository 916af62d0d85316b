import { cellOf, type Sides } from "../../wires/deduction/sides.ts";
import {
  bareSides,
  doubtfulSides,
  isSettled,
  possibleSides,
  shapeIn,
  tileOf,
  TURN_BITS,
  turnsWith,
} from "../../wires/deduction/turns.ts";
import { linkAt } from "../../wires/links.ts";
import { isEnd } from "../../wires/tiles.ts";
import type { StationCell } from "../model.ts";
import { CellQueue, Ledger } from "./bookkeeping.ts";

// The ledger holds a tile's power, a flag for a station, and the sides that may still be wired.
const SIDES = 63;
const STATION = 64;
const BELOW_POWER = 127;

const STEPS_A_REPORT = 1024;

/**
 * No turn may leave a tile with no short enough route to any station, over sides that may still be
 * wired and through no end or other station.
 *
 * A tile's power is the most that a route leaves of a radius there. At an end it is 0, as no route
 * goes on. Closing a side can only lower it, and only downstream, so a turn is tried by closing its
 * bare sides, letting the power sink, and taking that back. The sides must be at rest.
 */
export class OutOfReach {
  readonly ledger: Ledger;
  readonly #sides: Sides;
  /** The tiles whose power may have to change. */
  readonly #queue: CellQueue;
  /** How many times a tile's power has been worked out since `onWork` was last called. */
  #steps = 0;

  constructor(sides: Sides) {
    this.#sides = sides;
    this.ledger = new Ledger(sides.turns.length);
    this.#queue = new CellQueue(sides.turns.length);
  }

  /** Queues its strikes. Returns a tile that is out of reach already, or else -1. */
  strike(stations: readonly StationCell[], onWork: () => void): number {
    const sides = this.#sides;
    const { turns } = sides;
    this.#queue.clear();
    const unreached = this.ledger.read < 0 ? this.#powerAll(stations) : this.#readFacts();
    if (unreached >= 0) return unreached;
    this.ledger.read = sides.applied;
    for (let cell = 0; cell < turns.length; cell++) {
      if (isSettled(turns[cell])) continue;
      if (this.#steps >= STEPS_A_REPORT) {
        this.#steps = 0;
        onWork();
      }
      let struck = 0;
      for (let bits = this.#riskyTurns(cell); bits !== 0; bits &= bits - 1) {
        if (this.#strands(cell, tileOf(turns[cell], bits & -bits))) struck |= bits & -bits;
      }
      if (struck !== 0) sides.keep(cell, ~struck);
    }
    return -1;
  }

  #powerAll(stations: readonly StationCell[]): number {
    const { turns } = this.#sides;
    const { values } = this.ledger;
    const queue = this.#queue;
    for (let cell = 0; cell < turns.length; cell++) {
      values[cell] = -1 << 7 | possibleSides(turns[cell]);
    }
    this.#steps = 0;
    for (const { cell, radius } of stations) {
      values[cell] = radius << 7 | STATION | values[cell] & SIDES;
      queue.add(cell);
    }
    return this.#rise();
  }

  /** Works out all the power afresh, in a way that can be taken back. */
  #repower(): number {
    const { ledger } = this;
    const { values } = ledger;
    const cells = this.#sides.turns.length;
    this.#queue.clear();
    for (let cell = 0; cell < cells; cell++) {
      if (values[cell] & STATION) this.#queue.add(cell);
      else ledger.set(cell, -1 << 7 | values[cell] & BELOW_POWER);
    }
    return this.#rise();
  }

  /** Spreads power from the stations, which are queued. Returns a tile that gets none, or -1. */
  #rise(): number {
    const { turns, links } = this.#sides;
    const { values } = this.ledger;
    const queue = this.#queue;
    for (let cell = queue.take(); cell >= 0; cell = queue.take()) {
      const offered = (values[cell] >> 7) - 1;
      for (let sides = values[cell] & SIDES; sides !== 0; sides &= sides - 1) {
        const next = links.beside(cell, sides & -sides);
        const had = values[next];
        const power = isEnd(shapeIn(turns[next])) ? Math.min(offered, 0) : offered;
        if (power <= had >> 7 || had & STATION) continue;
        values[next] = power << 7 | had & BELOW_POWER;
        if (power > 0) queue.add(next);
      }
    }
    // A hole has no wire, and is not lit.
    for (let cell = 0; cell < turns.length; cell++) {
      if (values[cell] < 0 && shapeIn(turns[cell]) !== 0) return cell;
    }
    return -1;
  }

  #readFacts(): number {
    const { turns, facts, applied } = this.#sides;
    const { values } = this.ledger;
    for (let i = this.ledger.read; i < applied; i++) {
      const cell = cellOf(facts[i]);
      this.#close(cell, values[cell] & bareSides(turns[cell]));
    }
    return this.#sink();
  }

  /** The turns of a tile that lower any power: its own, or that of a neighbour fed by it alone. */
  #riskyTurns(cell: number): number {
    const { turns, links } = this.#sides;
    const { values } = this.ledger;
    const value = values[cell];
    const left = turns[cell];
    const power = value >> 7;
    let inlets = 0;
    let vital = 0;
    for (let sides = value & SIDES; sides !== 0; sides &= sides - 1) {
      const side = sides & -sides;
      const next = links.beside(cell, side);
      const theirs = values[next] >> 7;
      if (theirs > power) inlets |= side;
      else if (theirs < power && doubtfulSides(left) & side && !this.#isFedBesides(next, cell)) {
        vital |= side;
      }
    }
    const starved = value & STATION ? 0 : turnsWith(left, 0, inlets);
    return (starved | left & ~turnsWith(left, vital, 0)) & TURN_BITS;
  }

  #isFedBesides(cell: number, feeder: number): boolean {
    const { links } = this.#sides;
    const { values } = this.ledger;
    const value = values[cell];
    for (let sides = value & SIDES; sides !== 0; sides &= sides - 1) {
      const next = links.beside(cell, sides & -sides);
      if (next !== feeder && values[next] >> 7 > value >> 7) return true;
    }
    return (value & STATION) !== 0;
  }

  /** Whether some tile is out of reach once a tile lies so. */
  #strands(cell: number, tile: number): boolean {
    const { ledger } = this;
    const mark = ledger.mark();
    this.#close(cell, ledger.values[cell] & SIDES & ~tile);
    const strands = this.#sink() >= 0;
    ledger.undo(mark);
    return strands;
  }

  #close(cell: number, closed: number): void {
    if (closed === 0) return;
    const { ledger } = this;
    const { values } = ledger;
    const { links } = this.#sides;
    ledger.set(cell, values[cell] & ~closed);
    for (let sides = closed; sides !== 0; sides &= sides - 1) {
      const link = linkAt(cell, sides & -sides);
      const next = links.across(link);
      ledger.set(next, values[next] & ~links.farSideOf(link));
      const gap = (values[cell] >> 7) - (values[next] >> 7);
      if (gap !== 0) this.#queue.add(gap > 0 ? next : cell);
    }
  }

  /** Lowers the power until each tile has what its neighbours offer. Stops at one with none. */
  #sink(): number {
    const { ledger } = this;
    const { values } = ledger;
    const { rims, steps, tiling: { sideCount } } = this.#sides.links;
    const queue = this.#queue;
    // A part that is cut off sinks a step at a time, which takes too long under a large radius.
    const mostSteps = this.#steps + values.length;
    for (let cell = queue.take(); cell >= 0; cell = queue.take()) {
      if (++this.#steps > mostSteps) return this.#repower();
      const value = values[cell];
      const had = value >> 7;
      if (value & STATION) continue;
      const at = rims[cell];
      let best = 0;
      for (let place = 0; place < sideCount; place++) {
        best = Math.max(best, values[cell + steps[at | place]] & -(value >> place & 1));
      }
      const power = (best >> 7) - 1;
      if (power >= had) continue;
      if (power < 0) {
        queue.clear();
        return cell;
      }
      ledger.set(cell, power << 7 | value & BELOW_POWER);
      for (let sides = value & SIDES; sides !== 0; sides &= sides - 1) {
        const next = cell + steps[at | 31 - Math.clz32(sides & -sides)];
        const theirs = values[next] >> 7;
        if (theirs < had && theirs >= power) queue.add(next);
      }
    }
    return -1;
  }
}
