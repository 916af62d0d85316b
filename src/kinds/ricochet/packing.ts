import { refuse } from "../../core/errors.ts";
import type { Wall } from "../../grid/grid.ts";
import {
  packPlace,
  packPlaces,
  packWalls,
  unpackPlace,
  unpackPlaces,
  unpackWalls,
} from "../../toolkit/notation/packed_places.ts";
import { Odds, type Packing, type Unpacker } from "../../toolkit/notation/packing.ts";
import { assertStatedSize, validRicochet } from "./formats/validate.ts";
import type { RicochetPuzzle, Robot } from "./model.ts";

/** A Ricochet in a link. */
export const ricochetPacking: Packing<RicochetPuzzle> = {
  code: 1,

  pack(puzzle, packer) {
    const { robots, target } = puzzle;
    for (const robot of robots) {
      packer.flag(true);
      packer.text(robot.name);
      packPlace(puzzle, robot, packer);
    }
    packer.flag(false);
    packPlace(puzzle, target, packer);
    const owner = robots.findIndex(({ name }) => name === target.robot);
    packer.choice(owner + 1, Odds.even(robots.length + 1));
    packer.flag(puzzle.mustTurn ?? false);
    packPlaces(puzzle, puzzle.blocks, packer);
    packWalls(puzzle, packer);
  },

  unpack(size, unpacker) {
    const robots: Robot[] = [];
    while (unpacker.flag()) {
      robots.push({ name: unpackName(unpacker), ...unpackPlace(size, unpacker) });
    }
    assertStatedSize(size, robots.length);
    const place = unpackPlace(size, unpacker);
    const owner = robots[unpacker.choice(Odds.even(robots.length + 1)) - 1];
    const target = { ...place, ...owner && { robot: owner.name } };
    const rule = unpacker.flag() && { mustTurn: true };
    const blocks = unpackPlaces(size, unpacker);
    const walls = unpackWalls(size, unpacker) as Wall[];
    return validRicochet({
      version: 1,
      kind: "ricochet",
      ...size,
      blocks,
      walls,
      robots,
      target,
      ...rule,
    });
  },
};

function unpackName(unpacker: Unpacker): string {
  return unpacker.text().trim().toLowerCase() || refuse("robots", "a robot's name cannot be blank");
}
