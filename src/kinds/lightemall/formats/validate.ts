import { refuse, within } from "../../../core/errors.ts";
import type { Size } from "../../../grid/position.ts";
import { assertOnBoard, cleanWalls, type TypedWall } from "../../../notation/places.ts";
import { spareWire } from "../../wires/joins.ts";
import { assertTilesFit, outlineFields } from "../../wires/notation.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { assertBoardSize, type LightEmAllPuzzle, type LightEmAllSolution } from "../model.ts";

// What a well-shaped LightEmAll must also satisfy, whichever format it came in.

/** Comes before anything that allocates by the size. */
export function assertStatedSize(size: Size): void {
  within("width, height", () => assertBoardSize(size));
}

function assertFits(size: Size, { tiles, station }: LightEmAllSolution, prefix: string): void {
  assertTilesFit(size, tiles, `${prefix}tiles`);
  assertOnBoard(size, station, `${prefix}station`);
}

/** The puzzle, whose size must have been checked. */
export function validLightEmAll(puzzle: LightEmAllPuzzle): LightEmAllPuzzle {
  assertFits(puzzle, puzzle, "");
  if (puzzle.solution) assertFits(puzzle, puzzle.solution, "solution.");
  if (
    puzzle.radius === undefined && spareWire(decodeTiles(puzzle.tiles), puzzle.holes?.length) > 0
  ) {
    refuse("radius", "a board with more wire than a tree needs must state its radius");
  }
  return puzzle;
}

type TypedPuzzle = Omit<LightEmAllPuzzle, "walls"> & { readonly walls?: readonly TypedWall[] };

export function fromJson({ wrap = false, walls = [], ...rest }: TypedPuzzle): LightEmAllPuzzle {
  assertStatedSize(rest);
  return validLightEmAll({ ...rest, ...outlineFields(wrap, cleanWalls(rest, wrap, walls)) });
}
