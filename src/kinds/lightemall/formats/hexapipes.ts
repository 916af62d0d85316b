// The JSON of hexapipes. On its square grid the bits of a tile are ours, and 0 is a hole.
import { refuse } from "../../../core/errors.ts";
import { counted, quoted } from "../../../core/words.ts";
import type { JsonReader } from "../../formats.ts";
import { inRowsOf } from "../../wires/notation.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { assertStatedSize, boardWithHoles } from "./validate.ts";

function isNumber(value: unknown): boolean {
  return typeof value === "number";
}

export const hexapipesReader: JsonReader<LightEmAllPuzzle> = {
  contents: "hexapipes JSON",
  recognises: ({ grid, tiles }) =>
    Array.isArray(tiles) && (grid !== undefined || tiles.some(isNumber)),

  // Its oldest files name no grid, as it had only one.
  read({ grid = "hexagonal", width, height, wrap = false, tiles, comment }) {
    if (grid !== "square") {
      refuse(
        "grid",
        `this hexapipes board is on the ${quoted(String(grid))} grid; only "square" is read`,
      );
    }
    const size = { width: width as number, height: height as number }, masks = tiles as number[];
    assertStatedSize(size);
    if (typeof wrap !== "boolean") refuse("wrap", "expected true or false");
    const bad = masks.findIndex((mask) => !Number.isInteger(mask) || mask < 0 || mask > 15);
    if (bad >= 0) refuse(`tiles[${bad}]`, "expected a whole number from 0 to 15");
    if (masks.length !== size.width * size.height) {
      const needed = `${width}x${height} needs ${size.width * size.height}`;
      refuse("tiles", `has ${counted(masks.length, "tile")}, but ${needed}`);
    }
    const rows = inRowsOf(size.width, masks.map((mask) => mask.toString(16)).join(""));
    const puzzle = boardWithHoles({ ...size, wrap, tiles: rows });
    return comment === undefined ? puzzle : { ...puzzle, meta: { comment } };
  },
};
