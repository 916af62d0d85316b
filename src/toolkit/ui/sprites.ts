import { CELL, FIRST_CELL, type Geometry } from "../graphics/geometry.ts";
import { group, type Shape } from "../graphics/shapes.ts";
import { samePosition } from "../../grid/position.ts";
import { element } from "./dom.ts";
import { paintShapes } from "./paint.ts";

/** Shapes that cover the first cell. Equal keys must mean equal shapes. */
export interface Stamp {
  readonly key: string;
  draw(): readonly Shape[];
}

/** The size of a board's cells, in whole device pixels. */
export interface Scale {
  readonly geometry: Geometry;
  readonly cell: number;
  readonly rowStep: number;
}

/** The largest scale with cells at most so wide, at which every cell starts on a whole pixel. */
export function scaleWithin(geometry: Geometry, pixels: number): Scale {
  const unit = geometry.tiling.isStaggered ? 2 : 1;
  const cell = Math.floor(pixels / unit) * unit;
  return { geometry, cell, rowStep: Math.floor(cell * geometry.rowStep / CELL) };
}

/** Stamps as pictures. Each pixel of a board belongs to one cell, so they meet without seams. */
export class Sprites {
  readonly #scale: Scale;
  readonly #pictures = new Map<string, HTMLCanvasElement>();
  /** Pixels to a unit of the board, across and down. */
  readonly #across: number;
  readonly #down: number;
  readonly #height: number;
  /** The pixels that are the first cell's own. */
  readonly #mask = new Path2D();

  constructor(scale: Scale) {
    const { geometry, cell, rowStep } = this.#scale = scale;
    this.#across = cell / CELL;
    this.#down = rowStep / geometry.rowStep;
    this.#height = Math.ceil(geometry.cellSize.height * this.#down);
    for (let y = 0; y < this.#height; y++) {
      let x = 0;
      while (2 * x < cell && !this.#isOwn(x, y)) x++;
      this.#mask.rect(x, y, cell - 2 * x, 1);
    }
  }

  of({ key, draw }: Stamp): HTMLCanvasElement {
    if (!this.#pictures.has(key)) this.#pictures.set(key, this.#paint(draw()));
    return this.#pictures.get(key)!;
  }

  #isOwn(x: number, y: number): boolean {
    const middle = { x: (x + 0.5) / this.#across, y: (y + 0.5) / this.#down };
    return samePosition(this.#scale.geometry.positionAt(middle), FIRST_CELL);
  }

  #paint(shapes: readonly Shape[]): HTMLCanvasElement {
    const { geometry, cell } = this.#scale;
    const canvas = Object.assign(element("canvas"), { width: cell, height: this.#height });
    const context = canvas.getContext("2d")!;
    context.clip(this.#mask);
    context.scale(this.#across, this.#down);
    // A larger copy lies beneath, to fill the pixels that a slanting side cuts through.
    const { x, y } = geometry.centreOf(FIRST_CELL);
    const growth = 3 / cell;
    paintShapes(context, [group(shapes, { x: -x * growth, y: -y * growth }, 1 + growth)]);
    paintShapes(context, shapes);
    return canvas;
  }
}
