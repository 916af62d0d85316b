// All that makes a square a square, or a hexagon a hexagon. A side of a cell is one bit, counted
// anticlockwise from the right, and a set of sides is a mask of them, as is a tile in a file.
import type { Direction } from "./direction.ts";
import type { Position, Size } from "./position.ts";

/** What a puzzle's `grid` may be. */
export type TilingName = "square" | "hex";

/** A way out of a cell, in any tiling. */
export type Way = Direction | "up-right" | "up-left" | "down-left" | "down-right";

/** A side of a cell, as a wall names it. */
export type SideName = "right" | "left" | `${"top" | "bottom"}${"" | "-right" | "-left"}`;

/** One side of a cell, and how many rows and columns away the neighbour is if rows are in line. */
type SideTable = readonly [way: Way, name: SideName, rows: number, cols: number];

interface TilingTable {
  readonly name: TilingName;
  /** In the order of their bits. */
  readonly sides: readonly SideTable[];
  /** Whether odd rows sit half a cell to the right. */
  readonly isStaggered: boolean;
  /** What stands between two tiles of a row in a file. */
  readonly gap: string;
}

/** How many sides a mask holds. */
export function countSides(sides: number): number {
  // Each octal digit counts the bits of its own place.
  return (0o32212110 >> 3 * (sides & 7) & 7) + (0o32212110 >> 3 * (sides >> 3) & 7);
}

/** The place of a side's bit. */
export function placeOf(side: number): number {
  return 31 - Math.clz32(side);
}

/** A way to cover the plane with cells, in rows and columns. */
export class Tiling {
  readonly name: TilingName;
  readonly sideCount: number;
  /** Each side, in the order of the bits. */
  readonly sides: readonly number[];
  /** The mask of them all. */
  readonly allSides: number;
  /** Each way, clockwise from the top. */
  readonly ways: readonly Way[];
  /** The sides that a file states walls on. Any other wall belongs to the cell next door. */
  readonly wallSides: readonly number[];
  /** Their mask. Each edge of a board is such a side of just one cell. */
  readonly forwardSides: number;
  /** The sides that lead to the row above, and to that below. */
  readonly topSides: number;
  readonly bottomSides: number;
  /** The sides that lead to the column before, and to that after: in an even row, and an odd one. */
  readonly leftSides: readonly number[];
  readonly rightSides: readonly number[];
  readonly isStaggered: boolean;
  /** How many hex digits a tile has in a file. */
  readonly digits: number;
  /** What stands between two tiles of a row in a file. */
  readonly gap: string;
  /** For each tile, the least of its turns. */
  readonly shapes: Uint8Array;
  /** For each tile, the shape of its mirror image. Where none differs, it is `shapes` itself. */
  readonly mirrorShapes: Uint8Array;
  readonly #table: readonly SideTable[];

