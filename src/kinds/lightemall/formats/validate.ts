import { refuse, within } from "../../../core/errors.ts";
import type { Fields } from "../../../core/fields.ts";
import type { Size } from "../../../grid/position.ts";
import { TYPED_PLACE } from "../../../toolkit/notation/places.ts";
import { spareWire } from "../../wires/joins.ts";
import {
  assertOnTile,
  cleanBoard,
  rowsFor,
  TYPED_TILES,
  type TypedBoard,
} from "../../wires/notation.ts";
import { describeSlips } from "../../wires/slips.ts";
import { decodeTiles } from "../../wires/tiles.ts";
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

export const answerFields: Fields = { tiles: TYPED_TILES, station: TYPED_PLACE };

export function fromAnswer(
  { tiles, station }: LightEmAllSolution,
  puzzle: LightEmAllPuzzle,
): LightEmAllSolution {
  return { tiles: rowsFor(puzzle, tiles), station };
}
