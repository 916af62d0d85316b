import { hashText } from "./hash.ts";

/**
 * A seeded stream of random numbers (sfc32). The stream is part of the file format: a seed must
 * give the same puzzle for ever, on any platform, so it uses integer arithmetic alone.
 */
export class Random {
  // A typed array keeps the state unboxed; as fields, 32-bit values would be heap numbers.
  readonly #state: Int32Array;

  /** Any text is a seed. It is hashed, as neighbouring raw seeds give correlated first draws. */
  constructor(seed: string) {
    this.#state = new Int32Array(hashText(seed));
    for (let i = 0; i < 12; i++) this.bits();
  }

  /** 32 random bits, as a signed integer. */
  bits(): number {
    const state = this.#state;
    const b = state[1];
    const c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** A whole number from 0 to `bound - 1`. The product is exact for any bound up to 2^24. */
  below(bound: number): number {
    return Math.floor((this.bits() >>> 3) * bound * 2 ** -29);
  }

  /** True with the given probability. */
  chance(probability: number): boolean {
    return (this.bits() >>> 3) * 2 ** -29 < probability;
  }

  /** One of the items, of which there must be some. */
  pick<T>(items: ArrayLike<T>): T {
    return items[this.below(items.length)];
  }

  /** Shuffles the items in place and returns them. */
  shuffle<T extends { length: number; [index: number]: unknown }>(items: T): T {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

/** A fresh seed, long enough that nobody can find it by trying seeds against an id. */
export function drawSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
