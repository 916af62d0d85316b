import { ALL_SIDES, DOWN, LEFT, opposite, RIGHT, UP } from "./direction.ts";
import { cellAt, centreOf, type Position, positionOf, type Size } from "./position.ts";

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
  /** Cells that are no part of the board. */
  readonly holes?: readonly Position[];
}

/** The outline of a board in the flat form that engines use. */
export interface Grid extends Size {
  readonly wrap: boolean;
  /** For each cell, the sides that have a neighbour and no wall. A hole is nobody's neighbour. */
  readonly open: Uint8Array;
  readonly holes?: readonly Position[];
  readonly holeCells?: ReadonlySet<number>;
}

/** Flattens an outline. */
export function createGrid({ width, height, wrap = false, walls = [], holes }: Outline): Grid {
  const open = new Uint8Array(width * height).fill(ALL_SIDES);
  const grid: Grid = { width, height, wrap, open };
  if (!wrap) {
    for (let col = 0; col < width; col++) {
      open[col] &= ~UP;
      open[open.length - width + col] &= ~DOWN;
    }
    for (let start = 0; start < open.length; start += width) {
      open[start] &= ~LEFT;
      open[start + width - 1] &= ~RIGHT;
    }
  }
  for (const wall of walls) {
    closeSide(grid, cellAt(grid, wall), wall.side === "right" ? RIGHT : DOWN);
  }
  if (!holes?.length) return grid;
  const holeCells = new Set(holes.map((hole) => cellAt(grid, hole)));
  for (const hole of holeCells) {
    for (let side = RIGHT; side <= DOWN; side <<= 1) closeSide(grid, hole, side);
  }
  return { ...grid, holes, holeCells };
}

export function isHole({ holeCells }: Grid, cell: number): boolean {
  return holeCells?.has(cell) ?? false;
}

/** How many cells are not holes. */
export function countTiles({ open, holeCells }: Grid): number {
  return open.length - (holeCells?.size ?? 0);
}

/** The cells that are not holes, in reading order. */
export function tileCells(grid: Grid): number[] {
  return [...grid.open.keys()].filter((cell) => !isHole(grid, cell));
}

/** The first cell that is not a hole. */
export function firstTile(grid: Grid): number {
  let cell = 0;
  while (isHole(grid, cell)) cell++;
  return cell;
}

/** The tile nearest to {@linkcode centreOf}; of several, that nearest the true middle, or the first. */
export function centralTile({ width, height, holes }: Outline): Position {
  const centre = centreOf({ width, height });
  if (!holes?.length) return centre;
  const grid = createGrid({ width, height, holes });
  if (!isHole(grid, cellAt(grid, centre))) return centre;
  const middle = { row: (height - 1) / 2, col: (width - 1) / 2 };
  const apart = (a: Position, b: Position): number => (a.row - b.row) ** 2 + (a.col - b.col) ** 2;
  return tileCells(grid).map((cell) => positionOf(grid, cell)).reduce((best, at) =>
    (apart(at, centre) - apart(best, centre) || apart(at, middle) - apart(best, middle)) < 0
      ? at
      : best
  );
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

/** The walls of a grid in reading order. The border of a board or of a hole is no wall. */
export function wallsOf(grid: Grid): Wall[] {
  const walls: Wall[] = [];
  grid.open.forEach((open, cell) => {
    if (open & RIGHT && open & DOWN || isHole(grid, cell)) return;
    const isWalled = (side: number): boolean =>
      !(open & side) && !isHole(grid, neighbour(grid, cell, side));
    const { row, col } = positionOf(grid, cell);
    if (isWalled(RIGHT) && (grid.wrap || col < grid.width - 1)) {
      walls.push({ row, col, side: "right" });
    }
    if (isWalled(DOWN) && (grid.wrap || row < grid.height - 1)) {
      walls.push({ row, col, side: "bottom" });
    }
  });
  return walls;
}
