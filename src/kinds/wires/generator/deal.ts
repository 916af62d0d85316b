import { InputError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import type { Size } from "../../../grid/position.ts";
import { encodeTiles, shapeOf, turn } from "../tiles.ts";

// A tree is broken by nearly every deal. Only a board with much spare wire needs many.
const MOST_TILES = 10_000_000;
const FEWEST_DEALS = 32;

function dealtTable({ width, height }: Size): Uint8Array {
  return new Uint8Array(width * height);
}

/** The rows of a board with each tile turned at random, dealt again for as long as it `isJoined`. */
export function deal(
  size: Size,
  tiles: Uint8Array,
  random: Random,
  isJoined: (dealt: Uint8Array) => boolean,
  workspace: Workspace,
): string[] {
  const dealt = workspace.tables(dealtTable, size);
  for (let deals = 0; deals < FEWEST_DEALS || deals * tiles.length < MOST_TILES; deals++) {
    for (let cell = 0, bits = 0; cell < tiles.length; cell++, bits >>= 2) {
      if (cell % 16 === 0) bits = random.bits();
      dealt[cell] = turn(shapeOf(tiles[cell]), bits);
    }
    if (!isJoined(dealt)) return encodeTiles(dealt, size.width, workspace);
  }
  throw new InputError(
    "Cannot scramble the board: it stays fully joined however it is dealt; give it less wire",
  );
}
