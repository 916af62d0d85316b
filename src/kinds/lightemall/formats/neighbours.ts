// What the files of Net and hexapipes share: one run of tiles, and neither station nor radius.
import { refuse } from "../../../core/errors.ts";
import { counted } from "../../../core/error_wording.ts";
import { centralTile } from "../../../grid/grid.ts";
import { samePosition } from "../../../grid/position.ts";
import { type Tiled, tilingOf } from "../../../grid/tiling.ts";
import { spareWire } from "../../wires/joins.ts";
import { blanksOf, rowsOf } from "../../wires/notation.ts";
import { decodeTiles, type WireBoard } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { fromJson } from "./validate.ts";

/** The rows of a board that gives its tiles as one run of hex digits, at a place in its file. */
export function rowsOfRun(board: Tiled, digits: string, place: string): string[] {
  const { width, height } = board;
  const count = digits.length / tilingOf(board).digits;
  if (count === width * height) return rowsOf(board, digits);
  const needed = `${width}x${height} needs ${width * height}`;
  return refuse(place, `has ${counted(count, "tile")}, but ${needed}`);
}

/** A board from a program that has no station, and in which a tile with no wire need not be lit. */
export function boardWithHoles(board: WireBoard): LightEmAllPuzzle {
  const outline = { ...board, holes: blanksOf(board) };
  return fromJson({ version: 1, kind: "lightemall", ...outline, station: centralTile(outline) });
}

/** Whether a board needs its radius, which such a program cannot be told. */
export function hasSpareWire(puzzle: LightEmAllPuzzle): boolean {
  return spareWire(decodeTiles(puzzle.tiles, puzzle), blanksOf(puzzle).length) > 0;
}

/** What would differ if a puzzle were read back by {@linkcode boardWithHoles}. */
export function droppedWithoutStation(puzzle: LightEmAllPuzzle): string[] {
  const hasBareTiles = blanksOf(puzzle).length > (puzzle.holes?.length ?? 0);
  return [
    ...samePosition(puzzle.station, centralTile(puzzle)) ? [] : ["station"],
    ...hasBareTiles ? ["tiles with no wire (they become holes)"] : [],
  ];
}
