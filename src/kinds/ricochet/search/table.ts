import { type Budget, BudgetSpent } from "./budget.ts";
import * as state from "./state.ts";

// As private constants these are folded into the code.
const { NOTE, RECORD } = state;

const FIRST_SLOTS = 256;
/** Up to this many slots the table quadruples, to rehash less. Then memory matters more. */
const FRUGAL_SLOTS = 2 ** 22;
const HIGHEST_LOAD = 0.75;
/** Pages cost nothing until they are written, so arrays grow by leaps and leave little garbage. */
const LEAP = 512;
/** The longest typed array that every engine can index quickly. */
const MOST_WORDS = 2 ** 30 - 1;

function hashOf(low: number, high: number): number {
  const mixed = Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b) | 0;
  const spread = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return spread ^ (spread >>> 16);
}

/** An empty array of at least `needed` words, with room to grow as far as the budget goes. */
export function roomFor(needed: number, current: number, budget: Budget): Int32Array {
  const wanted = Math.min(current * LEAP, Math.floor(budget.bytes / 4), MOST_WORDS);
  for (const length of [Math.max(needed, wanted), needed * 2]) {
    try {
      return new Int32Array(length);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
    }
  }
  throw new BudgetSpent("the end of the machine's memory");
}

/** A set of states that numbers them in the order they came, so it is the search's queue too. */
export class StateTable {
  size = 0;
  /** The record of each state. */
  records: Int32Array = new Int32Array(FIRST_SLOTS * RECORD);
  /** Keeps the compiler from dropping the reads that warm the cache. */
  warmth = 0;
  /**
   * Open addressing, up to `#mask`. A slot is 0, or holds a state's number plus one in its low bits
   * and the rest of the state's hash above them, which settles most comparisons on the spot.
   */
  #slots: Int32Array = new Int32Array(FIRST_SLOTS);
  #mask = FIRST_SLOTS - 1;

  /** Empties the table but keeps its memory, so a set of puzzles pays for fresh pages once. */
  clear(): void {
    this.#slots.fill(0, 0, this.#mask + 1);
    this.#mask = FIRST_SLOTS - 1;
    this.size = 0;
  }

  /** The bytes that the table needs to hold this many states. */
  bytesFor(states: number): number {
    return (this.#slotsFor(states) + states * RECORD) * 4;
  }

  /** Makes room for this many states in all. */
  reserve(states: number, budget: Budget): void {
    if (states * RECORD > this.records.length) {
      const used = this.records.subarray(0, this.size * RECORD);
      this.records = roomFor(states * RECORD, this.records.length, budget);
      this.records.set(used);
    }
    const slots = this.#slotsFor(states);
    if (slots === this.#mask + 1) return;
    if (slots > this.#slots.length) this.#slots = roomFor(slots, this.#slots.length, budget);
    else this.#slots.fill(0, 0, this.#mask + 1);
    this.#mask = slots - 1;
    this.#rehash();
  }

  /** The number of a state, or -1. */
  indexOf(low: number, high: number): number {
    return (this.#slots[this.#find(low, high)] & this.#mask) - 1;
  }

  /** The number of a state, which is added with this note if it is new. There must be room. */
  add(low: number, high: number, note: number): number {
    const slot = this.#find(low, high);
    const entry = this.#slots[slot];
    if (entry !== 0) return (entry & this.#mask) - 1;
    const at = this.size * RECORD;
    this.records[at] = low;
    this.records[at + 1] = high;
    this.records[at + NOTE] = note;
    this.#slots[slot] = hashOf(low, high) & ~this.#mask | ++this.size;
    return this.size - 1;
  }

  /** Adds those of the first `count` records whose states are new. There must be room. */
  addAll(batch: Int32Array, count: number): void {
    this.warm(batch, count);
    for (let at = 0; at < count * RECORD; at += RECORD) {
      this.add(batch[at], batch[at + 1], batch[at + NOTE]);
    }
  }

  /** Reads the slots of records ahead of time, so that they miss the cache together and not in turn. */
  warm(batch: Int32Array, count: number): void {
    const slots = this.#slots;
    const mask = this.#mask;
    let warmth = 0;
    for (let at = 0; at < count * RECORD; at += RECORD) {
      warmth |= slots[hashOf(batch[at], batch[at + 1]) & mask];
    }
    this.warmth = warmth;
  }

  /** The slot that holds a state, or else the empty one where it belongs. */
  #find(low: number, high: number): number {
    const slots = this.#slots;
    const records = this.records;
    const mask = this.#mask;
    const hash = hashOf(low, high);
    for (let slot = hash & mask;; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if ((entry ^ hash) & ~mask) continue;
      const at = ((entry & mask) - 1) * RECORD;
      if (records[at] === low && records[at + 1] === high) return slot;
    }
  }

  #slotsFor(states: number): number {
    let slots = this.#mask + 1;
    while (slots * HIGHEST_LOAD < states) slots *= slots < FRUGAL_SLOTS ? 4 : 2;
    return slots;
  }

  #rehash(): void {
    const slots = this.#slots;
    const records = this.records;
    const mask = this.#mask;
    for (let index = 0; index < this.size; index++) {
      const hash = hashOf(records[index * RECORD], records[index * RECORD + 1]);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = hash & ~mask | index + 1;
    }
  }
}
