/** Four 32-bit words. */
export type Hash = readonly [number, number, number, number];

/** MurmurHash3's finaliser: a bijection in which each input bit sways every output bit. */
function avalanche(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

/** A 128-bit hash, not a cryptographic one. Ids and seeds depend on it, so it never changes. */
export function hashText(text: string): Hash {
  let a = 0x6a09e667;
  let b = 0x3c6ef372;
  let c = 0x510e527f;
  let d = 0x1f83d9ab;
  // Four rounds past the end carry the last character into every word.
  for (let i = 0; i < text.length + 4; i++) {
    const mixed = avalanche((a ^ (i < text.length ? text.charCodeAt(i) : text.length)) + d | 0);
    a = b;
    b = c;
    c = d;
    d = mixed;
  }
  return [a >>> 0, b >>> 0, c >>> 0, d >>> 0];
}

// No i, l, o or u: people copy ids from paper.
const ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz";

/** Five bits of the text's hash for each character, up to 24 characters. */
export function shortHash(text: string, length: number = 8): string {
  const words = hashText(text);
  let hash = "";
  for (let i = 0; i < length; i++) hash += ALPHABET[(words[i & 3] >>> (5 * (i >> 2))) & 31];
  return hash;
}
