import { CELL } from "../graphics/geometry.ts";
import type { Point, Shape } from "../graphics/shapes.ts";
import { cellAt, type Size } from "../../grid/position.ts";
import { element } from "./dom.ts";
import { paintShapes } from "./paint.ts";
import { type Scale, Sprites, type Stamp } from "./sprites.ts";

/** Where a board lies on the canvas, in whole device pixels, so that tiles meet without seams. */
export interface Placement extends Point, Scale {}

/** A picture of the board that lasts from frame to frame, and a record of what it holds. */
class Layer<Key, Content> {
  readonly context: CanvasRenderingContext2D;
  readonly #contents = new Map<Key, Content>();
  #place = "";

  /** An opaque layer is quicker to copy than a clear one is to blend. */
  constructor(kind: "opaque" | "clear") {
    this.context = element("canvas").getContext("2d", { alpha: kind === "clear" })!;
  }

  /** Wipes the layer if the board has moved, or the canvas has changed its size or colour. */
  align(at: Placement, { width, height }: HTMLCanvasElement, colour: string = "transparent"): void {
    const place = JSON.stringify([at.x, at.y, at.cell, at.rowStep, width, height, colour]);
    const { context } = this;
    if (place === this.#place) return;
    this.#place = place;
    this.#contents.clear();
    Object.assign(context.canvas, { width, height });
    context.fillStyle = colour;
    context.fillRect(0, 0, width, height);
  }

  /** Records what a part of the layer is to hold, and says whether that must be painted. */
  needs(key: Key, content: Content): boolean {
    if (this.#contents.get(key) === content) return false;
    this.#contents.set(key, content);
    return true;
  }
}

/** Paints on the board's canvas, and keeps pictures of what it would otherwise paint again. */
export class Brush {
  readonly #context: CanvasRenderingContext2D;
  readonly #stamps = new Layer<number, HTMLCanvasElement>("opaque");
  readonly #fixed = new Layer<"all", readonly Shape[]>("clear");
  #sprites!: Sprites;
  #at!: Placement;

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext("2d", { alpha: false })!;
  }

  /** Starts a frame. */
  begin(at: Placement): void {
    if (at.cell !== this.#at?.cell || at.geometry !== this.#at.geometry) {
      this.#sprites = new Sprites(at);
    }
    this.#at = at;
  }

  fill(colour: string): void {
    const { width, height } = this.#context.canvas;
    this.#context.fillStyle = colour;
    this.#context.fillRect(0, 0, width, height);
  }

  /** The side of a CSS pixel, in the units of the board's shapes. */
  get pixel(): number {
    return CELL / this.#at.cell * devicePixelRatio;
  }

  shapes(shapes: readonly Shape[]): void {
    this.#inBoardUnits(this.#context, () => paintShapes(this.#context, shapes));
  }

  /** Paints shapes turned clockwise about a point. */
  turned(shapes: readonly Shape[], { x, y }: Point, degrees: number): void {
    const context = this.#context;
    this.#inBoardUnits(context, () => {
      context.translate(x, y);
      context.rotate(degrees * Math.PI / 180);
      context.translate(-x, -y);
      paintShapes(context, shapes);
    });
  }

  /** Fills the canvas with the stamps in view. Only those that have changed cost any painting. */
  stamps(size: Size, surround: string, stampOf: (cell: number) => Stamp): void {
    const { x, y, cell: side, rowStep, geometry } = this.#at;
    const { canvas } = this.#context;
    const layer = this.#stamps;
    layer.align(this.#at, canvas, surround);
    const lastRow = Math.min(size.height - 1, (canvas.height - y) / rowStep);
    // A cell may reach down into the row below it.
    for (let row = Math.max(0, Math.floor(-y / rowStep) - 1); row <= lastRow; row++) {
      const left = x + geometry.cellBox({ row, col: 0 }).x * side / CELL;
      const lastCol = Math.min(size.width - 1, (canvas.width - left) / side);
      for (let col = Math.max(0, Math.floor(-left / side)); col <= lastCol; col++) {
        const cell = cellAt(size, { row, col });
        const sprite = this.#sprites.of(stampOf(cell));
        if (!layer.needs(cell, sprite)) continue;
        layer.context.drawImage(sprite, left + col * side, y + row * rowStep);
      }
    }
    this.#context.drawImage(layer.context.canvas, 0, 0);
  }

  /** Paints the one list of shapes that stays the same from frame to frame. */
  fixed(shapes: readonly Shape[]): void {
    const layer = this.#fixed;
    const { context } = layer;
    layer.align(this.#at, this.#context.canvas);
    if (layer.needs("all", shapes)) {
      context.clearRect(0, 0, context.canvas.width, context.canvas.height);
      this.#inBoardUnits(context, () => paintShapes(context, shapes));
    }
    this.#context.drawImage(context.canvas, 0, 0);
  }

  #inBoardUnits(context: CanvasRenderingContext2D, paint: () => void): void {
    const { x, y, cell, rowStep, geometry } = this.#at;
    context.save();
    context.setTransform(cell / CELL, 0, 0, rowStep / geometry.rowStep, x, y);
    paint();
    context.restore();
  }
}
