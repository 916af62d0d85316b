import { DOWN, RIGHT } from "../grid/direction.ts";
import { neighbour } from "../grid/grid.ts";
import type { Size } from "../grid/position.ts";

/** The tables of a board with more cells than this are let go when the work at hand ends. */
const LARGEST_KEPT = 1 << 16;

/**
 * Wraps a builder of working tables so that boards of one size share them. Allocating them afresh
 * would cost more than solving a small board. A caller must be done before it asks again.
 */
export function reusedBySize<T extends object>(build: (size: Size) => T): (size: Size) => T {
  let kept: T | undefined;
  let keptWidth = 0, keptHeight = 0;
  return ({ width, height }) => {
    if (kept && width === keptWidth && height === keptHeight) return kept;
    if (width * height > LARGEST_KEPT) queueMicrotask(() => kept = undefined);
    kept = build({ width, height });
    [keptWidth, keptHeight] = [width, height];
    return kept;
  };
}

/** The index of one side of one cell in the table of {@linkcode linksOf}. */
export function linkAt(cell: number, side: number): number {
  return 4 * cell + 31 - Math.clz32(side);
}

/** Each cell's four neighbours, tabled for hot loops. It wraps at the edges, as `neighbour` does. */
export const linksOf: (size: Size) => Int32Array = reusedBySize((size) => {
  const cells = size.width * size.height;
  const links = new Int32Array(4 * cells);
  for (let cell = 0; cell < cells; cell++) {
    for (let side = RIGHT; side <= DOWN; side <<= 1) {
      links[linkAt(cell, side)] = neighbour(size, cell, side);
    }
  }
  return links;
});
