import { refuse } from "../../core/errors.ts";
import { either, type Field, listOf, spelt } from "../../core/fields.ts";
import { counted, describePosition, quoted } from "../../core/error_wording.ts";
import type { Outline } from "../../grid/grid.ts";
import { cellAt, isAmong, type Position, positionOf } from "../../grid/position.ts";
import { type SideName, type Tiled, tilingOf } from "../../grid/tiling.ts";
import {
  assertAllOnBoard,
  assertOnBoard,
  cleanWalls,
  type TypedWall,
} from "../../toolkit/notation/places.ts";
import type { WireBoard } from "./tiles.ts";

// How files and answers write wire tiles: as hex digits, or as box-drawing characters.

// A table, as the branches of a pattern cannot be predicted on random digits.
const IS_CLEAN_DIGIT = new Uint8Array(128);
for (const digit of "0123456789abcdef") IS_CLEAN_DIGIT[digit.charCodeAt(0)] = 1;

function isCleanRow(row: string): boolean {
  let isClean = 1;
  for (let col = 0; col < row.length; col++) isClean &= IS_CLEAN_DIGIT[row.charCodeAt(col)];
  return isClean === 1;
}

const SPACED_ROW = /^[0-3][\da-f]( [0-3][\da-f])*$/;

/** Whether a clean row is of tiles that take two digits and a space each. */
function isSpaced(row: string): boolean {
  return row[2] === " ";
}

function whyNotRow(row: string): string {
  const tiles = row.trim().split(/ +/);
  if (tiles.length > 1 && tiles.some(({ length }) => length === 2)) {
    const col = tiles.findIndex((tile) => !SPACED_ROW.test(tile.toLowerCase()));
    return `${quoted(tiles[col])} at col ${col} is not a hexagon, which is two hex digits up to 3f`;
  }
  const col = row.search(/[^\da-f]/i);
  return `${quoted(row[col])} at col ${col} is not a hex digit`;
}

/** One string a row: a hex digit for each square, or two for each hexagon, with spaces between. */
export const TILES: Field = listOf(spelt({
  what: "a row of hex digits, in quotes,",
  pattern: /^[0-9a-fA-F]*$|^ *[0-3][0-9a-fA-F]( +[0-3][0-9a-fA-F])* *$/,
  whyNot: whyNotRow,
  clean: (row) => row.trim().replace(/ +/g, " ").toLowerCase(),
  isClean: (row) => isSpaced(row) ? SPACED_ROW.test(row) : isCleanRow(row),
}));

/** The character for each tile, by its hex digit. */
export const WIRE_CHARACTERS = "·╶╵└╴─┘┴╷┌│├┐┬┤┼";

/** The same as people also type them: heavy, double and rounded. A hole is a full stop. */
export const STYLES = [WIRE_CHARACTERS, ".╺╹┗╸━┛┻╻┏┃┣┓┳┫╋", "···╚·═╝╩·╔║╠╗╦╣╬", "···╰··╯··╭··╮···"];

function digitFor(character: string): string | undefined {
  return STYLES.find((style) => style.includes(character))?.indexOf(character).toString(16);
}

const TILE_SIGNS = `0-9a-fA-F${STYLES.join("")}`;
const ALL_TILES = new RegExp(`^[${TILE_SIGNS}]*$`);
const GAPS = String.raw`\s,;/|+"'[\]-`;

/** Whether a word of an answer is all tiles, as hex digits or as wires. */
export function isTiles(word: string): boolean {
  return ALL_TILES.test(word);
}

/** The hex digits of the tiles in some text, without what stands between them. */
export function digitsOn(text: string): string {
  return text.toLowerCase().replace(/[^\da-f]/g, (sign) => digitFor(sign) ?? "");
}

/** Text cut into pieces of a length. */
function inRowsOf(length: number, text: string): string[] {
  const rows: string[] = [];
  for (let at = 0; at < text.length; at += length) rows.push(text.slice(at, at + length));
  return rows;
}

/** The digits of each tile in a row of a file. */
export function tilesOn(board: Tiled, row: string): string[] {
  return row.split(tilingOf(board).gap);
}

/** A row as a file has it, from its digits alone. */
function rowOf(board: Tiled, digits: string): string {
  const { digits: each, gap } = tilingOf(board);
  return gap ? inRowsOf(each, digits).join(gap) : digits;
}

/** A board's rows as a file has them, from the digits of all its tiles. */
export function rowsOf(board: Tiled, digits: string): string[] {
  return inRowsOf(board.width * tilingOf(board).digits, digits).map((row) => rowOf(board, row));
}

/** The rows in one text, cut at the widest kind of gap that it has. */
function rowsIn(text: string): string[] {
  const gap = [/[\r\n]/, /[/;]/, /\]/, /[,|]/].find((gap) => gap.test(text.trim())) ?? /\s/;
  const rows = text.split(gap).map(digitsOn).filter(Boolean);
  return rows.every(({ length }) => length === 1) ? [rows.join("")] : rows;
}

