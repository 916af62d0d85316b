import { refuse, within } from "../../../core/errors.ts";
import type { Fields } from "../../../core/fields.ts";
import { describePosition } from "../../../core/words.ts";
import { cellAt } from "../../../grid/position.ts";
import { spareWire } from "../../wires/joins.ts";
import {
  assertOnTile,
  cleanBoard,
  rowsFor,
  TYPED_TILES,
  type TypedBoard,
} from "../../wires/notation.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { assertBoardSize, type SubstationsPuzzle, type SubstationsSolution } from "../model.ts";

// What a well-shaped Substations board must also satisfy, whichever format it came in.

export function fromJson(typed: TypedBoard<SubstationsPuzzle>): SubstationsPuzzle {
  within("width, height", () => assertBoardSize(typed));
  const puzzle = cleanBoard<SubstationsPuzzle>(typed), { stations, tiles, holes } = puzzle;
  if (stations.length === 0) refuse("stations", "there is no station");
  const taken = new Set<number>();
  stations.forEach((station, index) => {
    const place = `stations[${index}]`;
    assertOnTile(puzzle, station, place);
    if (taken.add(cellAt(puzzle, station)).size <= index) {
      refuse(place, `another station is also at ${describePosition(station)}`);
    }
  });
  const spare = spareWire(decodeTiles(tiles), holes?.length, stations.length);
  if (spare > 0) {
    refuse("tiles", `has more wire ends than a tree for each station takes, by ${spare}`);
  }
  return puzzle;
}

export const answerFields: Fields = { tiles: TYPED_TILES };

export function fromAnswer(
  { tiles }: SubstationsSolution,
  puzzle: SubstationsPuzzle,
): SubstationsSolution {
  return { tiles: rowsFor(puzzle, tiles) };
}
