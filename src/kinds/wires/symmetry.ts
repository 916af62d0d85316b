import { createGrid } from "../../grid/grid.ts";
import { cellAt, type Position } from "../../grid/position.ts";
import { leastImage } from "../../grid/symmetry.ts";
import { decodeTiles, shapeOf, type WireBoard } from "./tiles.ts";

const SHAPE_SHIFT = 4, STATION_SHIFT = 8;

/**
 * The shapes, the open sides and any stations that are fixed, whichever way up the board is. Every
 * shape is its own mirror image, and a hole is a blank with no open side.
 */
export function canonicalWires(
  board: WireBoard,
  stations: readonly (Position & { readonly radius: number })[] = [],
): string {
  const { open } = createGrid(board), tiles = decodeTiles(board.tiles);
  const cells = new Uint32Array(open);
  for (let cell = 0; cell < cells.length; cell++) {
    cells[cell] |= shapeOf(tiles[cell]) << SHAPE_SHIFT;
  }
  for (const station of stations) {
    // No route is longer than the board has cells, so all greater radii are alike.
    cells[cellAt(board, station)] |= Math.min(station.radius, cells.length) + 1 << STATION_SHIFT;
  }
  return leastImage(board, cells);
}
