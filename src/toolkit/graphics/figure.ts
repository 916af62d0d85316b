import type { Outline } from "../../grid/grid.ts";
import type { Panel } from "./blocks.ts";
import { CELL, geometryOf } from "./geometry.ts";
import { blend, isGrey, lightnessOf } from "./palette.ts";
import {
  type Box,
  CAP_HEIGHT,
  type Extent,
  group,
  LEAST_LINE,
  type Point,
  type Shape,
} from "./shapes.ts";
import { outlineReach } from "./walls.ts";

/** A board's shapes, in the units of {@linkcode CELL}. */
export interface Figure {
  readonly outline: Outline;
  /** The smallest cell, in points, in which its detail can be read. */
  readonly leastCell?: number;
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
  return shapes.flatMap((shape): Shape | [] => {
    if (shape.kind === "group") {
      return { ...shape, shapes: fitForPress(shape.shapes, scale * shape.scale, press) };
    }
    if (shape.kind === "text") {
      const size = atLeast(press.leastType, shape.size);
      if (size > (shape.largestSize ?? Infinity)) return [];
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

/** The box around a figure's tiles, with all that reaches beyond its border. */
function boxOf({ outline }: Figure): Box {
  const geometry = geometryOf(outline);
  const { width, height } = geometry.boardBox(outline);
  const reach = outlineReach(outline);
  let [left, right] = [0, width];
  // An outline may leave bare the half tile by which staggered rows stand out.
  if (outline.holes && !outline.wrap && geometry.tiling.isStaggered) {
    const holesAt = (col: number, parity: number): number =>
      outline.holes!.filter((hole) => hole.col === col && hole.row % 2 === parity).length;
    if (holesAt(0, 0) === Math.ceil(outline.height / 2)) left += CELL / 2;
    if (holesAt(outline.width - 1, 1) === Math.floor(outline.height / 2) && outline.height > 1) {
      right -= CELL / 2;
    }
  }
  return {
    x: left - reach,
    y: -reach,
    width: right - left + 2 * reach,
    height: height + 2 * reach,
  };
}

/** The room that a figure takes, in cells. */
export function extentOf(figure: Figure): Extent {
  const { width, height } = boxOf(figure);
  return { width: width / CELL, height: height / CELL };
}

/** The width at which all of some figures can be read. Lettering alone takes a certain cell. */
export function leastWidthOf(figures: readonly Figure[], { leastType }: Press): number {
  return Math.max(
    ...figures.map((figure) =>
      extentOf(figure).width * Math.max(figure.leastCell ?? 0, 1.9 * leastType)
    ),
  );
}

/** A figure with cells of the given size. No line, type or grey of it is too faint to print. */
export function figurePanel(figure: Figure, cell: number, press: Press): Panel {
  const { x, y, width, height } = boxOf(figure);
  const scale = cell / CELL;
  return {
    width: width * scale,
    height: height * scale,
    draw: () => [atCellSize(figure.shapes(cell), { x: -x * scale, y: -y * scale }, cell, press)],
  };
}

/** The same, as large as fits in a space. */
export function fittedPanel(figure: Figure, room: Extent, press: Press): Panel {
  const { width, height } = extentOf(figure);
  return figurePanel(figure, Math.min(room.width / width, room.height / height), press);
}
