// What the wire kinds' prompts share.
import { placesIn, sizeSentence, wallsSentence } from "../../toolkit/notation/prompts.ts";
import { shapeOf, type WireBoard } from "./tiles.ts";

const TILE_RULES = "Each tile is one hex digit, the sum of the sides that its wires reach: 1 " +
  "right, 2 up, 4 left, 8 down. You may turn any tile in place by quarter turns, so it can " +
  "become any digit of its group: ends 1 2 4 8; straights 5 a; corners 3 6 9 c; T-pieces 7 b d " +
  "e; cross f. Two neighbouring tiles are joined when each has a wire toward the other.";

const WRAPS = "The board wraps: the first and last tiles of each row are neighbours, and so are " +
  "those of each column.";

/** The lines that tell a board, with `rules` of its kind. A board that lies solved is turned. */
export function describeBoard(
  board: WireBoard & { readonly solution?: { readonly tiles: readonly string[] } | null },
  rules: string,
): string[] {
  const { wrap, walls, holes, tiles, solution } = board;
  const liesSolved = solution?.tiles.every((row, at) => row === tiles[at]);
  const least = (digit: string): string => shapeOf(parseInt(digit, 16)).toString(16);
  return [
    sizeSentence(board),
    TILE_RULES,
    ...wrap ? [WRAPS] : [],
    rules,
    "",
    "Tiles, one row a line:",
    ...tiles.map((row) => (liesSolved ? row.replace(/./g, least) : row).split("").join(" ")),
    "",
    ...holes?.length
      ? [`Holes, which are no tiles, stay 0 and need no power: ${placesIn(holes)}`]
      : [],
    ...walls?.length ? [wallsSentence(walls)] : [],
  ];
}

/** How the tiles of an answer are asked for. */
export const TILES_FORM = "every row of turned tiles, top first, as hex digits, one row a line";

export function writeRows(tiles: readonly string[]): string {
  return tiles.map((row) => row.split("").join(" ")).join("\n");
}
