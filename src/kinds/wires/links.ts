// A link is one side of one cell: eight times the cell, plus the place of that side's bit in a tile.
// The hottest loops spell such numbers out, as V8 does not fold imported constants, and count with
// 0 and 1 where a branch would be unpredictable. Each has a function to itself: code after a loop
// that was compiled while it ran is thrown away each time.
import type { Frame, Workspace } from "../../core/workspace.ts";
import { placeOf, type Tiled, type Tiling } from "../../grid/tiling.ts";

/** The link on one side of a cell. */
export function linkAt(cell: number, side: number): number {
  return cell << 3 | 31 - Math.clz32(side);
}

/** The side that a link leaves by. */
export function sideOf(link: number): number {
  return 1 << (link & 7);
}

// All that the steps from a cell to its neighbours depend on.
const FIRST_COL = 8;
const LAST_COL = 16;
const FIRST_ROW = 32;
const LAST_ROW = 64;
const ODD_ROW = 128;

/**
 * The cell across each link. It wraps at the edges, as `neighbour` does. A table of the cells
 * themselves would be a little quicker on a small board, but on a large one it outgrows the
 * processor's cache, and costs more than all else. The hottest loops spell `across` out.
 */
export class Links {
  readonly tiling: Tiling;
  readonly cells: number;
  /** For each cell, where its `steps` start. Cells that lie alike on the board share them. */
  readonly rims: Uint8Array;
  /** For each of those, plus the place of a side, how far it is to the neighbour. */
  readonly steps = new Int32Array(256);
  /** For the place of each side, that of the side which faces it. */
  readonly facing = new Uint8Array(8);
  /** The sides on which a tile of a wrapping strip is its own neighbour, so a wire joins nothing. */
  readonly selfSides: number = 0;

  constructor(frame: Frame) {
    const { width, height, tiling } = frame;
    this.tiling = tiling;
    this.cells = width * height;
    this.rims = new Uint8Array(this.cells);
    for (let row = 0; row < height; row++) {
      const first = row * width;
      const isShifted = tiling.isStaggered && row % 2 === 1;
      const rim = (row === 0 ? FIRST_ROW : 0) | (row === height - 1 ? LAST_ROW : 0);
      this.rims.fill(rim | (isShifted ? ODD_ROW : 0), first, first + width);
      this.rims[first] |= FIRST_COL;
      this.rims[first + width - 1] |= LAST_COL;
      if (row > 2 && row < height - 1) continue;
      for (const col of [0, width >> 1, width - 1]) this.#measureFrom(frame, first + col);
    }
    for (const side of tiling.sides) {
      this.facing[placeOf(side)] = placeOf(tiling.opposite(side));
      if (this.beside(0, side) === 0) this.selfSides |= side;
    }
  }

  #measureFrom(frame: Frame, cell: number): void {
    for (const side of this.tiling.sides) {
      this.steps[this.rims[cell] | placeOf(side)] = this.tiling.neighbour(frame, cell, side) - cell;
    }
  }

  /** The cell across one side of a cell. */
  beside(cell: number, side: number): number {
    return cell + this.steps[this.rims[cell] | 31 - Math.clz32(side)] | 0;
  }

  across(link: number): number {
    return (link >> 3) + this.steps[this.rims[link >> 3] | link & 7] | 0;
  }

  /** The side of the neighbour that a link arrives at. */
  farSideOf(link: number): number {
    return 1 << this.facing[link & 7];
  }
}

function createLinks(frame: Frame): Links {
  return new Links(frame);
}

export function linksOf(board: Tiled, workspace: Workspace): Links {
  return workspace.tables(createLinks, board);
}
