import { within } from "../../core/errors.ts";
import { cellAt } from "../../grid/position.ts";
import { packPlaces, unpackPlaces } from "../../toolkit/notation/packed_places.ts";
import { Odds, type Packing } from "../../toolkit/notation/packing.ts";
import { packWires, unpackWires } from "../wires/packing.ts";
import { fromJson } from "./formats.ts";
import { assertBoardSize, type SubstationsPuzzle } from "./model.ts";

/** Radii are mostly small and alike. From this one on, each is spelt out. */
const LONG_RADIUS = 15;

/** A Substations board in a link. */
export const substationsPacking: Packing<SubstationsPuzzle> = {
  code: 2,

  pack(puzzle, packer) {
    const stations = [...puzzle.stations].sort((a, b) => cellAt(puzzle, a) - cellAt(puzzle, b));
    const radii = Odds.learning(LONG_RADIUS + 1);
    packWires(puzzle, packer);
    packPlaces(puzzle, stations, packer);
    for (const { radius } of stations) {
      packer.choice(Math.min(radius, LONG_RADIUS), radii);
      if (radius >= LONG_RADIUS) packer.whole(radius);
    }
  },

  unpack(size, unpacker) {
    within("width, height", () => assertBoardSize(size));
    const radii = Odds.learning(LONG_RADIUS + 1);
    const board = unpackWires(size, unpacker);
    const stations = unpackPlaces(size, unpacker).map((place) => {
      const radius = unpacker.choice(radii);
      return { ...place, radius: radius < LONG_RADIUS ? radius : unpacker.whole() };
    });
    return fromJson({ version: 2, kind: "substations", ...board, stations });
  },
};
