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
