// Finds the mistyped tile in a board that someone has drawn by hand.
import { describePosition, describePositions } from "../../core/error_wording.ts";
import { countTiles, createGrid, type Grid, tileCells } from "../../grid/grid.ts";
import { type Position, positionOf } from "../../grid/position.ts";
import { isJoined } from "./joins.ts";
import { decodeTiles, type WireBoard } from "./tiles.ts";

/** In a board that is dealt, and not drawn solved, most tiles have a loose wire. */
const MOST_LOOSE = 1 / 3;

function hasLooseWire(grid: Grid, tiles: Uint8Array, cell: number): boolean {
  for (let side = 1; side <= tiles[cell]; side <<= 1) {
    if (tiles[cell] & side && !isJoined(grid, tiles, cell, side)) return true;
  }
  return false;
}

/** The tiles with a wire that meets nothing, if the board is drawn solved but for those. */
export function looseTiles(board: WireBoard): Position[] | undefined {
  const grid = createGrid(board);
  const tiles = decodeTiles(board.tiles, board);
  const loose = tileCells(grid).filter((cell) => hasLooseWire(grid, tiles, cell));
  if (loose.length > MOST_LOOSE * countTiles(grid)) return undefined;
  return loose.map((cell) => positionOf(grid, cell));
}

/** The same in words, if there are any. */
export function describeSlips(board: WireBoard): string | undefined {
  const places = looseTiles(board);
  if (!places?.length) return undefined;
  return places.length === 1
    ? `a wire meets nothing at ${describePosition(places[0])}, counted from 0`
    : `wires meet nothing at ${describePositions(places)}, counted from 0`;
}
