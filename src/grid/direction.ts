/** A way to move on a grid. */
export type Direction = "up" | "right" | "down" | "left";

/** Every direction, clockwise from the top. */
export const DIRECTIONS: readonly Direction[] = ["up", "right", "down", "left"];

// A set of a cell's sides is a bit mask, in the encoding that files use for tiles.
export const RIGHT = 1;
export const UP = 2;
export const LEFT = 4;
export const DOWN = 8;
export const ALL_SIDES = RIGHT | UP | LEFT | DOWN;

/** The side of a cell that each direction leaves by. */
export const SIDE: Readonly<Record<Direction, number>> = {
  up: UP,
  right: RIGHT,
  down: DOWN,
  left: LEFT,
};

/** The sides that face `sides`: the mask turned by half a circle. */
export function opposite(sides: number): number {
  return ((sides << 2) | (sides >> 2)) & ALL_SIDES;
}

/** How many sides the mask holds. */
export function countSides(sides: number): number {
  return (sides & 1) + ((sides >> 1) & 1) + ((sides >> 2) & 1) + (sides >> 3);
}

/** The directions in the mask, clockwise from the top. */
export function directionsOf(sides: number): Direction[] {
  return DIRECTIONS.filter((direction) => sides & SIDE[direction]);
}

/** Whether `text` names a direction. */
export function isDirection(text: string): text is Direction {
  return Object.hasOwn(SIDE, text);
}
