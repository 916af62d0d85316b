// The drawing half of a tiling: where its cells lie, and what they look like.

import type { Position, Size } from "../../grid/position.ts";
import {
  HEX,
  placeOf,
  SQUARE,
  type Tiled,
  type Tiling,
  type TilingName,
} from "../../grid/tiling.ts";
import { polygon, roundedPolygon } from "./paths.ts";
import type { Box, Extent, Path, Point } from "./shapes.ts";

/**
 * The width of a cell, and the way from its middle to that of any neighbour. Boards are drawn in
 * these units, from 0, 0 at their top left corner.
 */
export const CELL = 100;

/** The cell at which a lone tile is drawn. */
export const FIRST_CELL: Position = { row: 0, col: 0 };

/** A tiling, as it is drawn. */
export class Geometry {
  /** The upright rectangle that holds one cell. */
  readonly cellSize: Extent;
  /** How far one row lies below another. */
  readonly rowStep: number;
  /** How many degrees a tile turns in one step. */
  readonly stepAngle: number;
  readonly #corners: readonly Point[];
  readonly #headings: readonly Point[];

  /** `corners` lie around a cell's middle, each where the side of that bit starts, anticlockwise. */
  constructor(readonly tiling: Tiling, corners: readonly Point[]) {
    this.#corners = corners;
    this.#headings = corners.map(({ x, y }, place) => {
      const next = corners[(place + 1) % corners.length];
      return { x: (x + next.x) / CELL, y: (y + next.y) / CELL };
    });
    this.cellSize = { width: CELL, height: 2 * Math.max(...corners.map(({ y }) => y)) };
    this.rowStep = CELL * Math.max(...this.#headings.map(({ y }) => y));
    this.stepAngle = 360 / tiling.sideCount;
  }

  /** The middle of a cell, which may be off the board. */
  centreOf({ row, col }: Position): Point {
    return {
      x: (col + 0.5) * CELL + this.#indentOf(row),
      y: row * this.rowStep + this.cellSize.height / 2,
    };
  }

  /** The unit vector from a cell's middle out through a side. */
  headingOf(side: number): Point {
    return this.#headings[placeOf(side)];
  }

  /** The point so far from a cell's middle towards a side; by default, the middle of that side. */
  towards(at: Position, side: number, distance: number = CELL / 2): Point {
    const centre = this.centreOf(at);
    const { x, y } = this.headingOf(side);
    return { x: centre.x + x * distance, y: centre.y + y * distance };
  }

  /** The corners of a cell, less `inset` on every side. Each starts a side, in the order of bits. */
  cornersOf(at: Position, inset: number = 0): Point[] {
    return this.#corners.map((_, place) => this.#cornerOf(at, place, inset));
  }

  /** The two ends of one side of a cell, anticlockwise. */
  edgeOf(at: Position, side: number, inset: number = 0): [Point, Point] {
    const place = placeOf(side);
    const next = (place + 1) % this.#corners.length;
    return [this.#cornerOf(at, place, inset), this.#cornerOf(at, next, inset)];
  }

  /** The outline of a cell, less `inset` on every side, with corners rounded to a radius. */
  cellPath(at: Position, inset: number = 0, radius: number = 0): Path {
    const corners = this.cornersOf(at, inset);
    return radius > 0 ? roundedPolygon(corners, radius) : polygon(corners);
  }

  /** The upright rectangle around a cell. */
  cellBox(at: Position): Box {
    const { x, y } = this.centreOf(at);
    const { width, height } = this.cellSize;
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** The upright rectangle around all the cells of a board. */
  boardBox({ width, height }: Size): Box {
    return {
      x: 0,
      y: 0,
      width: width * CELL + this.#indentOf(Math.min(1, height - 1)),
      height: (height - 1) * this.rowStep + this.cellSize.height,
    };
  }

  /** The cell that holds a point, which may be off the board: the one whose middle is nearest. */
  positionAt({ x, y }: Point): Position {
    const above = Math.floor((y - this.cellSize.height / 2) / this.rowStep);
    const [upper, lower] = [above, above + 1]
      .map((row) => ({ row, col: Math.floor((x - this.#indentOf(row)) / CELL) }));
    const distanceTo = (at: Position): number => {
      const centre = this.centreOf(at);
      return Math.hypot(centre.x - x, centre.y - y);
    };
    return distanceTo(upper) < distanceTo(lower) ? upper : lower;
  }

  /** The side that faces most nearly along a vector. */
  sideFacing({ x, y }: Point): number {
    const alignments = this.#headings.map((heading) => heading.x * x + heading.y * y);
    return this.tiling.sides[alignments.indexOf(Math.max(...alignments))];
  }

  #cornerOf(at: Position, place: number, inset: number): Point {
    const { x, y } = this.centreOf(at);
    const corner = this.#corners[place];
    const scale = 1 - 2 * inset / CELL;
    return { x: x + corner.x * scale, y: y + corner.y * scale };
  }

  #indentOf(row: number): number {
    return this.tiling.isStaggered ? (row & 1) * CELL / 2 : 0;
  }
}

const HALF = CELL / 2;
const HEXAGON_SIDE = CELL / Math.sqrt(3);

const GEOMETRIES: Readonly<Record<TilingName, Geometry>> = {
  square: new Geometry(SQUARE, [
    { x: HALF, y: HALF },
    { x: HALF, y: -HALF },
    { x: -HALF, y: -HALF },
    { x: -HALF, y: HALF },
  ]),
  hex: new Geometry(HEX, [
    { x: HALF, y: HEXAGON_SIDE / 2 },
    { x: HALF, y: -HEXAGON_SIDE / 2 },
    { x: 0, y: -HEXAGON_SIDE },
    { x: -HALF, y: -HEXAGON_SIDE / 2 },
    { x: -HALF, y: HEXAGON_SIDE / 2 },
    { x: 0, y: HEXAGON_SIDE },
  ]),
};

/** How a puzzle, an outline or a `Grid` is drawn, or a bare `{ tiling }`. */
export function geometryOf({ tiling, grid = "square" }: Partial<Tiled>): Geometry {
  return GEOMETRIES[tiling?.name ?? grid];
}
