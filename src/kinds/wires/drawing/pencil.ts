import { countSides, DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Position } from "../../../grid/position.ts";
import { shapeOf } from "../tiles.ts";
import { PENCIL_PALETTE } from "../../../shapes/palette.ts";
import { circle, discs, forEach, rectangle } from "../../../shapes/paths.ts";
import { inked, type Path, type Pen, type Shape } from "../../../shapes/shapes.ts";
import { boardBox, CELL, cellBox, centreOf, gridLines } from "../../../shapes/cells.ts";
import { outlineShapes } from "../../../shapes/walls.ts";
import { type PlacedTile, wireShapes } from "./wires.ts";

const { ink, floor, gridLine } = PENCIL_PALETTE;
const DRAWN_WIRE = { colour: "#606060", width: 15 };
const SHADE = "#d9d9d9";
const FAINT_LINE = "#c4c4c4";

// A mark keeps to the top left quarter of its cell, which no wire crosses.
const NEAR = 13, FAR = 40, MIDDLE = (NEAR + FAR) / 2;
const MARK_WIDTH = 6;
const BULB_WIDTH = 17;

/** Each shape's strokes, as x, y, x, y. A shape has one mark, whichever way it was dealt. */
const MARKS: Readonly<Record<number, readonly (readonly number[])[]>> = {
  [shapeOf(UP)]: [[MIDDLE, NEAR, MIDDLE, FAR]],
  [shapeOf(UP | DOWN)]: [[NEAR, MIDDLE, FAR, MIDDLE]],
  [shapeOf(UP | RIGHT)]: [[NEAR + 2, NEAR, NEAR + 2, FAR - 2], [NEAR + 2, FAR - 2, FAR, FAR - 2]],
  [shapeOf(LEFT | RIGHT | DOWN)]: [[NEAR, NEAR + 2, FAR, NEAR + 2], [
    MIDDLE,
    NEAR + 2,
    MIDDLE,
    FAR,
  ]],
  [shapeOf(LEFT | RIGHT | DOWN | UP)]: [[NEAR, MIDDLE, FAR, MIDDLE], [MIDDLE, NEAR, MIDDLE, FAR]],
};

function stroke(pen: Pen, { row, col }: Position, [x1, y1, x2, y2]: readonly number[]): void {
  pen.moveTo(col * CELL + x1, row * CELL + y1);
  pen.lineTo(col * CELL + x2, row * CELL + y2);
}

/** A small mark of each tile's shape. */
function markShapes(tiles: readonly PlacedTile[]): Shape[] {
  const strokes = forEach(tiles, (placed, pen) => {
    MARKS[shapeOf(placed.tile)]?.forEach((ends) => stroke(pen, placed, ends));
  });
  const bulbs = tiles.filter(({ tile }) => countSides(tile) === 1)
    .map(({ row, col }) => ({ x: col * CELL + MIDDLE, y: row * CELL + NEAR + 5 }));
  return [
    inked(strokes, { stroke: ink, width: MARK_WIDTH, cap: "round" }),
    discs(bulbs, BULB_WIDTH, ink),
  ];
}

/** A faint dot in the middle of each cell, to aim the pencil at. */
function guideDots({ width, height }: Grid): Shape {
  const rows: Path = (pen) => {
    for (let row = 0; row < height; row++) {
      stroke(pen, { row, col: 0 }, [CELL / 2, CELL / 2, width * CELL, CELL / 2]);
    }
  };
  return inked(rows, { stroke: gridLine, width: 5, cap: "round", dash: [0.5, CELL - 0.5] });
}

/** What is on a pencil board. */
export interface PencilWork {
  /** Tiles that are shown by a mark. */
  readonly marked?: readonly PlacedTile[];
  /** Tiles whose wires are drawn. */
  readonly drawn?: readonly PlacedTile[];
  readonly shaded?: readonly Position[];
}

/** A board for the pencil, at any stage from blank to solved. */
export function pencilBoardShapes(grid: Grid, work: PencilWork): Shape[] {
  const { marked = [], drawn = [], shaded = [] } = work;
  return [
    inked(rectangle(boardBox(grid)), { fill: floor }),
    inked(forEach(shaded, (at, pen) => rectangle(cellBox(at))(pen)), { fill: SHADE }),
    // On a small answer, strong lines would be taken for wires.
    inked(gridLines(grid), { stroke: marked.length > 0 ? gridLine : FAINT_LINE, width: 2.5 }),
    ...marked.length > 0 ? [guideDots(grid), ...markShapes(marked)] : [],
    ...wireShapes(drawn, DRAWN_WIRE),
    ...outlineShapes(grid, ink),
  ];
}

/** One cell with its mark, and its wire drawn in. */
export function sampleCellShapes(tile: number): Shape[] {
  const placed = { row: 0, col: 0, tile };
  return [
    inked(rectangle(cellBox(placed)), { stroke: gridLine, width: 2.5 }),
    ...markShapes([placed]),
    ...wireShapes([placed], DRAWN_WIRE),
  ];
}

/** A ring on each tile, as a solver would circle it. */
export function ringShape(tiles: readonly Position[], colour: string): Shape {
  const rings = forEach(tiles, (at, pen) => circle(centreOf(at), 39)(pen));
  return inked(rings, { stroke: colour, width: 10 });
}
