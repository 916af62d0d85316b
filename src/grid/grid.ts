import { ALL_SIDES, DOWN, LEFT, opposite, RIGHT, UP } from "./direction.ts";
import { cellAt, type Position, positionOf, type Size } from "./position.ts";

/** A wall along one side of a cell. */
export interface Wall extends Position {
  /** A wall on the left or top is the right or bottom wall of the cell next door. */
  readonly side: "right" | "bottom";
}

/** The outline of a board as puzzles state it. */
export interface Outline extends Size {
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** Walls between cells. */
  readonly walls?: readonly Wall[];
}

/** The outline of a board in the flat form that engines use. */
export interface Grid extends Size {
  readonly wrap: boolean;
  /** For each cell, the sides that have a neighbour and no wall. */
  readonly open: Uint8Array;
}

/** Flattens an outline. */
export function createGrid({ width, height, wrap = false, walls = [] }: Outline): Grid {
  const open = new Uint8Array(width * height).fill(ALL_SIDES);
  const grid: Grid = { width, height, wrap, open };
  if (!wrap) {
    for (let col = 0; col < width; col++) closeSide(grid, col, UP);
    for (let row = 0; row < height; row++) closeSide(grid, row * width, LEFT);
  }
  for (const wall of walls) {
    closeSide(grid, cellAt(grid, wall), wall.side === "right" ? RIGHT : DOWN);
  }
  return grid;
}

/** The cell across one side. It wraps at the edges, so test `open` first. */
export function neighbour({ width, height }: Size, cell: number, side: number): number {
  switch (side) {
    case RIGHT:
      return (cell + 1) % width === 0 ? cell + 1 - width : cell + 1;
    case LEFT:
      return cell % width === 0 ? cell - 1 + width : cell - 1;
    case UP:
      return cell < width ? cell + (height - 1) * width : cell - width;
    default:
      return cell >= (height - 1) * width ? cell - (height - 1) * width : cell + width;
  }
}

/** Puts a wall on one side of a cell, as seen from both cells. */
export function closeSide(grid: Grid, cell: number, side: number): void {
  grid.open[cell] &= ~side;
  grid.open[neighbour(grid, cell, side)] &= ~opposite(side);
}

/** The walls of a grid in reading order. The border of a board that does not wrap is no wall. */
export function wallsOf(grid: Grid): Wall[] {
  const walls: Wall[] = [];
  grid.open.forEach((open, cell) => {
    if (open & RIGHT && open & DOWN) return;
    const { row, col } = positionOf(grid, cell);
    if (!(open & RIGHT) && (grid.wrap || col < grid.width - 1)) {
      walls.push({ row, col, side: "right" });
    }
    if (!(open & DOWN) && (grid.wrap || row < grid.height - 1)) {
      walls.push({ row, col, side: "bottom" });
    }
  });
  return walls;
}