function typedRows(
  what: string,
  clean: (text: string) => unknown,
  isClean?: typeof isCleanRow,
): Field {
  const stray = `[^${TILE_SIGNS}${GAPS}]`;
  return spelt({
    what,
    pattern: new RegExp(`^[${TILE_SIGNS}${GAPS}]*$`),
    whyNot: (text) => `${quoted(text.match(stray)![0])} is not a hex digit or a wire character`,
    clean,
    isClean,
  });
}

/** The tiles of an answer: a list of rows or one text, in hex digits or as a text grid shows them. */
export const TYPED_TILES: Field = either(
  "a list of rows",
  listOf(typedRows("a row of hex digits, in quotes,", digitsOn, isCleanRow)),
  typedRows("text", rowsIn),
);

/** An answer's rows, without the lines of a frame, and cut up if they came as one or tile by tile. */
export function rowsFor(board: Tiled, typed: readonly string[]): readonly string[] {
  const { digits, gap } = tilingOf(board);
  const runs = gap ? typed.map(digitsOn) : typed;
  const rows = runs.length > board.height ? runs.filter(Boolean) : runs;
  const isOneRun = rows.length === 1 || gap && rows.every(({ length }) => length === digits);
  return isOneRun && rows.join("").length === board.width * board.height * digits
    ? rowsOf(board, rows.join(""))
    : rows.map((row) => rowOf(board, row));
}

/** Refuses rows of tiles, in the named field, that are not of the board's size. */
function assertTilesFit(board: Tiled, tiles: readonly string[], field: string): void {
  const { width, height } = board;
  const { digits, gap } = tilingOf(board);
  if (tiles.length !== height) {
    refuse(field, `has ${counted(tiles.length, "row")}, but height is ${height}`);
  }
  tiles.forEach((row, at) => {
    const whyNot = gap
      ? !SPACED_ROW.test(row) &&
        "a hexagon is two hex digits up to 3f, with a space before the next"
      : isSpaced(row) && 'it has the tiles of hexagons, so the puzzle needs "grid": "hex"';
    if (whyNot) refuse(`${field}[${at}]`, whyNot);
    const count = (row.length + gap.length) / (digits + gap.length);
    if (count === width) return;
    refuse(`${field}[${at}]`, `has ${counted(count, "tile")}, but width is ${width}`);
  });
}

/** A wire board as a file gives it. */
export type TypedBoard<Board extends WireBoard> = Omit<Board, "walls"> & {
  readonly walls?: readonly TypedWall[];
  readonly solution?: { readonly tiles: readonly string[] } | null;
};

/** Holes in reading order, each once. */
function cleanHoles(board: Omit<WireBoard, "walls">, typed: readonly Position[]): Position[] {
  assertAllOnBoard(board, typed, "holes");
  const { gap } = tilingOf(board);
  const blank = tilingOf(board).digitsOf(0);
  typed.forEach(({ row, col }, index) => {
    if (board.tiles[row].startsWith(blank, col * (blank.length + gap.length))) return;
    refuse(
      `holes[${index}]`,
      `the tile at ${describePosition({ row, col })} must be ${blank}, as it is a hole`,
    );
  });
  const cells = [...new Set(typed.map((hole) => cellAt(board, hole)))].sort((a, b) => a - b);
  if (board.width * board.height - cells.length < 2) {
    refuse("holes", "they leave fewer than 2 tiles");
  }
  return cells.map((cell) => positionOf(board, cell));
}

/** A board, whose size must have been checked, in the clean form that leaves out what says nothing. */
export function cleanBoard<Board extends WireBoard>(typed: TypedBoard<Board>): Board {
  const { grid = "square", wrap = false, walls: typedWalls = [], holes = [], ...rest } = typed;
  assertTilesFit(typed, typed.tiles, "tiles");
  if (typed.solution) assertTilesFit(typed, typed.solution.tiles, "solution.tiles");
  const walls = cleanWalls<SideName>(typed, wrap, typedWalls);
  return {
    ...rest,
    ...(grid !== "square" && { grid }),
    ...(wrap && { wrap }),
    ...(walls.length > 0 && { walls }),
    ...(holes.length > 0 && { holes: cleanHoles(typed, holes) }),
  } as WireBoard as Board;
}

/** Refuses a place for a station that is off the board or in a hole. */
export function assertOnTile(board: Outline, position: Position, place: string): void {
  assertOnBoard(board, position, place);
  if (isAmong(board.holes ?? [], position)) {
    refuse(place, `there is a hole at ${describePosition(position)}`);
  }
}

/** Where a tile's spelling stands in some rows, in reading order. */
export function placesOf(board: Tiled, spelling: string, rows: readonly string[]): Position[] {
  return rows.flatMap((text, row) =>
    text.includes(spelling)
      ? tilesOn(board, text).flatMap((other, col) => other === spelling ? [{ row, col }] : [])
      : []
  );
}

/** The places that have no wire, whether they are holes or not. */
export function blanksOf(board: WireBoard): Position[] {
  return placesOf(board, tilingOf(board).digitsOf(0), board.tiles);
}
