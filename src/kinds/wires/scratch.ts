import type { Size } from "../../grid/position.ts";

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
