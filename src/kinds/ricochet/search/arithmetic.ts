// Choices made without a branch, for hot loops in which they would go either way at random. There
// `Math.min` is a branch, and one mispredicted costs as much as fifty instructions.

/** The lesser of two numbers below 2^30. */
export function least(a: number, b: number): number {
  return b + ((a - b) & ((a - b) >> 31));
}

/** The greater of two numbers below 2^30. */
export function greatest(a: number, b: number): number {
  return a - ((a - b) & ((a - b) >> 31));
}

/** Multiplies a byte into all four of a word. */
export const EACH_BYTE = 0x01010101;
const TOP_BITS = 0x80808080 | 0;

/** The top bit of each byte that is at most `most`. All of them are below 128. */
export function bytesUpTo(most: number, bytes: number): number {
  return Math.imul(most + 128, EACH_BYTE) - bytes & TOP_BITS;
}

/** The lesser of each pair of bytes in two words. Those of the first are below 128. */
export function leastBytes(a: number, b: number): number {
  const isLower = (a | TOP_BITS) - (b & ~TOP_BITS) & ~b & TOP_BITS;
  return a ^ (a ^ b) & (isLower - (isLower >>> 7) | 0);
}

/** The place of the highest bit that is set. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** Not 0 exactly when two bits or more are set. */
export function beyondOneBit(bits: number): number {
  return bits & bits - 1;
}
