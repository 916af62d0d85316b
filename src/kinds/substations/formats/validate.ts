import { refuse, within } from "../../../core/errors.ts";
import { assertAllOnBoard, cleanWalls, type TypedWall } from "../../../notation/places.ts";
import { spareWire } from "../../wires/joins.ts";
import { assertTilesFit, outlineFields } from "../../wires/notation.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { assertBoardSize, type SubstationsPuzzle } from "../model.ts";

type TypedPuzzle = Omit<SubstationsPuzzle, "walls"> & { readonly walls?: readonly TypedWall[] };

export function fromJson({ wrap = false, walls = [], ...rest }: TypedPuzzle): SubstationsPuzzle {
  within("width, height", () => assertBoardSize(rest));
  assertTilesFit(rest, rest.tiles, "tiles");
  if (rest.solution) assertTilesFit(rest, rest.solution.tiles, "solution.tiles");
  assertAllOnBoard(rest, rest.stations, "stations");
  const spare = spareWire(decodeTiles(rest.tiles), rest.holes?.length, rest.stations.length);
  if (spare > 0) refuse("tiles", `has ${spare} more wire ends than a tree for each station takes`);
  return { ...rest, ...outlineFields(wrap, cleanWalls(rest, wrap, walls)) };
}
