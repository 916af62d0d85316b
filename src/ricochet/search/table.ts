const FEWEST_SLOTS = 256;
const HIGHEST_LOAD = 0.75;

function hashOf(low: number, high: number): number {
  const mixed = Math.imul(low, 0x9e3779b1) + Math.imul(high, 0x85ebca6b) | 0;
  const spread = Math.imul(mixed ^ (mixed >>> 15), 0xc2b2ae35);
  return spread ^ (spread >>> 16);
}

/** A set of states that numbers them in the order they came, so it is the search's queue too. */
export class StateTable {
  size = 0;
  /** The two words of each state. */
  words: Int32Array = new Int32Array(0);
  /**
   * Open addressing. A slot is 0, or holds a state's number plus one in its low bits and the rest
   * of the state's hash above them, which settles most comparisons without a look at `words`.
   */
  #slots: Int32Array = new Int32Array(0);
  /** Keeps the compiler from dropping the reads that warm the cache. */
  warmth = 0;
  readonly #hold: (bytes: number) => void;

  /** `hold` is told the table's size in bytes before it grows, and may throw. */
  constructor(hold: (bytes: number) => void) {
    this.#hold = hold;
  }

  /** Empties the table. */
  clear(): void {
    this.size = 0;
    this.#slots.fill(0);
  }

  /** The number of a state, or -1. */
  indexOf(low: number, high: number): number {
    const slots = this.#slots;
    return (slots[this.#find(low, high, hashOf(low, high))] & (slots.length - 1)) - 1;
  }

  /** Adds those states in the first `length` words of `batch` that are new. */
  addAll(batch: Int32Array, length: number): void {
    this.#reserve(this.size + length / 2);
    const slots = this.#slots, words = this.words, mask = slots.length - 1;
    // Reads that do not wait for each other miss the cache together, not one after another.
    let warmth = 0;
    for (let at = 0; at < length; at += 2) warmth |= slots[hashOf(batch[at], batch[at + 1]) & mask];
    this.warmth = warmth;
    let size = this.size;
    for (let at = 0; at < length; at += 2) {
      const low = batch[at], high = batch[at + 1], hash = hashOf(low, high);
      const slot = this.#find(low, high, hash);
      if (slots[slot] !== 0) continue;
      words[size * 2] = low;
      words[size * 2 + 1] = high;
      slots[slot] = hash & ~mask | ++size;
    }
    this.size = size;
  }

  /** The slot that holds a state, or else the empty one where it belongs. */
  #find(low: number, high: number, hash: number): number {
    const slots = this.#slots, words = this.words, mask = slots.length - 1;
    for (let slot = hash & mask;; slot = (slot + 1) & mask) {
      const entry = slots[slot];
      if (entry === 0) return slot;
      if ((entry ^ hash) & ~mask) continue;
      const at = (entry & mask) * 2 - 2;
      if (words[at] === low && words[at + 1] === high) return slot;
    }
  }

  #reserve(states: number): void {
    if (states * 2 <= this.words.length) return;
    let length = Math.max(FEWEST_SLOTS, this.#slots.length);
    while (length * HIGHEST_LOAD < states) length *= 2;
    this.#hold(length * 4 + length * HIGHEST_LOAD * 8);
    const words = new Int32Array(length * HIGHEST_LOAD * 2);
    words.set(this.words.subarray(0, this.size * 2));
    const slots = new Int32Array(length), mask = length - 1;
    for (let index = 0; index < this.size; index++) {
      const hash = hashOf(words[index * 2], words[index * 2 + 1]);
      let slot = hash & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = hash & ~mask | index + 1;
    }
    this.words = words;
    this.#slots = slots;
  }
}
