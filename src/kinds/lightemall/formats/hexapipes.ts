// The JSON of hexapipes. On its hexagonal and square grids the bits of a tile, the rows and the
// wrapping are ours, and 0 is a hole.
import { InputError, refuse } from "../../../core/errors.ts";
import { quoted } from "../../../core/error_wording.ts";
import { type TilingName, tilingOf, TILINGS } from "../../../grid/tiling.ts";
import type { JsonReader, NeighbourFormat } from "../../formats.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { boardWithHoles, droppedWithoutStation, hasSpareWire, rowsOfRun } from "./neighbours.ts";
import { assertStatedSize } from "./validate.ts";

const GRID_NAMES: Readonly<Record<TilingName, string>> = { hex: "hexagonal", square: "square" };

/** A whole number may be given as a string, as in any puzzle. */
function numberIn(value: unknown): number {
  return typeof value === "number" || /^\d+$/.test(String(value)) ? Number(value) : NaN;
}

function tilingNamed(grid: string): TilingName {
  const tiling = Object.values(TILINGS).find(({ name }) =>
    GRID_NAMES[name] === grid.trim().toLowerCase()
  );
  return tiling?.name ?? refuse(
    "grid",
    `this hexapipes board is on the ${quoted(grid)} grid; only "hexagonal" and "square" are read`,
  );
}

export const hexapipesReader: JsonReader<LightEmAllPuzzle> = {
  contents: "hexapipes JSON",
  recognises: ({ grid, tiles }) =>
    Array.isArray(tiles) && (typeof tiles[0] === "number" || grid !== undefined && grid !== "hex"),

  // Its oldest files name no grid, as it had only one.
  read({ grid = GRID_NAMES.hex, width, height, wrap = false, tiles, comment }) {
    const outline = {
      grid: tilingNamed(String(grid)),
      width: numberIn(width),
      height: numberIn(height),
    };
    const tiling = tilingOf(outline);
    const masks = (tiles as unknown[]).map(numberIn);
    assertStatedSize(outline);
    if (typeof wrap !== "boolean") refuse("wrap", "expected true or false");
    const bad = masks.findIndex((mask) => (mask & tiling.allSides) !== mask);
    if (bad >= 0) refuse(`tiles[${bad}]`, `expected a whole number from 0 to ${tiling.allSides}`);
    const rows = rowsOfRun(outline, masks.map((mask) => tiling.digitsOf(mask)).join(""), "tiles");
    const puzzle = boardWithHoles({ ...outline, wrap, tiles: rows });
    return comment === undefined ? puzzle : { ...puzzle, meta: { comment } };
  },
};

/** What a puzzle has that hexapipes could not play it without. */
function whatHexapipesLacks(puzzle: LightEmAllPuzzle): string | undefined {
  if (puzzle.walls?.length) return "walls for hexapipes, which has none";
  if (hasSpareWire(puzzle)) return "spare wire for hexapipes, which has no radius";
  if (Math.min(puzzle.width, puzzle.height) > 1) return undefined;
  return "one row or column for hexapipes, which needs two of each";
}

export const hexapipesFiles: NeighbourFormat<LightEmAllPuzzle> = {
  name: "hexapipes",
  extension: "json",
  holds: ["grid", "wrap", "holes", "tiles", "station"],
  alsoDrops: droppedWithoutStation,
  whyOnlyOne: "Cannot write several puzzles as one hexapipes file",
  whyNotKind: (title) =>
    `Cannot write ${title} for hexapipes: it has wire puzzles only, with one network`,

  write(puzzle) {
    const lack = whatHexapipesLacks(puzzle);
    if (lack) throw new InputError(`Cannot write a board with ${lack}`);
    const { width, height, wrap = false } = puzzle;
    const tiles = [...decodeTiles(puzzle.tiles, puzzle)];
    return JSON.stringify({ grid: GRID_NAMES[tilingOf(puzzle).name], width, height, wrap, tiles });
  },
};
