// A wire board in a link. Walls come first, as they tell much of the tiles that can lie between them.
import { refuse } from "../../core/errors.ts";
import { createGrid, tileCells } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";
import { type TilingName, tilingOf } from "../../grid/tiling.ts";
import {
  packPlaces,
  packWalls,
  unpackPlaces,
  unpackWalls,
} from "../../toolkit/notation/packed_places.ts";
import type { Packer, Unpacker } from "../../toolkit/notation/packing.ts";
import { TileOdds } from "./tile_odds.ts";
import { decodeTiles, encodeTiles, type WireBoard } from "./tiles.ts";

/** A tiling goes by its place here, so a new one comes last. */
const TILING_CODES: readonly TilingName[] = ["square", "hex"];

export function packWires(board: WireBoard, packer: Packer): void {
  packer.whole(TILING_CODES.indexOf(tilingOf(board).name));
  packer.flag(board.wrap ?? false);
  packPlaces(board, board.holes ?? [], packer);
  packWalls(board, packer);
  const grid = createGrid(board);
  const tiles = decodeTiles(board.tiles, board);
  const odds = new TileOdds(grid);
  for (const cell of tileCells(grid)) {
    packer.choice(tiles[cell], odds.guess(cell));
    odds.learn(cell, tiles[cell]);
  }
}

export function unpackWires(size: Size, unpacker: Unpacker): WireBoard {
  const name = TILING_CODES[unpacker.whole()] ?? refuse("grid", "it is of a later release");
  const wrap = unpacker.flag();
  const holes = unpackPlaces(size, unpacker);
  const outline = { ...size, ...name !== "square" && { grid: name }, wrap, holes };
  const walls = unpackWalls(outline, unpacker);
  const grid = createGrid({ ...outline, walls });
  const tiles = new Uint8Array(grid.open.length);
  const odds = new TileOdds(grid);
  for (const cell of tileCells(grid)) {
    tiles[cell] = unpacker.choice(odds.guess(cell));
    odds.learn(cell, tiles[cell]);
  }
  return { ...outline, walls, tiles: encodeTiles(tiles, grid) };
}
