import type { Direction } from "../../grid/direction.ts";
import { type Grid, isHole } from "../../grid/grid.ts";
import type { Position, Size } from "../../grid/position.ts";
import { CELL } from "./geometry.ts";
import { line, rectangle } from "./paths.ts";
import type { Box, Path, Point } from "./shapes.ts";

export { CELL };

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

/** Calls `visit` with the ends of each unbroken stretch of the numbers below `count` that pass. */
function forEachRun(
  count: number,
  passes: (at: number) => boolean,
  visit: (start: number, end: number) => void,
): void {
  for (let end = 0; end < count; end++) {
    const start = end;
    while (end < count && passes(end)) end++;
    if (end > start) visit(start * CELL, end * CELL);
  }
}

/** The area of all the cells that are not holes. */
export function boardArea(grid: Grid): Path {
  if (!grid.holes) return rectangle(boardBox(grid));
  return (pen) => {
    for (let row = 0; row < grid.height; row++) {
      forEachRun(grid.width, (col) => !isHole(grid, row * grid.width + col), (x, end) => {
        rectangle({ x, y: row * CELL, width: end - x, height: CELL })(pen);
      });
    }
  };
}

/** The lines between cells, without the border of the board or of any hole. */
export function gridLines(grid: Grid): Path {
  const { width, height } = grid;
  const parts = (cell: number, before: number): boolean =>
    !isHole(grid, cell) && !isHole(grid, cell - before);
  return (pen) => {
    for (let col = 1; col < width; col++) {
      forEachRun(height, (row) => parts(row * width + col, 1), (start, end) => {
        line(col * CELL, start, col * CELL, end)(pen);
      });
    }
    for (let row = 1; row < height; row++) {
      forEachRun(width, (col) => parts(row * width + col, width), (start, end) => {
        line(start, row * CELL, end, row * CELL)(pen);
      });
    }
  };
}

/** A length in points, in the units of a board whose cells are shown at `cell` points. */
export function inUnits(points: number, cell: number): number {
  return points * CELL / cell;
}
