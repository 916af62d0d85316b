import type { Outline } from "../../grid/grid.ts";
import type { Panel } from "./blocks.ts";
import { CELL, geometryOf } from "./geometry.ts";
import { blend, isGrey, lightnessOf } from "./palette.ts";
import { CAP_HEIGHT, type Extent, group, LEAST_LINE, type Point, type Shape } from "./shapes.ts";
import { outlineReach } from "./walls.ts";

/** A board's shapes, in the units of {@linkcode CELL}. */
export interface Figure {
  readonly outline: Outline;
  /** `cell` is the size that a cell will be shown at, by which fine detail can be kept legible. */
  shapes(cell: number): Shape[];
}

/** What can be printed. */
export interface Press {
  /** With `black` there are only greys, so nothing may rest on colour. */
  readonly ink: "black" | "colour";
  /** The smallest type, in points. */
  readonly leastType: number;
}

/** The lightest grey that a press holds, 10% black, on the scale of `lightnessOf`. */
export const LIGHTEST_GREY = 229;
/** The writers round, and a least size must survive that. */
const ROUNDING = 1.01;

/** The colour in the ink at hand. A grey that is too faint becomes white or the lightest that holds. */
function printableColour(colour: string, { ink }: Press): string {
  if (ink === "colour" && !isGrey(colour)) return colour;
  const level = lightnessOf(colour);
  const printed = level > 244 ? 255 : Math.min(level, LIGHTEST_GREY);
  return blend("#000000", "#ffffff", printed / 255);
}

/** Shapes that will be shown at a scale, with whatever the press would lose made good. */
function fitForPress(shapes: readonly Shape[], scale: number, press: Press): Shape[] {
  const atLeast = (points: number, size: number): number =>
    Math.max(size, ROUNDING * points / scale);
  return shapes.map((shape): Shape => {
    if (shape.kind === "group") {
      return { ...shape, shapes: fitForPress(shape.shapes, scale * shape.scale, press) };
    }
    if (shape.kind === "text") {
      const size = atLeast(press.leastType, shape.size);
      // Lettering that grows stays centred on what it labels.
      const y = shape.y + (size - shape.size) * CAP_HEIGHT / 2;
      return { ...shape, size, y, fill: printableColour(shape.fill, press) };
    }
    const { fill, stroke, width = 1 } = shape;
    return {
      ...shape,
      fill: fill && printableColour(fill, press),
      ...stroke && { stroke: printableColour(stroke, press), width: atLeast(LEAST_LINE, width) },
    };
  });
}

/** Shapes in the units of {@linkcode CELL}, at a place on a page and with cells of a size. */
export function atCellSize(shapes: readonly Shape[], at: Point, cell: number, press: Press): Shape {
  return group(fitForPress(shapes, cell / CELL, press), at, cell / CELL);
}

/** The room that a figure takes, in cells, with all that reaches beyond its border. */
export function extentOf({ outline }: Figure): Extent {
  const { width, height } = geometryOf(outline).boardBox(outline);
  const reach = outlineReach(outline) / CELL;
  return { width: width / CELL + 2 * reach, height: height / CELL + 2 * reach };
}

/** A figure with cells of the given size. No line, type or grey of it is too faint to print. */
export function figurePanel(figure: Figure, cell: number, press: Press): Panel {
  const { width, height } = extentOf(figure), reach = outlineReach(figure.outline) * cell / CELL;
  return {
    width: width * cell,
    height: height * cell,
    draw: () => [atCellSize(figure.shapes(cell), { x: reach, y: reach }, cell, press)],
  };
}

/** The same, as large as fits in a space. */
export function fittedPanel(figure: Figure, room: Extent, press: Press): Panel {
  const { width, height } = extentOf(figure);
  return figurePanel(figure, Math.min(room.width / width, room.height / height), press);
}
