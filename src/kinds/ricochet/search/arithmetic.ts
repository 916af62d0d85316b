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

/** The place of the highest bit that is set. */
export function highestBit(bits: number): number {
  return 31 - Math.clz32(bits);
}

/** Not 0 exactly when two bits or more are set. */
export function beyondOneBit(bits: number): number {
  return bits & bits - 1;
}
