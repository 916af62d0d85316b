// A link is one side of one cell: four times the cell, plus the place of that side's bit in a tile
// (0 right, 1 up, 2 left, 3 down). The hottest loops spell these numbers out, as V8 does not fold
// imported constants, and count with 0 and 1 where a branch would be unpredictable. Each has
// a function to itself: code after a loop that was compiled while it ran is thrown away each time.
import type { Workspace } from "../../core/workspace.ts";
import { DOWN, LEFT, RIGHT, UP } from "../../grid/direction.ts";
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

/**
 * The cell across each link. It wraps at the edges, as `neighbour` does. A table of the cells
 * themselves would be a little quicker on a small board, but on a large one it outgrows the
 * processor's cache, and costs more than all else. The hottest loops spell `across` out.
 */
export class Links {
  readonly cells: number;
  /** For each cell, four times the sides on which it lies at the board's edge. */
  readonly rims: Uint8Array;
  /** For each of those, plus the place of a side, how far it is to the neighbour. */
  readonly steps = new Int32Array(64);

  constructor(size: Size) {
    const { width, height } = size, cells = this.cells = width * height;
    const rims = this.rims = new Uint8Array(cells);
    for (let cell = 0; cell < cells; cell += width) {
      rims[cell] |= 4 * LEFT;
      rims[cell + width - 1] |= 4 * RIGHT;
    }
    for (let col = 0; col < width; col++) {
      rims[col] |= 4 * UP;
      rims[cells - 1 - col] |= 4 * DOWN;
    }
    for (const row of [0, height >> 1, height - 1]) {
      for (const col of [0, width >> 1, width - 1]) {
        for (let cell = row * width + col, place = 0; place < 4; place++) {
          this.steps[rims[cell] | place] = neighbour(size, cell, 1 << place) - cell;
        }
      }
    }
  }

  /** The cell across one side of a cell. */
  beside(cell: number, side: number): number {
    return cell + this.steps[this.rims[cell] | 31 - Math.clz32(side)] | 0;
  }

  across(link: number): number {
    return (link >> 2) + this.steps[this.rims[link >> 2] | link & 3] | 0;
  }
}

function createLinks(size: Size): Links {
  return new Links(size);
}

export function linksOf(size: Size, workspace: Workspace): Links {
  return workspace.tables(createLinks, size);
}
