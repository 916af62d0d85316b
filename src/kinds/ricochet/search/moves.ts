import { DIRECTIONS, SIDE } from "../../../grid/direction.ts";

// Searches number the directions clockwise from up, and write a move as `robot * 4 + direction`.
// The tie-break between equally short solutions is the order of these numbers.

export const UP = 0, RIGHT = 1, DOWN = 2, LEFT = 3;

/** The side of a cell that each direction leaves by. */
export const SIDES: readonly number[] = DIRECTIONS.map((direction) => SIDE[direction]);

/** What one step in each direction adds to a cell, when rows are `rowLength` apart. */
export function stepsFor(rowLength: number): number[] {
  return [-rowLength, 1, rowLength, -1];
}

/** The opposite direction. */
export function reverse(direction: number): number {
  return direction ^ 2;
}
