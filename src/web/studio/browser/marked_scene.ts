import type { Outline } from "../../../grid/grid.ts";
import type { Position } from "../../../grid/position.ts";
import { CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { joined, polyline } from "../../../toolkit/graphics/paths.ts";
import { type Box, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { Brush } from "../../../toolkit/ui/brush.ts";
import { element } from "../../../toolkit/ui/dom.ts";
import type { Aim } from "../../../toolkit/ui/editor.ts";
import { frameShapes } from "../../../toolkit/ui/marks.ts";
import { scaleWithin } from "../../../toolkit/ui/sprites.ts";
import type { Scene } from "../../../toolkit/ui/surface.ts";
import { type Theme, themeOf } from "../../../toolkit/ui/theme.ts";

/** Cells that are framed, and the theme's colour for that. */
export interface Marks {
  readonly cells: readonly Position[];
  readonly colour: "hint" | "mistake";
}

export const NO_MARKS: Marks = { cells: [], colour: "hint" };

/** One scene after another on the same outline, so that zoom and scroll stay, with marks on top. */
export class MarkedScene implements Scene {
  readonly outline: Outline;
  readonly opensWhole = true;
  marks: Marks = NO_MARKS;
  /** What the pointer or the keys would act on. */
  aim?: Aim;
  #scene: Scene;
  #hasWalls: boolean;
  #theme!: Theme;

  constructor(scene: Scene, { width, height, grid, wrap, walls }: Outline) {
    this.#scene = scene;
    this.#hasWalls = Boolean(walls?.length);
    this.outline = { width, height, grid, wrap };
  }

  replace(scene: Scene, { walls }: Outline): void {
    this.#scene = scene;
    this.#hasWalls = Boolean(walls?.length);
    scene.dress(this.#theme);
  }

  dress(theme: Theme): void {
    this.#scene.dress(this.#theme = theme);
  }

  paint(brush: Brush): boolean {
    const isMoving = this.#scene.paint(brush);
    const geometry = geometryOf(this.outline);
    const { cells, colour } = this.marks;
    // A frame on the edge of a cell would hide a wall there.
    const inset = this.#hasWalls ? 12 : 2;
    const frames = joined(cells.map((at) => geometry.cellPath(at, inset, 10)));
    brush.shapes([
      // A halo parts a frame from a wire of the same colour.
      inked(frames, { stroke: this.#theme.paper, width: 9 }),
      inked(frames, { stroke: this.#theme[colour], width: 6 }),
      ...this.#aimShapes(),
    ]);
    return isMoving;
  }

  #aimShapes(): Shape[] {
    const { aim } = this;
    if (!aim) return [];
    const geometry = geometryOf(this.outline);
    const { hint, paper } = this.#theme;
    if (!aim.sides) return frameShapes(geometry, aim, hint, paper);
    const edges = geometry.tiling.sides.filter((side) => side & aim.sides)
      .map((side) => polyline(geometry.edgeOf(aim, side, 9)));
    return [inked(joined(edges), { stroke: hint, width: 9, cap: "round" })];
  }
}

/** The square around some cells, with half a cell to spare. */
function squareAround(outline: Outline, cells: readonly Position[]): Box {
  const centres = cells.map((at) => geometryOf(outline).centreOf(at));
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => [
    centres.reduce((least, centre) => Math.min(least, centre[axis]), Infinity),
    centres.reduce((most, centre) => Math.max(most, centre[axis]), -Infinity),
  ]);
  const side = Math.max(right - left, bottom - top) + 2 * CELL;
  return { x: (left + right - side) / 2, y: (top + bottom - side) / 2, width: side, height: side };
}

/** A small picture of a scene: of its marked cells, or else of the whole board. */
export function pictureOf(
  scene: Scene,
  outline: Outline,
  marks: Marks = NO_MARKS,
): HTMLCanvasElement {
  const corners = [{ row: 0, col: 0 }, { row: outline.height - 1, col: outline.width - 1 }];
  const box = squareAround(outline, marks.cells.length > 0 ? marks.cells : corners);
  const scale = scaleWithin(geometryOf(outline), Math.max(2, 360 * CELL / box.width));
  const pixels = scale.cell / CELL;
  const canvas = element("canvas");
  canvas.width = canvas.height = box.width * pixels;
  const marked = new MarkedScene(scene, outline);
  marked.marks = marks;
  marked.dress(themeOf(document.body));
  const brush = new Brush(canvas);
  brush.begin({ x: Math.round(-box.x * pixels), y: Math.round(-box.y * pixels), ...scale });
  marked.paint(brush);
  return canvas;
}
