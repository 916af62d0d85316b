// What the rules of distance keep between one fact and the next.

/** A number for each cell, and how far the facts have been read. Changes can be taken back. */
export class Ledger {
  /** Write it through `set`, except when starting afresh. */
  readonly values: Int32Array;
  /** Each change, as a place and the value that it had. */
  #changes: Int32Array;
  #length = 0;

  constructor(cells: number) {
    this.values = new Int32Array(cells + 1);
    this.#changes = new Int32Array(4 * cells);
  }

  /** How many facts the values take account of, or -1 if they mean nothing yet. */
  get read(): number {
    return this.values[this.values.length - 1];
  }

  set read(facts: number) {
    this.set(this.values.length - 1, facts);
  }

  clear(): void {
    this.#length = 0;
    this.values[this.values.length - 1] = -1;
  }

  set(cell: number, value: number): void {
    if (this.#length === this.#changes.length) {
      const longer = new Int32Array(2 * this.#length);
      longer.set(this.#changes);
      this.#changes = longer;
    }
    this.#changes[this.#length++] = cell;
    this.#changes[this.#length++] = this.values[cell];
    this.values[cell] = value;
  }

  mark(): number {
    return this.#length;
  }

  undo(mark: number): void {
    const { values } = this;
    const changes = this.#changes;
    for (let i = this.#length - 2; i >= mark; i -= 2) values[changes[i]] = changes[i + 1];
    this.#length = mark;
  }
}

/** Cells that wait for a look, first in and first out, each at most once. */
export class CellQueue {
  readonly #cells: Int32Array;
  readonly #isWaiting: Uint8Array;
  #first = 0;
  #last = 0;

  constructor(cells: number) {
    // A power of two, so that a mask wraps it round.
    this.#cells = new Int32Array(2 << 31 - Math.clz32(cells));
    this.#isWaiting = new Uint8Array(cells);
  }

  add(cell: number): void {
    if (this.#isWaiting[cell]) return;
    this.#isWaiting[cell] = 1;
    this.#cells[this.#last] = cell;
    this.#last = this.#last + 1 & this.#cells.length - 1;
  }

  /** The cell that has waited longest, or -1 when there is none. */
  take(): number {
    if (this.#first === this.#last) return -1;
    const cell = this.#cells[this.#first];
    this.#first = this.#first + 1 & this.#cells.length - 1;
    this.#isWaiting[cell] = 0;
    return cell;
  }

  clear(): void {
    while (this.take() >= 0);
  }
}
