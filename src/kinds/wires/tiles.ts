import { Workspace } from "../../core/workspace.ts";
import type { Outline } from "../../grid/grid.ts";
import { countSides, type Tiled, tilingOf } from "../../grid/tiling.ts";

/** A wire board as puzzles state it. Engines hold each tile as the mask of its wired sides. */
export interface WireBoard extends Outline {
  readonly tiles: readonly string[];
}

const ENDS = new Uint8Array(64).map((_, tile) => Number(countSides(tile) === 1));

/** 1 for a tile with exactly one wire, else 0. Hot loops add it up in place of branching. */
export function isEnd(tile: number): number {
  return ENDS[tile];
}

/** A board's rows of lower-case hex digits as one flat array, which the caller may supply. */
export function decodeTiles(
  rows: readonly string[],
  board: Tiled,
  tiles: Uint8Array = new Uint8Array(board.width * board.height),
): Uint8Array {
  const { digits, gap } = tilingOf(board);
  const stride = digits + gap.length;
  for (let row = 0, cell = 0; row < rows.length; row++) {
    const text = rows[row];
    for (let at = 0; at < text.length; at += stride) {
      const first = digitAt(text, at);
      tiles[cell++] = digits > 1 ? first << 4 | digitAt(text, at + 1) : first;
    }
  }
  return tiles;
}

function digitAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  return (code & 15) + 9 * (code >> 6);
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const HEX_DIGITS = encoder.encode("0123456789abcdef");

/** The JSON text of an array of rows, as bytes, with room for the digits. */
function blankJson(board: Tiled): Uint8Array {
  const tiling = tilingOf(board);
  const row = Array(board.width).fill(tiling.digitsOf(0)).join(tiling.gap);
  return encoder.encode(JSON.stringify(Array(board.height).fill(row)));
}

/** The inverse of {@linkcode decodeTiles}. */
export function encodeTiles(
  tiles: Uint8Array,
  board: Tiled,
  workspace: Workspace = new Workspace(),
): string[] {
  const { width } = board;
  const { digits, gap } = tilingOf(board);
  // Parsed strings are flat. Slices of one long string take three times as long to write out.
  const json = workspace.tables(blankJson, board);
  for (let cell = 0, at = '["'.length; cell < tiles.length; at += '","'.length - gap.length) {
    for (const end = cell + width; cell < end; cell++, at += gap.length) {
      if (digits > 1) json[at++] = HEX_DIGITS[tiles[cell] >> 4];
      json[at++] = HEX_DIGITS[tiles[cell] & 15];
    }
  }
  return JSON.parse(decoder.decode(json));
}

/** A character for each cell's set of sides: up to 15 its hex digit, and then those below `0`. */
export function sidesAsText(sides: Uint8Array): string {
  return decoder.decode(sides.map((mask) => HEX_DIGITS[mask] ?? mask - 16));
}
