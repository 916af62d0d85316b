import { refuse } from "../../core/errors.ts";
import { type Field, listOf, spelt } from "../../core/fields.ts";
import { counted, quoted } from "../../core/words.ts";
import type { Outline, Wall } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";
import { drawPicture, type Picture, wallsIn } from "../../notation/picture.ts";
import type { Properties } from "../../notation/properties.ts";
import type { Alphabet } from "../formats.ts";

// How files write wire tiles: as hex digits in JSON, and as box-drawing characters in a text grid.

// A table, as the branches of a pattern cannot be predicted on random digits.
const IS_CLEAN_DIGIT = new Uint8Array(128);
for (const digit of "0123456789abcdef") IS_CLEAN_DIGIT[digit.charCodeAt(0)] = 1;

/** One string a row and one hex digit a tile. */
export const TILES: Field = listOf(spelt({
  what: "a row of hex digits, in quotes,",
  pattern: /^[0-9a-fA-F]*$/,
  whyNot(row) {
    const col = row.search(/[^0-9a-f]/i);
    return `${quoted(row[col])} at col ${col} is not a hex digit`;
  },
  clean: (row) => row.toLowerCase(),
  isClean(row) {
    let isClean = 1;
    for (let col = 0; col < row.length; col++) isClean &= IS_CLEAN_DIGIT[row.charCodeAt(col)];
    return isClean === 1;
  },
}));

/** Refuses rows of tiles, in the named field, that are not of the board's size. */
export function assertTilesFit(size: Size, tiles: readonly string[], field: string): void {
  if (tiles.length !== size.height) {
    refuse(field, `has ${counted(tiles.length, "row")}, but height is ${size.height}`);
  }
  const row = tiles.findIndex(({ length }) => length !== size.width);
  if (row >= 0) {
    const cause = `has ${counted(tiles[row].length, "tile")}, but width is ${size.width}`;
    refuse(`${field}[${row}]`, cause);
  }
}

/** An outline's fields in their clean form, which leaves out what says nothing. */
export function outlineFields(wrap: boolean, walls: readonly Wall[]): Omit<Outline, keyof Size> {
  return { ...(wrap && { wrap }), ...(walls.length > 0 && { walls }) };
}

/** The character for each tile, by its hex digit. */
const WIRE_CHARACTERS = "·╶╵└╴─┘┴╷┌│├┐┬┤┼";

export const WIRE_ALPHABET: Alphabet = {
  marks: /[\u2500-\u257f·]/,
  isPlainlyRow: (line) => !/[\p{L}\d]{2}/u.test(line),
};

/** The board in a picture, which wraps if its `wrap` property says so. */
export function readWires(
  picture: Picture,
  properties: Properties,
): Outline & { readonly tiles: string[] } {
  const tiles = picture.rows.map(({ text, place }) =>
    text.replace(/./gs, (character) => {
      const tile = character === "." ? 0 : WIRE_CHARACTERS.indexOf(character);
      if (tile < 0) refuse(place, `${quoted(character)} is none of the tiles ${WIRE_CHARACTERS}`);
      return tile.toString(16);
    })
  );
  const wrap = /yes|true/i.test(
    properties.take("wrap", /^(yes|no|true|false)$/i, "yes")?.[1] ?? "",
  );
  const { width, height } = picture;
  return { width, height, ...outlineFields(wrap, wallsIn(picture, wrap)), tiles };
}

/** The board with the given turns of its tiles, as lines. */
export function drawWires(outline: Outline, tiles: readonly string[]): string[] {
  const rows = tiles.map((row) => [...row].map((digit) => WIRE_CHARACTERS[parseInt(digit, 16)]));
  return drawPicture(outline, rows, "");
}
