import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { closeSide, createGrid, type Grid } from "../../../grid/grid.ts";
import { cellAt, positionOf, type Size } from "../../../grid/position.ts";
import type { Random } from "../../../core/random.ts";
import { addBlock, type Board } from "../rules.ts";
import { cellsIn, type RicochetSettings } from "../settings.ts";

/** What a generated board is built from. */
export interface Design {
  /** The outline, with any stubs. */
  readonly bare: Grid;
  readonly blocks: readonly number[];
  /** The cells that have a wall corner, and for each the two sides that it closes. */
  readonly corners: readonly number[];
  readonly cornerSides: readonly number[];
}

/** The four ways to turn a corner. */
export const CORNERS: readonly number[] = [UP | RIGHT, RIGHT | DOWN, DOWN | LEFT, LEFT | UP];

/** A narrower board has no room for a centre and stubs. */
const NARROWEST_FURNISHED = 6;
const CELLS_PER_STUB = 8;

/** The cells that hold no block, in reading order. */
export function freeCells({ blocked }: Board): number[] {
  const free: number[] = [];
  for (let cell = 0; cell < blocked.length; cell++) if (!blocked[cell]) free.push(cell);
  return free;
}

/** The cells that may be a target: for a robot alone, only those where something can stop it. */
export function restingCells(board: Board, robots: number): number[] {
  const free = freeCells(board);
  return robots > 1 ? free : free.filter((cell) => board.open[cell] !== ALL_SIDES);
}

/** Takes a random item out of a list, which loses its order. */
export function drawFrom(items: number[], random: Random): number {
  const index = random.below(items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return item;
}

function centreCells(size: Size): number[] {
  const middle = (side: number): number[] => [(side - 1) >> 1, side >> 1];
  const cells = middle(size.height)
    .flatMap((row) => middle(size.width).map((col) => cellAt(size, { row, col })));
  return [...new Set(cells)];
}

/** Short walls that stand out from the edges, one in each stretch. Returns the cells beside them. */
function addStubs(grid: Grid, random: Random): number[] {
  const { width, height } = grid;
  const edges = [
    { first: 0, length: width, step: 1, side: RIGHT },
    { first: (height - 1) * width, length: width, step: 1, side: RIGHT },
    { first: 0, length: height, step: width, side: DOWN },
    { first: width - 1, length: height, step: width, side: DOWN },
  ];
  const beside: number[] = [];
  for (const { first, length, step, side } of edges) {
    const stubs = Math.round(length / CELLS_PER_STUB);
    const stretch = Math.floor(length / stubs);
    for (let stub = 0; stub < stubs; stub++) {
      const place = Math.floor(stub * length / stubs) + 1 + random.below(stretch - 3);
      const cell = first + place * step;
      closeSide(grid, cell, side);
      beside.push(cell, cell + step);
    }
  }
  return beside;
}

/**
 * Chooses cells for corners as the board game has them: shared evenly among the quarters, off the
 * edge, and touching neither each other nor the `taken` cells. Those that do not fit so go anywhere.
 */
function chooseCorners(
  size: Size,
  free: readonly number[],
  taken: readonly number[],
  count: number,
  random: Random,
): number[] {
  const { width, height } = size;
  const crowded = new Uint8Array(width * height);
  const crowd = (cell: number): void => {
    const { row, col } = positionOf(size, cell);
    for (let near = Math.max(row - 1, 0); near <= Math.min(row + 1, height - 1); near++) {
      const first = near * width;
      crowded.fill(1, first + Math.max(col - 1, 0), first + Math.min(col + 2, width));
    }
  };
  taken.forEach(crowd);
  const quarters: number[][] = [[], [], [], []];
  const spare: number[] = [];
  const chosen: number[] = [];
  for (const cell of free) {
    const { row, col } = positionOf(size, cell);
    const isInside = row > 0 && col > 0 && row < height - 1 && col < width - 1;
    const quarter = (row * 2 < height ? 0 : 2) + (col * 2 < width ? 0 : 1);
    (isInside ? quarters[quarter] : spare).push(cell);
  }
  random.shuffle(quarters);
  while (chosen.length < count && quarters.some(({ length }) => length > 0)) {
    for (const quarter of quarters) {
      while (chosen.length < count && quarter.length > 0) {
        const cell = drawFrom(quarter, random);
        (crowded[cell] ? spare : chosen).push(cell);
        if (crowded[cell]) continue;
        crowd(cell);
        break;
      }
    }
  }
  while (chosen.length < count && spare.length > 0) chosen.push(drawFrom(spare, random));
  return chosen;
}

/** Chooses blocks and walls. With several robots there are also a centre and stubs. */
export function drawDesign(settings: RicochetSettings, random: Random): Design {
  const { width, height, robots, walls } = settings;
  const isFurnished = robots > 1 && Math.min(width, height) >= NARROWEST_FURNISHED;
  const bare = createGrid({ width, height });
  const centre = isFurnished ? centreCells(settings) : [];
  const free: number[] = [];
  const blocks = [...centre];
  for (let cell = 0; cell < width * height; cell++) if (!centre.includes(cell)) free.push(cell);
  for (
    let left = cellsIn(settings, settings.blocks);
    left > 0 && free.length > robots + 1;
    left--
  ) {
    blocks.push(drawFrom(free, random));
  }
  const stubs = isFurnished && walls > 0 ? addStubs(bare, random) : [];
  const count = cellsIn(settings, walls);
  const corners = count > 0 ? chooseCorners(bare, free, [...centre, ...stubs], count, random) : [];
  return { bare, blocks, corners, cornerSides: corners.map(() => random.pick(CORNERS)) };
}

/** The walls of a design, without its blocks. */
export function walledGrid({ bare, corners, cornerSides }: Design): Grid {
  const grid = { ...bare, open: bare.open.slice() };
  corners.forEach((cell, corner) => {
    closeSide(grid, cell, cornerSides[corner] & (UP | DOWN));
    closeSide(grid, cell, cornerSides[corner] & (LEFT | RIGHT));
  });
  return grid;
}

/** The board that a design describes. */
export function buildBoard(design: Design): Board {
  const { width, height, tiling, wrap, open } = walledGrid(design);
  const board = { width, height, tiling, wrap, open, blocked: new Uint8Array(open.length) };
  for (const cell of design.blocks) addBlock(board, cell);
  return board;
}
