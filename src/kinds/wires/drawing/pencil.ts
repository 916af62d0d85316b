import { DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { type Grid, wallsOf } from "../../../grid/grid.ts";
import type { Position } from "../../../grid/position.ts";
import { countSides, SQUARE } from "../../../grid/tiling.ts";
import { boardArea, gridLines } from "../../../toolkit/graphics/cells.ts";
import { FIRST_CELL, type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import { along, circle, forEach, polyline } from "../../../toolkit/graphics/paths.ts";
import { centredText, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import {
  borderShapes,
  innerHoles,
  printedBorder,
  wallShapes,
} from "../../../toolkit/graphics/walls.ts";
import { type PlacedTile, wireShapes } from "./wires.ts";

const { ink, floor } = PENCIL_PALETTE;
const GRID_LINE = "#a6a6a6";
/** On a small answer, stronger lines would be taken for wires. */
const FAINT_LINE = "#d6d6d6";
const SHADE = "#e0e0e0";
/** Dark enough to read at a glance, and light enough for a pencil line to stand out on. */
const MARK = "#8f8f8f";

/**
 * The strokes of each shape's mark, as x, y, x, y from the middle of its cell. A shape has one mark,
 * whichever way it was dealt, and no mark nears the edge, as a wire would.
 */
const MARKS: Readonly<Record<number, readonly (readonly number[])[]>> = {
  [SQUARE.shapeOf(UP | DOWN)]: [[-20, 0, 20, 0]],
  [SQUARE.shapeOf(UP | RIGHT)]: [[-16, -19, -16, 17], [-16, 17, 19, 17]],
  [SQUARE.shapeOf(LEFT | RIGHT | DOWN)]: [[-20, -17, 20, -17], [0, -17, 0, 20]],
  [SQUARE.shapeOf(LEFT | RIGHT | DOWN | UP)]: [[-20, 0, 20, 0], [0, -20, 0, 20]],
};

/** The mark of each tile's shape. An end is a ring, which a wire can start from whichever way it goes. */
export function markShapes(
  geometry: Geometry,
  tiles: readonly PlacedTile[],
  colour?: string,
): Shape[] {
  const strokes = forEach(tiles, (placed, pen) => {
    const { x, y } = geometry.centreOf(placed);
    for (const [x1, y1, x2, y2] of MARKS[geometry.tiling.shapeOf(placed.tile)] ?? []) {
      pen.moveTo(x + x1, y + y1);
      pen.lineTo(x + x2, y + y2);
    }
  });
  const ends = tiles.filter(({ tile }) => countSides(tile) === 1);
  const rings = forEach(ends, (at, pen) => circle(geometry.centreOf(at), 17)(pen));
  return [
    inked(strokes, { stroke: colour ?? MARK, width: 11, cap: "round" }),
    inked(rings, { stroke: colour ?? ink, width: colour ? 11 : 6.5 }),
  ];
}

/** Cells in a light grey. */
export function shadeShape(geometry: Geometry, cells: readonly Position[]): Shape {
  return inked(forEach(cells, (at, pen) => geometry.cellPath(at)(pen)), { fill: SHADE });
}

/** Slanting lines over some cells, which no grey of an answer can be taken for. */
function hatching(geometry: Geometry, cells: readonly Position[]): Shape {
  const lines = forEach(cells, (at, pen) => {
    // Points round the cell, each joined to the one as far round the other way.
    const corners = geometry.cornersOf(at);
    const parts = 12 / corners.length;
    const rim = corners.flatMap((corner, i) => {
      const next = corners[(i + 1) % corners.length];
      const length = Math.hypot(next.x - corner.x, next.y - corner.y);
      return Array.from({ length: parts }, (_, part) => along(corner, next, length * part / parts));
    });
    for (let i = 1; i < rim.length / 2; i++) polyline([rim[i], rim.at(-i)!])(pen);
  });
  return inked(lines, { stroke: MARK, width: 3, cap: "round" });
}

/** What is on a board that is being solved. */
export interface PencilWork {
  /** Tiles that are shown by a mark. */
  readonly marked: readonly PlacedTile[];
  /** Tiles whose wires are drawn in. */
  readonly drawn?: readonly PlacedTile[];
  readonly shaded?: readonly Position[];
}

/** Some shapes on a white board, under its border and walls. `cell` is the printed size of a cell. */
function onBoard(grid: Grid, cell: number, shapes: readonly Shape[]): Shape[] {
  return [
    inked(boardArea(grid), { fill: floor }),
    hatching(geometryOf(grid), innerHoles(grid)),
    ...shapes,
    ...borderShapes(grid, ink, printedBorder(cell)),
    ...wallShapes(grid, ink),
  ];
}

/** A board for the pencil, at any stage. */
export function pencilBoardShapes(grid: Grid, work: PencilWork, cell: number): Shape[] {
  const { marked, drawn = [], shaded = [] } = work;
  const geometry = geometryOf(grid);
  return onBoard(grid, cell, [
    shadeShape(geometry, shaded),
    inked(gridLines(grid), { stroke: GRID_LINE, width: 2 }),
    ...markShapes(geometry, marked),
    ...wireShapes(geometry, drawn, { colour: ink, width: 9 }),
  ]);
}

/** A solved board. Its wires lie on a `ground`, which by default is a faint grid. */
export function solvedBoardShapes(
  grid: Grid,
  tiles: readonly PlacedTile[],
  cell: number,
  ground: readonly Shape[] = [inked(gridLines(grid), { stroke: FAINT_LINE, width: 2 })],
): Shape[] {
  // Black wires would be lost among black walls.
  const colour = wallsOf(grid).length > 0 ? "#555555" : ink;
  return onBoard(grid, cell, [
    ...ground,
    ...wireShapes(geometryOf(grid), tiles, { colour, width: 13 }),
  ]);
}

/** The first cell with some shapes in it, for a legend. */
export function sampleCellShapes(geometry: Geometry, shapes: readonly Shape[]): Shape[] {
  const outline = geometry.cellPath(FIRST_CELL);
  return [
    inked(outline, { fill: floor }),
    ...shapes,
    inked(outline, { stroke: GRID_LINE, width: 2 }),
  ];
}

/** A number in the corner of a tile, where no wire runs, as a solver counts steps. */
export function countShape(geometry: Geometry, at: Position, count: number): Shape {
  const corner = geometry.cornersOf(at, 21)[0];
  return centredText(`${count}`, corner, { size: 32, bold: true, fill: ink });
}

/** A ring on each tile, as a solver would circle it. */
export function ringShape(
  geometry: Geometry,
  tiles: readonly Position[],
  colour: string,
  fill?: string,
): Shape {
  const rings = forEach(tiles, (at, pen) => circle(geometry.centreOf(at), fill ? 31 : 39)(pen));
  return inked(rings, { stroke: colour, width: 10, fill });
}
