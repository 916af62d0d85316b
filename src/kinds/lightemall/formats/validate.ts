import { refuse, within } from "../../../core/errors.ts";
import type { Fields } from "../../../core/fields.ts";
import { counted } from "../../../core/error_wording.ts";
import { centralTile } from "../../../grid/grid.ts";
import type { Size } from "../../../grid/position.ts";
import { type Tiled, tilingOf } from "../../../grid/tiling.ts";
import { TYPED_PLACE } from "../../../toolkit/notation/places.ts";
import { spareWire } from "../../wires/joins.ts";
import {
  assertOnTile,
  blanksOf,
  cleanBoard,
  rowsFor,
  rowsOf,
  TYPED_TILES,
  type TypedBoard,
} from "../../wires/notation.ts";
import { describeSlips } from "../../wires/slips.ts";
import { decodeTiles, type WireBoard } from "../../wires/tiles.ts";
import { assertBoardSize, type LightEmAllPuzzle, type LightEmAllSolution } from "../model.ts";

// What a well-shaped LightEmAll must also satisfy, whichever format it came in.

/** Comes before anything that allocates by the size. */
export function assertStatedSize(size: Size): void {
  within("width, height", () => assertBoardSize(size));
}

export function fromJson(typed: TypedBoard<LightEmAllPuzzle>): LightEmAllPuzzle {
  assertStatedSize(typed);
  const puzzle = cleanBoard<LightEmAllPuzzle>(typed);
  const { station, solution, radius, tiles, holes } = puzzle;
  assertOnTile(puzzle, station, "station");
  if (solution) assertOnTile(puzzle, solution.station, "solution.station");
  if (radius === undefined && spareWire(decodeTiles(tiles, puzzle), holes?.length) > 0) {
    const rule = "a board with more wire than a tree needs must state its radius";
    const slips = describeSlips(puzzle);
    if (slips) refuse("tiles", `${slips}; if that is no slip, ${rule}`);
    refuse("radius", `${rule}; if it should have no more, look for a mistyped tile`);
  }
  return puzzle;
}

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

export const answerFields: Fields = { tiles: TYPED_TILES, station: TYPED_PLACE };

export function fromAnswer(
  { tiles, station }: LightEmAllSolution,
  puzzle: LightEmAllPuzzle,
): LightEmAllSolution {
  return { tiles: rowsFor(puzzle, tiles), station };
}
