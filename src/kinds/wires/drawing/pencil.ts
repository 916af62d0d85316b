import { type Grid, type Outline, wallsOf } from "../../../grid/grid.ts";
import type { Position } from "../../../grid/position.ts";
import { boardArea, gridLines } from "../../../toolkit/graphics/cells.ts";
import type { Look } from "../../../toolkit/graphics/drawing.ts";
import { type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import { along, circle, forEach, polyline } from "../../../toolkit/graphics/paths.ts";
import { cellForLabels } from "../../../toolkit/graphics/seams.ts";
import { centredText, inked, MM, type Shape } from "../../../toolkit/graphics/shapes.ts";
import {
  borderShapes,
  innerHoles,
  printedBorder,
  wallShapes,
} from "../../../toolkit/graphics/walls.ts";
import { aimShape, freeCorner, markShapes } from "./marks.ts";
import { proportionsOf } from "./proportions.ts";
import { type PlacedTile, wireShapes } from "./wires.ts";

const { ink, floor } = PENCIL_PALETTE;
export const GRID_LINE = "#a6a6a6";
/** On a small answer, stronger lines would be taken for wires. */
const FAINT_LINE = "#d6d6d6";
const SHADE = "#e3e3e3";
/** A pencil's stroke, beside which the marks stand out. */
const LEAD = "#8a8a8a";

/** Wires as a solver draws them in. */
export function pencilledShapes(geometry: Geometry, tiles: readonly PlacedTile[]): Shape[] {
  return wireShapes(geometry, tiles, { colour: LEAD, width: 7, bulb: 0 });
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
  return inked(lines, { stroke: LEAD, width: 3, cap: "round" });
}

/** What is on a board that is being solved. */
export interface PencilWork {
  /** Tiles that are shown by a mark. */
  readonly marked: readonly PlacedTile[];
  /** Tiles whose wires are drawn in as well. */
  readonly drawn?: readonly PlacedTile[];
  readonly shaded?: readonly Position[];
}

/** Some shapes on a white board, under its border and walls. */
function onBoard(grid: Grid, border: Shape[], shapes: readonly Shape[]): Shape[] {
  return [
    inked(boardArea(grid), { fill: floor }),
    hatching(geometryOf(grid), innerHoles(grid)),
    ...shapes,
    ...border,
    ...wallShapes(grid, ink),
  ];
}

/** A board for the pencil, at any stage. `cell` is the printed size of a cell. */
export function pencilBoardShapes(grid: Grid, work: PencilWork, cell: number): Shape[] {
  const { marked, drawn = [], shaded = [] } = work;
  const geometry = geometryOf(grid);
  return onBoard(grid, borderShapes(grid, ink, printedBorder(cell)), [
    shadeShape(geometry, shaded),
    inked(gridLines(grid), { stroke: GRID_LINE, width: 2 }),
    aimShape(geometry, marked),
    ...pencilledShapes(geometry, drawn),
    ...markShapes(geometry, [...marked, ...drawn]),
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
  // A heavy zigzag would be taken for a wire.
  const border = grid.tiling.isStaggered && !grid.wrap
    ? borderShapes(grid, LEAD, 4)
    : borderShapes(grid, ink, printedBorder(cell));
  return onBoard(grid, border, [
    ...ground,
    ...wireShapes(geometryOf(grid), tiles, { colour, width: 13 }),
  ]);
}

/** A number in the corner of a tile, where no wire runs, as a solver counts steps. */
export function countShape(geometry: Geometry, at: PlacedTile, count: number): Shape {
  const style = { size: 34, italic: true, fill: ink };
  if (!geometry.tiling.isStaggered) return centredText(`${count}`, freeCorner(geometry, at), style);
  // A hexagon's corners are narrow, so it takes one with no wire beside it, and not the mark's.
  const isClear = (corner: number): boolean =>
    !(at.tile & (1 << corner | geometry.tiling.turn(1 << corner)));
  const corner = [5, 4, 0, 3, 1].find(isClear) ?? 5;
  return centredText(`${count}`, geometry.cornersOf(at, 21)[corner], style);
}

/** The smallest cell, in points, whose marks and any labels round the board can be read. */
export function leastCellOf(outline: Outline, look: Look): number {
  const { style, leastType } = look;
  const { leastMarkedCell, markedCellInType } = proportionsOf(outline);
  const forMarks = Math.max(leastMarkedCell, markedCellInType * leastType);
  return Math.max(style === "pencil" ? forMarks : 5 * MM, cellForLabels(outline, look));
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
