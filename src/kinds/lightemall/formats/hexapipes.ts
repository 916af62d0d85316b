// The JSON of hexapipes. On its square grid the bits of a tile are ours, and 0 is a hole.
import { refuse } from "../../../core/errors.ts";
import { quoted } from "../../../core/error_wording.ts";
import type { JsonReader } from "../../formats.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { assertStatedSize, boardWithHoles, rowsOfRun } from "./validate.ts";

/** A whole number may be given as a string, as in any puzzle. */
function numberIn(value: unknown): number {
  return typeof value === "number" || /^\d+$/.test(String(value)) ? Number(value) : NaN;
}

export const hexapipesReader: JsonReader<LightEmAllPuzzle> = {
  contents: "hexapipes JSON",
  recognises: ({ grid, tiles }) =>
    Array.isArray(tiles) && (grid !== undefined || typeof tiles[0] === "number"),

  read({ grid, width, height, wrap = false, tiles, comment }) {
    if (String(grid).trim().toLowerCase() !== "square") {
      // Its oldest files name no grid, as it had only one.
      const cause = grid === undefined
        ? 'a hexapipes board that names none is on the "hexagonal" grid'
        : `this hexapipes board is on the ${quoted(String(grid))} grid`;
      refuse("grid", `${cause}; only "square" is read`);
    }
    const size = { width: numberIn(width), height: numberIn(height) };
    const masks = (tiles as unknown[]).map(numberIn);
    assertStatedSize(size);
    if (typeof wrap !== "boolean") refuse("wrap", "expected true or false");
    const bad = masks.findIndex((mask) => !Number.isInteger(mask) || mask < 0 || mask > 15);
    if (bad >= 0) refuse(`tiles[${bad}]`, "expected a whole number from 0 to 15");
    const rows = rowsOfRun(size, masks.map((mask) => mask.toString(16)).join(""), "tiles");
    const puzzle = boardWithHoles({ ...size, wrap, tiles: rows });
    return comment === undefined ? puzzle : { ...puzzle, meta: { comment } };
  },
};