  constructor({ name, sides, isStaggered, gap }: TilingTable) {
    const count = sides.length;
    this.#table = sides;
    this.name = name;
    this.sideCount = count;
    this.sides = sides.map((_, place) => 1 << place);
    this.allSides = (1 << count) - 1;
    this.ways = sides.map((_, steps) => sides[(count + 1 - steps) % count][0]);
    this.wallSides = this.sides.filter((_, place) => place === 0 || sides[place][2] > 0);
    this.forwardSides = this.wallSides.reduce((all, side) => all | side);
    this.isStaggered = isStaggered;
    this.topSides = this.#sidesTo(0, ({ row }) => row < 0);
    this.bottomSides = this.#sidesTo(0, ({ row }) => row > 0);
    this.leftSides = [0, 1].map((row) => this.#sidesTo(row, ({ col }) => col < 0));
    this.rightSides = [0, 1].map((row) => this.#sidesTo(row, ({ col }) => col > 0));
    this.digits = this.allSides.toString(16).length;
    this.gap = gap;
    this.shapes = new Uint8Array(1 << count).map((_, tile) => Math.min(...this.turnsOf(tile)));
    const images = this.shapes.map((shape) => this.shapes[this.mirror(shape)]);
    this.mirrorShapes = images.join() === this.shapes.join() ? this.shapes : images;
  }

  /** The side that a way leaves by, or 0 if this tiling has no such way. */
  sideOf(way: string): number {
    return this.sides.find((side) => this.wayOf(side) === way) ?? 0;
  }

  wayOf(side: number): Way {
    return this.#table[placeOf(side)][0];
  }

  /** The ways in a mask, clockwise from the top. */
  waysOf(sides: number): Way[] {
    return this.ways.filter((way) => sides & this.sideOf(way));
  }

  /** The side that a wall names, or 0 if this tiling has no such side. */
  sideNamed(name: string): number {
    return this.sides.find((side) => this.nameOf(side) === name) ?? 0;
  }

  nameOf(side: number): SideName {
    return this.#table[placeOf(side)][1];
  }

  /** The tile after any number of steps clockwise; a negative number turns it back. */
  turn(tile: number, steps: number = 1): number {
    const count = this.sideCount;
    return (tile | tile << count) >> (steps % count + count) % count & this.allSides;
  }

  /** The distinct turns of a tile, clockwise from itself. */
  turnsOf(tile: number): number[] {
    return [...new Set(this.sides.map((_, steps) => this.turn(tile, steps)))];
  }

  /** The sides that face `sides`: the mask turned by half a circle. */
  opposite(sides: number): number {
    const half = this.sideCount >> 1;
    return (sides << half | sides >> half) & this.allSides;
  }

  /** The tile upside down, with its right and left where they were. */
  mirror(tile: number): number {
    return this.sides.reduce(
      (image, side, place) => tile & side ? image | this.turn(1, place) : image,
      0,
    );
  }

  /** What two tiles share exactly when one is a turn of the other. */
  shapeOf(tile: number): number {
    return this.shapes[tile];
  }

  /** A tile's digits in a file. */
  digitsOf(tile: number): string {
    return tile.toString(16).padStart(this.digits, "0");
  }

  /** The place across one side, as it lies on paper. It may be off the board. */
  step({ row, col }: Position, side: number): Position {
    const [, , rows, cols] = this.#table[placeOf(side)];
    return { row: row + rows, col: col + cols + rows * this.#shiftBelow(row + (rows >> 1)) };
  }

  /**
   * The cell across one side. It wraps at the edges, where the last row joins the first as if it
   * were even.
   */
  neighbour({ width, height }: Size, cell: number, side: number): number {
    const step = this.#table[placeOf(side)];
    const row = cell / width | 0;
    const upper = row + (step[2] >> 1);
    const shift = upper >= 0 && upper < height - 1 ? step[2] * this.#shiftBelow(upper) : 0;
    const col = cell - row * width + step[3] + shift;
    return (row + step[2] + height) % height * width + (col + width) % width;
  }

  /** The sides of a cell that lie on the edge of a board. */
  edgeSides({ width, height }: Size, { row, col }: Position): number {
    return (row === 0 ? this.topSides : 0) | (row === height - 1 ? this.bottomSides : 0) |
      (col === 0 ? this.leftSides[row & 1] : 0) |
      (col === width - 1 ? this.rightSides[row & 1] : 0);
  }

  /** The sides of a row's first cell that lead to such a place. */
  #sidesTo(row: number, isSuch: (to: Position) => boolean): number {
    const sides = this.sides.filter((side) => isSuch(this.step({ row, col: 0 }, side)));
    return sides.reduce((all, side) => all | side, 0);
  }

  /** How many columns further right a step down from this row leads, for the stagger. */
  #shiftBelow(row: number): number {
    return this.isStaggered ? row & 1 : 0;
  }
}

export const SQUARE: Tiling = new Tiling({
  name: "square",
  sides: [
    ["right", "right", 0, 1],
    ["up", "top", -1, 0],
    ["left", "left", 0, -1],
    ["down", "bottom", 1, 0],
  ],
  isStaggered: false,
  gap: "",
});

/** Hexagons with pointed tops. */
export const HEX: Tiling = new Tiling({
  name: "hex",
  sides: [
    ["right", "right", 0, 1],
    ["up-right", "top-right", -1, 1],
    ["up-left", "top-left", -1, 0],
    ["left", "left", 0, -1],
    ["down-left", "bottom-left", 1, -1],
    ["down-right", "bottom-right", 1, 0],
  ],
  isStaggered: true,
  gap: " ",
});

export const TILINGS: Readonly<Record<TilingName, Tiling>> = { square: SQUARE, hex: HEX };

export const TILING_NAMES = Object.keys(TILINGS) as TilingName[];

/** A board that names its tiling, as a puzzle does, or holds it, as a `Grid` does. */
export interface Tiled extends Size {
  readonly grid?: TilingName;
  readonly tiling?: Tiling;
}

export function tilingOf({ tiling, grid = "square" }: Partial<Tiled>): Tiling {
  return tiling ?? TILINGS[grid];
}
