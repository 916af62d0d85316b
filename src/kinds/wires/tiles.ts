import { Workspace } from "../../core/workspace.ts";
import type { Outline } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";

/** A wire board as puzzles state it. */
export interface WireBoard extends Outline {
  readonly tiles: readonly string[];
}

/** The tile after a quarter turn clockwise. A tile is the mask of its wired sides. */
export function turnClockwise(tile: number): number {
  return (tile >> 1) | ((tile & 1) << 3);
}

/** The tile after any number of clockwise quarter turns; a negative number turns it back. */
export function turn(tile: number, quarters: number): number {
  return ((tile | (tile << 4)) >> (quarters & 3)) & 15;
}

const SHAPES = Uint8Array.from(
  { length: 16 },
  (_, tile) => Math.min(tile, turn(tile, 1), turn(tile, 2), turn(tile, 3)),
);

/** The least of a tile's turns, which two tiles share exactly when one is a turn of the other. */
export function shapeOf(tile: number): number {
  return SHAPES[tile];
}

/** 1 for a tile with exactly one wire, else 0. Hot loops add it up in place of branching. */
export function isEnd(tile: number): number {
  return (0b1_0001_0110 >> tile) & 1;
}

/** Rows of lower-case hex digits as one flat array, which the caller may supply. */
export function decodeTiles(
  rows: readonly string[],
  tiles: Uint8Array = new Uint8Array(rows.length * rows[0].length),
): Uint8Array {
  for (let row = 0, cell = 0; row < rows.length; row++) {
    const text = rows[row];
    for (let col = 0; col < text.length; col++) {
      const code = text.charCodeAt(col);
      tiles[cell++] = (code & 15) + 9 * (code >> 6);
    }
  }
  return tiles;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
const HEX_DIGITS = encoder.encode("0123456789abcdef");

/** The JSON text of an array of rows, as bytes, with room for the digits. */
function blankJson({ width, height }: Size): Uint8Array {
  return encoder.encode(JSON.stringify(Array(height).fill("0".repeat(width))));
}

/** The inverse of {@linkcode decodeTiles}. */
export function encodeTiles(
  tiles: Uint8Array,
  width: number,
  workspace: Workspace = new Workspace(),
): string[] {
  // Parsed strings are flat. Slices of one long string take three times as long to write out.
  const json = workspace.tables(blankJson, { width, height: tiles.length / width });
  for (let cell = 0, at = '["'.length; cell < tiles.length; cell += width) {
    at = writeDigits(json, at, tiles, cell, cell + width) + '","'.length;
  }
  return JSON.parse(decoder.decode(json));
}

function writeDigits(json: Uint8Array, at: number, tiles: Uint8Array, from: number, to: number) {
  for (let cell = from; cell < to; cell++) json[at++] = HEX_DIGITS[tiles[cell]];
  return at;
}

/** A hex digit for each cell's set of sides, with no break between rows. */
export function hexDigits(sides: Uint8Array): string {
  return decoder.decode(sides.map((mask) => HEX_DIGITS[mask]));
}
