import { likelyWord } from "../../grid/spelling.ts";

// What each line of a text grid is. Titles are free text, so these tests are what keeps a
// mistyped row from passing as one: whatever mostly looks like a row is read as a row.

/** The character for each tile, by its hex digit. */
export const WIRE_CHARACTERS = "·╶╵└╴─┘┴╷┌│├┐┬┤┼";

/** The names that may stand above a grid, as `name: value`. */
export const PROPERTY_NAMES = ["id", "size", "wrap", "station", "radius", "robot", "target"];

/** A `name: value` line. The letter is that of `robot A: name`. */
export interface Property {
  readonly name: string;
  readonly letter?: string;
  readonly value: string;
}

/** The property that a line states, perhaps misspelt. A title may hold a colon too. */
export function propertyOn(line: string): Property | undefined {
  const [, typed, letter, value] = line.trim().match(/^([a-z]+)(?: ([a-z]))? ?:(.*)$/is) ?? [];
  if (typed === undefined) return undefined;
  const name = typed.toLowerCase();
  const isMeant = PROPERTY_NAMES.includes(name) ||
    (typed === name && likelyWord(name, PROPERTY_NAMES) !== undefined);
  return isMeant ? { name, letter: letter?.toUpperCase(), value: value.trim() } : undefined;
}

/** The cells of an unframed row, which may be spaced out. */
export function cellsOn(line: string): string {
  return line.replace(/\s/g, "");
}

/** Whether the line is the top of a frame, the form of grid that can show walls. */
export function isFrameTop(line: string): boolean {
  return /^\+([- ]\+)+$/.test(line.trim());
}

export function hasWires(text: string): boolean {
  return /[\u2500-\u257f·]/.test(text);
}

/** Whether the line is only Ricochet cells, with one target at most, all spaced or none. */
export function fitsRicochetRow(line: string): boolean {
  const cells = cellsOn(line);
  const isEven = cells === line.trim() || !/\S\S/.test(line);
  return isEven && /^[.#*a-z]+$/i.test(cells) && !/[a-z].*[a-z]/.test(cells);
}

function isMostlyCells(line: string): boolean {
  const cells = cellsOn(line);
  return cells.includes(".") && cells.replace(/[.#]/g, "").length * 2 <= cells.length;
}

/** Whether the line is a comment. A leading `#` does not tell, as it is also a block. */
export function isComment(line: string): boolean {
  if (/^\s*(\/\/|;|%)/.test(line)) return true;
  return /^\s*#/.test(line) && !fitsRicochetRow(line) && !isMostlyCells(line);
}

/** Whether a line that is no comment is meant as a row, well formed or not. */
export function isPlainlyRow(line: string): boolean {
  if (hasWires(line)) return !/[\p{L}\d]{2}/u.test(line);
  if (isFrameTop(line) || isMostlyCells(line)) return true;
  const isShouted = /[AC-FH-QT-XZ]{3}/.test(line);
  return fitsRicochetRow(line) && !isShouted && /[.#]/.test(line) && /[.a-z]/i.test(line);
}

/** Whether a line with no `.`, such as `####` or `Rr`, is one more row above a plain one. */
export function isRowAbove(line: string, row: string): boolean {
  return /^[\s#*RGBYSTXrgbystx]+$/.test(line) && fitsRicochetRow(line) && !hasWires(row) &&
    cellsOn(line).length === cellsOn(row).length;
}
