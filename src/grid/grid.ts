import { cellAt, centreOf, type Position, positionOf, type Size } from "./position.ts";
import { type SideName, type Tiled, type Tiling, type TilingName, tilingOf } from "./tiling.ts";

/** The sides of a square that a file states walls on. */
export type SquareSide = "right" | "bottom";

/** A wall along one side of a cell. */
export interface Wall<Side extends SideName = SquareSide> extends Position {
  /** A wall on the left or top is the right or bottom wall of the cell next door. */
  readonly side: Side;
}

/** The outline of a board as puzzles state it. */
export interface Outline extends Size {
  /** The shape of the cells. Without it they are squares. */
  readonly grid?: TilingName;
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** Walls between cells. */
  readonly walls?: readonly Wall<SideName>[];
  /** Cells that are no part of the board. */
  readonly holes?: readonly Position[];
}

/** The outline of a board in the flat form that engines use. */
export interface Grid extends Size {
  readonly tiling: Tiling;
  readonly wrap: boolean;
  /** For each cell, the sides that have a neighbour and no wall. A hole is nobody's neighbour. */
  readonly open: Uint8Array;
  readonly holes?: readonly Position[];
  readonly holeCells?: ReadonlySet<number>;
}

/** Flattens an outline. */
export function createGrid(outline: Outline): Grid {
  const { width, height, wrap = false, walls = [], holes } = outline;
  const tiling = tilingOf(outline);
  const open = new Uint8Array(width * height).fill(tiling.allSides);
  const grid: Grid = { width, height, tiling, wrap, open };
  if (!wrap) closeEdges(grid);
  for (const wall of walls) closeSide(grid, cellAt(grid, wall), tiling.sideNamed(wall.side));
  if (!holes?.length) return grid;
  const holeCells = new Set(holes.map((hole) => cellAt(grid, hole)));
  for (const hole of holeCells) for (const side of tiling.sides) closeSide(grid, hole, side);
  return { ...grid, holes, holeCells };
}

function closeEdges({ width, height, tiling, open }: Grid): void {
  const { topSides, bottomSides, leftSides, rightSides } = tiling;
  for (let col = 0; col < width; col++) {
    open[col] &= ~topSides;
    open[open.length - width + col] &= ~bottomSides;
  }
  for (let row = 0; row < height; row++) {
    open[row * width] &= ~leftSides[row & 1];
    open[row * width + width - 1] &= ~rightSides[row & 1];
  }
}

export function isHole({ holeCells }: Grid, cell: number): boolean {
  return holeCells?.has(cell) ?? false;
}

/** The holes that reach the edge of the board, so that a reader sees only its outside there. */
export function outerHoles(grid: Grid): Set<number> {
  const { tiling, wrap, holeCells = [] } = grid;
  const edgeSides = (cell: number): number => tiling.edgeSides(grid, positionOf(grid, cell));
  const outer = new Set([...holeCells].filter((cell) => !wrap && edgeSides(cell) !== 0));
  for (const cell of outer) {
    for (const side of tiling.sides) {
      const next = neighbour(grid, cell, side);
      if (isHole(grid, next) && !(side & edgeSides(cell))) outer.add(next);
    }
  }
  return outer;
}

/** How many cells are not holes. */
export function countTiles({ open, holeCells }: Grid): number {
  return open.length - (holeCells?.size ?? 0);
}

/** The cells that are not holes, in reading order. */
export function tileCells(grid: Grid): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < grid.open.length; cell++) if (!isHole(grid, cell)) cells.push(cell);
  return cells;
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
export function neighbour(board: Tiled, cell: number, side: number): number {
  return tilingOf(board).neighbour(board, cell, side);
}

/** Puts a wall on one side of a cell, as seen from both cells. */
export function closeSide(grid: Grid, cell: number, side: number): void {
  grid.open[cell] &= ~side;
  grid.open[neighbour(grid, cell, side)] &= ~grid.tiling.opposite(side);
}

/** The walls of a grid in reading order. The border of a board or of a hole is no wall. */
export function wallsOf<Side extends SideName = SideName>(grid: Grid): Wall<Side>[] {
  const { width, height, tiling, wrap, open, holes } = grid;
  const unwalled = createGrid({ width, height, grid: tiling.name, wrap, holes }).open;
  const walls: Wall<Side>[] = [];
  for (let cell = 0; cell < open.length; cell++) {
    if (open[cell] === unwalled[cell]) continue;
    for (const side of tiling.wallSides) {
      if (!(side & unwalled[cell] & ~open[cell])) continue;
      const { row, col } = positionOf(grid, cell);
      walls.push({ row, col, side: tiling.nameOf(side) as Side });
    }
  }
  return walls;
}
