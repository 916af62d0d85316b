import { packPlace, unpackPlace } from "../../toolkit/notation/packed_places.ts";
import type { Packing } from "../../toolkit/notation/packing.ts";
import { packWires, unpackWires } from "../wires/packing.ts";
import { assertStatedSize, fromJson } from "./formats/validate.ts";
import type { LightEmAllPuzzle } from "./model.ts";

/** A LightEmAll in a link. */
export const lightEmAllPacking: Packing<LightEmAllPuzzle> = {
  code: 0,

  pack(puzzle, packer) {
    packWires(puzzle, packer);
    packPlace(puzzle, puzzle.station, packer);
    packer.flag(puzzle.radius !== undefined);
    if (puzzle.radius !== undefined) packer.whole(puzzle.radius);
  },

  unpack(size, unpacker) {
    assertStatedSize(size);
    const board = unpackWires(size, unpacker);
    const station = unpackPlace(size, unpacker);
    const radius = unpacker.flag() && { radius: unpacker.whole() };
    return fromJson({ version: 1, kind: "lightemall", ...board, station, ...radius });
  },
};
