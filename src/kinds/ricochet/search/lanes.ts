import { LIMITS } from "../model.ts";
import { DIRECTIONS, SIDE } from "../../../grid/direction.ts";
import { type Board, VERTICAL } from "../rules.ts";

// Searches number the directions by their place in `DIRECTIONS`, and write a move as
// `robot * 4 + direction`. The tie-break between equally short solutions is the order of those.
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;

/** The side of a cell that each direction leaves by. */
export const SIDES: readonly number[] = DIRECTIONS.map((direction) => SIDE[direction]);

/** The opposite direction. */
export function reverse(direction: number): number {
  return direction ^ 2;
}

/** The bit of a direction's axis, as the rules number them. */
export function axisOf(direction: number): number {
  return VERTICAL << (direction & 1);
}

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
   * For each cell, the first cell of its lane in the column, and 16 bits higher that of its lane in
   * the row. Only boards small enough for several robots need them.
   */
  readonly ids: Int32Array;
}

/** The direction from a cell to its neighbour. */
export function directionOf({ steps }: Lanes, from: number, to: number): number {
  if (to > from) return to - from === steps[SOUTH] ? SOUTH : EAST;
  return to - from === steps[NORTH] ? NORTH : WEST;
}

/** Tables the lanes of a board. */
export function createLanes({ width, open }: Board): Lanes {
  const cells = open.length;
  const steps = [-width, 1, width, -1];
  const ends = new Int32Array(cells * 4);
  for (let direction = 0; direction < 4; direction++) {
    const step = steps[direction];
    const side = SIDES[direction];
    for (let i = 0; i < cells; i++) {
      // Going against the direction, the next cell's end is always known already.
      const cell = step < 0 ? i : cells - 1 - i;
      ends[cell * 4 + direction] = open[cell] & side ? ends[(cell + step) * 4 + direction] : cell;
    }
  }
  const ids = new Int32Array(cells > LIMITS.severalRobotsSide ** 2 ? 0 : cells);
  for (let cell = 0; cell < ids.length; cell++) {
    ids[cell] = ends[cell * 4 + NORTH] | ends[cell * 4 + WEST] << 16;
  }
  return { cells, steps, ends, ids };
}
