import { reusedBySize } from "./scratch.ts";

/** The tile after a quarter turn clockwise. A tile is the mask of the sides that it has wires on. */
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

/** Rows of lower-case hex digits as one flat array. */
export function decodeTiles(rows: readonly string[]): Uint8Array {
  const tiles = new Uint8Array(rows.length * rows[0].length);
  let cell = 0;
  for (const row of rows) {
    for (let col = 0; col < row.length; col++) {
      const code = row.charCodeAt(col);
      tiles[cell++] = (code & 15) + 9 * (code >> 6);
    }
  }
  return tiles;
}

const HEX_DIGITS = new TextEncoder().encode("0123456789abcdef");
const decoder = new TextDecoder();
const digitsFor = reusedBySize(({ width, height }) => new Uint8Array(width * height));

/** The inverse of {@linkcode decodeTiles}. */
export function encodeTiles(tiles: Uint8Array, width: number): string[] {
  const digits = digitsFor({ width, height: tiles.length / width });
  for (let cell = 0; cell < tiles.length; cell++) digits[cell] = HEX_DIGITS[tiles[cell]];
  const text = decoder.decode(digits);
  const rows: string[] = [];
  for (let start = 0; start < text.length; start += width) {
    rows.push(text.slice(start, start + width));
  }
  return rows;
}
