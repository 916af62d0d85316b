// What the wire kinds' prompts share.
import { HEX, type Tiled, type Tiling, type TilingName, tilingOf } from "../../grid/tiling.ts";
import { placesIn, sizeSentence, wallsSentence } from "../../toolkit/notation/prompts.ts";
import { tilesOn } from "./notation.ts";
import { decodeTiles, encodeTiles, type WireBoard } from "./tiles.ts";

/** What a prompt says of a tiling. */
interface TilingRules {
  readonly tiles: string;
  readonly wrap: string;
}

const JOINS = "Two neighbouring tiles are joined when each has a wire toward the other.";
const ROWS_WRAP = "The board wraps: the first and last tiles of each row are neighbours";

/** The tiles that can be turned into each other. */
function groupsOf(tiling: Tiling): string {
  const shapes = [...new Set(tiling.shapes)].filter((shape) => shape > 0);
  return shapes.map((shape) => tiling.turnsOf(shape).map((tile) => tiling.digitsOf(tile)).sort())
    .map((group) => group.join(" ")).join("; ");
}

const TILING_RULES: Readonly<Record<TilingName, TilingRules>> = {
  square: {
    tiles: "Each tile is one hex digit, the sum of the sides that its wires reach: 1 right, 2 " +
      "up, 4 left, 8 down. You may turn any tile in place by quarter turns, so it can become any " +
      "digit of its group: ends 1 2 4 8; straights 5 a; corners 3 6 9 c; T-pieces 7 b d e; cross " +
      `f. ${JOINS}`,
    wrap: `${ROWS_WRAP}, and so are those of each column.`,
  },
  hex: {
    tiles: "The tiles are hexagons with pointed tops, and odd rows sit half a tile to the right. " +
      "Each tile is two hex digits, the sum of the ways that its wires lead: 01 right, 02 " +
      "up-right, 04 up-left, 08 left, 10 down-left, 20 down-right. From (r,c), right leads to " +
      "(r,c+1) and left to (r,c-1). In an even row, up-left and down-left lead to column c-1, and " +
      "up-right and down-right to column c. In an odd row, they lead to columns c and c+1. You " +
      "may turn any tile in place by sixths of a turn, so it can become any tile of its group: " +
      `${groupsOf(HEX)}. ${JOINS}`,
    wrap: `${ROWS_WRAP}, and every column is taken modulo the width. From column c of the last ` +
      "row, whether that is even or odd, down-right leads to (0,c) and down-left to (0,c-1). " +
      "From (0,c), up-left leads to column c of the last row, and up-right to its column c+1.",
  },
};

type KeyedBoard = WireBoard & { readonly solution?: { readonly tiles: readonly string[] } | null };

/** The rows as a question shows them. A board that lies solved has its tiles turned. */
export function tilesToAsk(board: KeyedBoard): readonly string[] {
  const { tiles, solution } = board;
  if (!solution?.tiles.every((row, at) => row === tiles[at])) return tiles;
  return encodeTiles(decodeTiles(tiles, board).map((tile) => tilingOf(board).shapeOf(tile)), board);
}

function boardLines(board: KeyedBoard): string[] {
  const { walls, holes } = board;
  const blank = tilingOf(board).digitsOf(0);
  return [
    "Tiles, one row a line:",
    writeRows(board, tilesToAsk(board)),
    "",
    ...holes?.length
      ? [`Holes, which are no tiles, stay ${blank} and need no power: ${placesIn(holes)}`]
      : [],
    ...walls?.length ? [wallsSentence(walls)] : [],
  ];
}

/** The lines that tell a board, with `rules` of its kind. A `caption` leaves it to a picture. */
export function describeBoard(board: KeyedBoard, rules: string, caption?: string): string[] {
  const { tiles, wrap } = TILING_RULES[tilingOf(board).name];
  return [
    sizeSentence(board),
    tiles,
    ...board.wrap ? [wrap] : [],
    rules,
    "",
    ...caption ? [caption] : boardLines(board),
  ];
}

/** How the tiles of an answer are asked for. */
export const TILES_FORM = "every row of turned tiles, top first, as hex digits, one row a line";

export function writeRows(board: Tiled, tiles: readonly string[]): string {
  return tiles.map((row) => tilesOn(board, row).join(" ")).join("\n");
}
