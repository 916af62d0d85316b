// The wirings that follow a pattern, all of them on squares.
import { DOWN, LEFT, RIGHT, UP } from "../../grid/direction.ts";
import type { Size } from "../../grid/position.ts";
import type { Layout } from "./model.ts";

/** A layout whose wiring depends on the size alone. */
export type FixedLayout = Exclude<Layout, "random">;

/** The solved wiring of a fixed layout. */
export function fixedWiring(layout: FixedLayout, { width, height }: Size): Uint8Array {
  const tiles = new Uint8Array(width * height);

  function across(row: number, fromCol: number, toCol: number): void {
    for (let col = fromCol; col < toCol; col++) {
      tiles[row * width + col] |= RIGHT;
      tiles[row * width + col + 1] |= LEFT;
    }
  }

  function down(col: number, fromRow: number, toRow: number): void {
    for (let row = fromRow; row < toRow; row++) {
      tiles[row * width + col] |= DOWN;
      tiles[(row + 1) * width + col] |= UP;
    }
  }

  function fractal(top: number, left: number, bottom: number, right: number): void {
    if (top === bottom) return across(top, left, right);
    if (left === right) return down(left, top, bottom);
    const row = (top + bottom) >> 1;
    const col = (left + right) >> 1;
    fractal(top, left, row, col);
    fractal(top, col + 1, row, right);
    fractal(row + 1, left, bottom, col);
    fractal(row + 1, col + 1, bottom, right);
    down(left, row, row + 1);
    down(right, row, row + 1);
    across(bottom, col, col + 1);
  }

  switch (layout) {
    case "vertical":
      for (let col = 0; col < width; col++) down(col, 0, height - 1);
      across(height >> 1, 0, width - 1);
      break;
    case "horizontal":
      for (let row = 0; row < height; row++) across(row, 0, width - 1);
      down(width >> 1, 0, height - 1);
      break;
    case "fractal":
      fractal(0, 0, height - 1, width - 1);
  }
  return tiles;
}
