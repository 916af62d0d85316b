import { CELL, centreOf } from "../../drawing/boards/cells.ts";
import type { Point, Shape } from "../../drawing/shapes.ts";
import type { Position } from "../../grid/position.ts";
import { element } from "./dom.ts";
import { cellPicture, paintShapes } from "./paint.ts";

/** Where a board lies on the canvas, in whole device pixels, so that tiles meet without seams. */
export interface Placement extends Point {
  readonly cell: number;
}

/** Paints on the board's canvas, and keeps pictures of what it would otherwise paint again. */
export class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #sprites = new Map<string, HTMLCanvasElement>();
  readonly #layer = element("canvas").getContext("2d")!;
  #layerShapes?: readonly Shape[];
  #layerPlace = "";
  #at: Placement = { x: 0, y: 0, cell: 0 };

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d", { alpha: false })!;
  }

  /** Starts a frame. */
  begin(at: Placement, background: string): void {
    if (at.cell !== this.#at.cell) this.#sprites.clear();
    this.#at = at;
    const { width, height } = this.#context.canvas;
    this.#context.fillStyle = background;
    this.#context.fillRect(0, 0, width, height);
  }

  /** The first cell in view and the last. Either may be off the board. */
  inView(): [Position, Position] {
    const { x, y, cell } = this.#at, { width, height } = this.#context.canvas;
    return [
      { row: Math.floor(-y / cell), col: Math.floor(-x / cell) },
      { row: Math.floor((height - y) / cell), col: Math.floor((width - x) / cell) },
    ];
  }

  shapes(shapes: readonly Shape[]): void {
    this.#inBoardUnits(this.#context, () => paintShapes(this.#context, shapes));
  }

  /** Paints shapes turned clockwise about the middle of a cell. */
  turned(shapes: readonly Shape[], about: Position, quarters: number): void {
    const context = this.#context, { x, y } = centreOf(about);
    this.#inBoardUnits(context, () => {
      context.translate(x, y);
      context.rotate(quarters * Math.PI / 2);
      context.translate(-x, -y);
      paintShapes(context, shapes);
    });
  }

  /** Stamps a cell with shapes drawn at the origin. Equal keys must mean equal shapes. */
  stamp({ row, col }: Position, key: string, draw: () => readonly Shape[]): void {
    const { x, y, cell } = this.#at;
    let sprite = this.#sprites.get(key);
    if (!sprite) this.#sprites.set(key, sprite = cellPicture(draw(), cell));
    this.#context.drawImage(sprite, x + col * cell, y + row * cell);
  }

  /** Paints the one list of shapes that stays the same from frame to frame. */
  fixed(shapes: readonly Shape[]): void {
    const { width, height } = this.#context.canvas, layer = this.#layer;
    const place = JSON.stringify([this.#at, width, height]);
    if (shapes !== this.#layerShapes || place !== this.#layerPlace) {
      Object.assign(layer.canvas, { width, height });
      this.#inBoardUnits(layer, () => paintShapes(layer, shapes));
      this.#layerShapes = shapes;
      this.#layerPlace = place;
    }
    this.#context.drawImage(layer.canvas, 0, 0);
  }

  #inBoardUnits(context: CanvasRenderingContext2D, paint: () => void): void {
    const { x, y, cell } = this.#at;
    context.save();
    context.setTransform(cell / CELL, 0, 0, cell / CELL, x, y);
    paint();
    context.restore();
  }
}
