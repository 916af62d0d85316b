import type { Board } from "../rules.ts";
import { LEFT, SIDES, stepsFor, UP } from "./moves.ts";

/**
 * A board as tables for sliding. A lane is a run of cells along a row or a column with no wall
 * inside it, so every move stays within one lane.
 */
export interface Lanes {
  readonly cells: number;
  /** What one step in each direction adds to a cell. */
  readonly steps: readonly number[];
  /** At `cell * 4 + direction`: the end of the lane, where a robot stops if no other is in it. */
  readonly ends: Int32Array;
  /**
   * For each cell, a bit for its lane in the column and a bit for its lane in the row; past the
   * last cell, none. Lanes share bits, so a common bit may be chance, but two cells without one
   * have no lane in common.
   */
  readonly marks: Int32Array;
}

/** The bits of a mark that stand for lanes in columns. */
export const COLUMN_BITS = 0xffff;
/** The bits of a mark that stand for lanes in rows. */
export const ROW_BITS = ~COLUMN_BITS;

/** Tables the lanes of a board. */
export function createLanes({ width, open }: Board): Lanes {
  const cells = open.length;
  const steps = stepsFor(width);
  const ends = new Int32Array(cells * 4);
  for (let direction = 0; direction < 4; direction++) {
    const step = steps[direction], side = SIDES[direction];
    for (let i = 0; i < cells; i++) {
      // Going against the direction, the next cell's end is always known already.
      const cell = step < 0 ? i : cells - 1 - i;
      ends[cell * 4 + direction] = open[cell] & side ? ends[(cell + step) * 4 + direction] : cell;
    }
  }
  const marks = new Int32Array(cells + 1);
  for (let cell = 0, inColumns = 0, inRows = 0; cell < cells; cell++) {
    const top = ends[cell * 4 + UP], left = ends[cell * 4 + LEFT];
    marks[cell] = (top === cell ? 1 << (inColumns++ & 15) : marks[top] & COLUMN_BITS) |
      (left === cell ? 0x10000 << (inRows++ & 15) : marks[left] & ROW_BITS);
  }
  return { cells, steps, ends, marks };
}
