// A link is one side of one cell: four times the cell, plus the place of that side's bit in a tile
// (0 right, 1 up, 2 left, 3 down). The hottest loops spell these numbers out, as V8 does not fold
// imported constants, and count with 0 and 1 where a branch would be unpredictable. Each has
// a function to itself: code after a loop that was compiled while it ran is thrown away each time.
import type { Workspace } from "../../core/workspace.ts";
import { DOWN, RIGHT } from "../../grid/direction.ts";
import { neighbour } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";

/** The link on one side of a cell. */
export function linkAt(cell: number, side: number): number {
  return 4 * cell + 31 - Math.clz32(side);
}

/** The side that a link leaves by. */
export function sideOf(link: number): number {
  return 1 << (link & 3);
}

/** The side of the neighbour that a link arrives at. */
export function farSideOf(link: number): number {
  return 1 << (link & 3 ^ 2);
}

function tableLinks(size: Size): Int32Array {
  const cells = size.width * size.height;
  const links = new Int32Array(4 * cells);
  for (let cell = 0; cell < cells; cell++) {
    for (let side = RIGHT; side <= DOWN; side <<= 1) {
      links[linkAt(cell, side)] = neighbour(size, cell, side);
    }
  }
  return links;
}

/** The cell across each link. It wraps at the edges, as `neighbour` does, and is never written. */
export function linksOf(size: Size, workspace: Workspace): Int32Array {
  return workspace.tables(tableLinks, size);
}
