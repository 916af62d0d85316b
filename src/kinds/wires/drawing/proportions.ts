// How large things are on paper in each tiling. A hexagon's corners are narrower than a square's.

import { type Tiled, type TilingName, tilingOf } from "../../../grid/tiling.ts";
import { MM, type Point } from "../../../toolkit/graphics/shapes.ts";

/** Lengths are in the units of a cell, unless they say otherwise. */
export interface Proportions {
  readonly markWidth: number;
  /** From a cell's middle to that of the corner opposite the mark, which is as clear of wires. */
  readonly freeCorner: Point;
  /** The size of a number that stands there. */
  readonly cornerType: number;
  /** The radius of a ring that points a tile out, and leaves its mark clear. */
  readonly pointingRing: number;
  /** In points: the smallest cell whose mark can be read, and that whose wires can. */
  readonly leastMarkedCell: number;
  readonly leastSolvedCell: number;
  /** In the size of the smallest type: the smallest cell with a mark, and with a number too. */
  readonly markedCellInType: number;
  readonly numberedCellInType: number;
}

const PROPORTIONS: Readonly<Record<TilingName, Proportions>> = {
  square: {
    markWidth: 5,
    freeCorner: { x: 27, y: 26 },
    cornerType: 43,
    pointingRing: 56,
    leastMarkedCell: 6 * MM,
    leastSolvedCell: 2.6 * MM,
    markedCellInType: 1.8,
    numberedCellInType: 1.8,
  },
  hex: {
    markWidth: 4.2,
    freeCorner: { x: 0, y: 31 },
    cornerType: 36,
    pointingRing: 47,
    leastMarkedCell: 8 * MM,
    leastSolvedCell: 3.2 * MM,
    markedCellInType: 2.1,
    numberedCellInType: 2.4,
  },
};

export function proportionsOf(board: Partial<Tiled>): Proportions {
  return PROPORTIONS[tilingOf(board).name];
}
