// The four ways of a square, for what is played on squares alone. All else asks its `Tiling`.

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

/** Whether `text` names a direction. */
export function isDirection(text: string): text is Direction {
  return Object.hasOwn(SIDE, text);
}
