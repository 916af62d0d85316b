import type { Direction } from "../grid/direction.ts";
import type { Position, Size } from "../grid/position.ts";
import type { Box, Path, Point } from "./shapes.ts";

/** The side of a cell. Boards are drawn in these units, from 0, 0 at their top left corner. */
export const CELL = 100;

/** The unit vector of each direction. */
export const HEADING: Readonly<Record<Direction, Point>> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

export function centreOf({ row, col }: Position): Point {
  return { x: (col + 0.5) * CELL, y: (row + 0.5) * CELL };
}

/** The square of a cell, less `inset` on every side. */
export function cellBox({ row, col }: Position, inset: number = 0): Box {
  const side = CELL - 2 * inset;
  return { x: col * CELL + inset, y: row * CELL + inset, width: side, height: side };
}

export function boardBox({ width, height }: Size): Box {
  return { x: 0, y: 0, width: width * CELL, height: height * CELL };
}

/** The lines between cells, without the border. */
export function gridLines({ width, height }: Size): Path {
  return (pen) => {
    for (let col = 1; col < width; col++) {
      pen.moveTo(col * CELL, 0);
      pen.lineTo(col * CELL, height * CELL);
    }
    for (let row = 1; row < height; row++) {
      pen.moveTo(0, row * CELL);
      pen.lineTo(width * CELL, row * CELL);
    }
  };
}
