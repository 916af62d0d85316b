import type { Size } from "../../../grid/position.ts";

/** The bytes in a row with one for each cell: whole words, with room for one more. */
export function strideFor(cells: number): number {
  return (cells | 3) + 1;
}

/** Rows of bytes, which can also be read four to a word. */
export class ByteRows {
  readonly bytes: Uint8Array;
  readonly words: Int32Array;

  constructor(count: number, stride: number) {
    this.bytes = new Uint8Array(count * stride);
    this.words = new Int32Array(this.bytes.buffer);
  }
}

/**
 * The memory of the tables that have a row for each cell. Fresh pages cost as much as a short
 * search, so a workspace keeps them. Each row is written whole before it is read.
 */
export class Rows {
  /** A cell's rook distances, and those of its two lanes. */
  readonly rook: ByteRows;
  readonly helper: ByteRows;

  constructor(cells: number) {
    this.rook = new ByteRows(3 * cells, strideFor(cells));
    this.helper = new ByteRows(cells, strideFor(cells));
  }
}

export function createRows({ width, height }: Size): Rows {
  return new Rows(width * height);
}
