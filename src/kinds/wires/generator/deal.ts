import { InputError } from "../../../core/errors.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Random } from "../../../core/random.ts";
import { reusedBySize } from "../scratch.ts";
import { isFullyJoined } from "../../lightemall/rules.ts";
import { encodeTiles, shapeOf, turn } from "../tiles.ts";

// A tree is broken by nearly every deal. Only a board with much spare wire needs many.
const MOST_TILES = 10_000_000;
const FEWEST_DEALS = 32;

const dealtFor = reusedBySize(({ width, height }) => new Uint8Array(width * height));

/** The rows of a board with each tile turned at random, and never fully joined. */
export function deal(grid: Grid, tiles: Uint8Array, random: Random): string[] {
  const dealt = dealtFor(grid);
  for (let deals = 0; deals < FEWEST_DEALS || deals * tiles.length < MOST_TILES; deals++) {
    for (let cell = 0, bits = 0; cell < tiles.length; cell++, bits >>= 2) {
      if (cell % 16 === 0) bits = random.bits();
      dealt[cell] = turn(shapeOf(tiles[cell]), bits);
    }
    if (!isFullyJoined(grid, dealt)) return encodeTiles(dealt, grid.width);
  }
  throw new InputError(
    "Cannot scramble the board: it stays fully joined however it is dealt; give it less wire",
  );
}
