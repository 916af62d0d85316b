import { DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { type Grid, wallsOf } from "../../../grid/grid.ts";
import type { Position } from "../../../grid/position.ts";
import { boardArea, CELL, cellBox, centreOf, gridLines } from "../../../toolkit/graphics/cells.ts";
import { PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import { circle, forEach, line, rectangle } from "../../../toolkit/graphics/paths.ts";
import { centredText, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import {
  borderShapes,
  innerHoles,
  printedBorder,
  wallShapes,
} from "../../../toolkit/graphics/walls.ts";
import { isEnd, shapeOf } from "../tiles.ts";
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
  [shapeOf(UP | DOWN)]: [[-20, 0, 20, 0]],
  [shapeOf(UP | RIGHT)]: [[-16, -19, -16, 17], [-16, 17, 19, 17]],
  [shapeOf(LEFT | RIGHT | DOWN)]: [[-20, -17, 20, -17], [0, -17, 0, 20]],
  [shapeOf(LEFT | RIGHT | DOWN | UP)]: [[-20, 0, 20, 0], [0, -20, 0, 20]],
};

/** The mark of each tile's shape. An end is a ring, which a wire can start from whichever way it goes. */
export function markShapes(tiles: readonly PlacedTile[], colour?: string): Shape[] {
  const strokes = forEach(tiles, (placed, pen) => {
    const { x, y } = centreOf(placed);
    for (const [x1, y1, x2, y2] of MARKS[shapeOf(placed.tile)] ?? []) {
      pen.moveTo(x + x1, y + y1);
      pen.lineTo(x + x2, y + y2);
    }
  });
  const ends = tiles.filter(({ tile }) => isEnd(tile));
  const rings = forEach(ends, (at, pen) => circle(centreOf(at), 17)(pen));
  return [
    inked(strokes, { stroke: colour ?? MARK, width: 11, cap: "round" }),
    inked(rings, { stroke: colour ?? ink, width: colour ? 11 : 6.5 }),
  ];
}

/** Wires as a solver draws them, over the marks. */
function drawnShapes(tiles: readonly PlacedTile[]): Shape[] {
  return wireShapes(tiles, { colour: ink, width: 9 });
}

/** Cells in a light grey. */
export function shadeShape(cells: readonly Position[]): Shape {
  return inked(forEach(cells, (at, pen) => rectangle(cellBox(at))(pen)), { fill: SHADE });
}

/** Slanting lines over some cells, which no grey of an answer can be taken for. */
function hatching(cells: readonly Position[]): Shape {
  const lines = forEach(cells, (at, pen) => {
    const { x, y } = cellBox(at);
    for (let along = CELL / 3; along < 1.9 * CELL; along += CELL / 3) {
      const near = Math.max(0, along - CELL), far = Math.min(along, CELL);
      line(x + near, y + far, x + far, y + near)(pen);
    }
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
    hatching(innerHoles(grid)),
    ...shapes,
    ...borderShapes(grid, ink, printedBorder(cell)),
    ...wallShapes(grid, ink),
  ];
}

/** A board for the pencil, at any stage. */
export function pencilBoardShapes(grid: Grid, work: PencilWork, cell: number): Shape[] {
  const { marked, drawn = [], shaded = [] } = work;
  return onBoard(grid, cell, [
    shadeShape(shaded),
    inked(gridLines(grid), { stroke: GRID_LINE, width: 2 }),
    ...markShapes(marked),
    ...drawnShapes(drawn),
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
  return onBoard(grid, cell, [...ground, ...wireShapes(tiles, { colour, width: 13 })]);
}

/** The cell at the origin with some shapes in it, for a legend. */
export function sampleCellShapes(shapes: readonly Shape[]): Shape[] {
  const square = rectangle(cellBox({ row: 0, col: 0 }));
  return [
    inked(square, { fill: floor }),
    ...shapes,
    inked(square, { stroke: GRID_LINE, width: 2 }),
  ];
}

/** A number in the corner of a tile, where no wire runs, as a solver counts steps. */
export function countShape({ row, col }: Position, count: number, colour: string = ink): Shape {
  const corner = { x: (col + 0.8) * CELL, y: (row + 0.78) * CELL };
  return centredText(`${count}`, corner, { size: 32, bold: true, fill: colour });
}

/** A ring on each tile, as a solver would circle it. */
export function ringShape(tiles: readonly Position[], colour: string, fill?: string): Shape {
  const rings = forEach(tiles, (at, pen) => circle(centreOf(at), fill ? 31 : 39)(pen));
  return inked(rings, { stroke: colour, width: 10, fill });
}
