import type { Point } from "../shapes/shapes.ts";
import { element } from "./dom.ts";

/** Where a board lies on the canvas, in whole device pixels, so that tiles meet without seams. */
export interface Placement extends Point {
  readonly cell: number;
}

/** A picture of the board that lasts from frame to frame, and a record of what it holds. */
export class Layer<Key, Content> {
  readonly context: CanvasRenderingContext2D;
  readonly #contents = new Map<Key, Content>();
  #place = "";

  /** An opaque layer is quicker to copy than a clear one is to blend. */
  constructor(kind: "opaque" | "clear") {
    this.context = element("canvas").getContext("2d", { alpha: kind === "clear" })!;
  }

  /** Wipes the layer if the board has moved, or the canvas has changed its size or colour. */
  align(at: Placement, { width, height }: HTMLCanvasElement, colour: string = "transparent"): void {
    const place = JSON.stringify([at, width, height, colour]), { context } = this;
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
