// Puzzles written out by hand, so that no test depends on what a generator gives.
import type { Direction } from "../../src/grid/direction.ts";
import type { LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import type { RicochetPuzzle } from "../../src/kinds/ricochet/model.ts";
import type { SubstationsPuzzle } from "../../src/kinds/substations/model.ts";

export const SOLVED_TILES = ["8888", "b63e", "a88a", "3776"];

/** The 4x4 fractal. It is won from (3,1) or (3,2), the middle of its longest path. */
export const WIRES: LightEmAllPuzzle = {
  version: 1,
  kind: "lightemall",
  id: "wires",
  width: 4,
  height: 4,
  tiles: ["1248", "7c9d", "5215", "9eb6"],
  station: { row: 0, col: 2 },
  radius: 6,
};

/** The same board with every tile right, and only the station still to move. */
export const WIRED: LightEmAllPuzzle = { ...WIRES, tiles: SOLVED_TILES };

export const WALK_HOME: Direction[] = ["down", "right", "down", "down", "left"];

/** Two stations of radius 2, won by `["81c", "342"]`. */
export const STATIONS: SubstationsPuzzle = {
  version: 2,
  kind: "substations",
  id: "stations",
  width: 3,
  height: 2,
  tiles: ["249", "c11"],
  stations: [{ row: 0, col: 0, radius: 2 }, { row: 1, col: 2, radius: 2 }],
};

/** A ring of eight tiles round a hole, one turn of its first tile from a win. */
export const RING: LightEmAllPuzzle = {
  version: 2,
  kind: "lightemall",
  width: 3,
  height: 3,
  holes: [{ row: 1, col: 1 }],
  tiles: ["11c", "a0a", "356"],
  station: { row: 2, col: 1 },
  radius: 4,
};

/** One robot and blocks. */
export const ROBOT: RicochetPuzzle = {
  version: 1,
  kind: "ricochet",
  id: "robot",
  width: 8,
  height: 8,
  blocks: [[0, 4], [1, 1], [2, 5], [4, 4], [4, 7], [5, 0], [6, 2], [7, 6]]
    .map(([row, col]) => ({ row, col })),
  walls: [],
  robots: [{ name: "red", row: 6, col: 4 }],
  target: { row: 2, col: 4, robot: "red" },
};

export const ROBOT_ROUTE: Direction[] = ["up", "left", "up", "right"];

/** Blue goes up to the top row, where it stops red on the target as red goes right. */
export const PAIR: RicochetPuzzle = {
  version: 1,
  kind: "ricochet",
  id: "pair",
  width: 6,
  height: 6,
  blocks: [],
  walls: [],
  robots: [{ name: "red", row: 0, col: 0 }, { name: "blue", row: 4, col: 3 }],
  target: { row: 0, col: 2, robot: "red" },
};

/** The robot starts in the only row from which it can reach the target, and cannot come back. */
export const DEAD_END: RicochetPuzzle = {
  ...PAIR,
  width: 3,
  height: 3,
  robots: [{ name: "red", row: 1, col: 0 }],
  target: { row: 1, col: 2, robot: "red" },
};

/** Each hex digit's place holds that tile after a quarter turn clockwise. */
const CLOCKWISE = "08192a3b4c5d6e7f";

/** The tiles of a puzzle that are dealt wrong, with the clockwise turns that each needs. */
export function turnsTo(solved: readonly string[], { tiles }: { tiles: readonly string[] }) {
  return tiles.flatMap((text, row) =>
    [...text].map((tile, col) => {
      let quarters = 0;
      for (; tile !== solved[row][col]; quarters++) tile = CLOCKWISE[parseInt(tile, 16)];
      return { row, col, quarters };
    })
  ).filter(({ quarters }) => quarters > 0);
}

export const TURNS = turnsTo(SOLVED_TILES, WIRES);
