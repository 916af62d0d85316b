const [MINUS, POINT, ZERO] = Array.from("-.0", (sign) => sign.charCodeAt(0));
/** Room for any number of a drawing. */
const LONGEST_NUMBER = 24;

/** Lengths are written to a hundredth of a unit. */
export function hundredths(value: number): number {
  return Math.round(value * 100);
}

export function brief(value: number): number {
  return hundredths(value) / 100;
}

/** The ASCII text of paths. It is held as bytes, as a string for each number costs most of the time. */
export class PathText {
  /** Lowering it takes back what was last added. */
  length = 0;
  #bytes = new Uint8Array(64);

  add(text: string): void {
    const bytes = this.#withRoomFor(text.length);
    for (let i = 0; i < text.length; i++) bytes[this.length++] = text.charCodeAt(i);
  }

  /** Adds a whole number of hundredths, as `count / 100` would print. */
  addHundredths(count: number): void {
    if (!Number.isSafeInteger(count)) throw new RangeError(`A drawing has a length of ${count}`);
    const bytes = this.#withRoomFor(LONGEST_NUMBER);
    if (count < 0) bytes[this.length++] = MINUS;
    let rest = Math.abs(count);
    let place = 100;
    while (10 * place <= rest) place *= 10;
    for (; place >= 100 || rest > 0; place /= 10) {
      if (place === 10) bytes[this.length++] = POINT;
      const digit = Math.floor(rest / place);
      bytes[this.length++] = ZERO + digit;
      rest -= digit * place;
    }
  }

  /** Gives all that was added, and starts afresh. */
  take(): Uint8Array {
    const taken = this.#bytes.slice(0, this.length);
    this.length = 0;
    return taken;
  }

  #withRoomFor(more: number): Uint8Array {
    if (this.length + more > this.#bytes.length) {
      const larger = new Uint8Array(2 * (this.length + more));
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    return this.#bytes;
  }
}
