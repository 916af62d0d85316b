import { likelyWord } from "../../core/spelling.ts";

// What each line of a text grid is. Titles are free text, so these tests are what keeps a
// mistyped row from passing as one: whatever mostly looks like a row is read as a row.

/** The character for each tile, by its hex digit. */
export const WIRE_CHARACTERS = "·╶╵└╴─┘┴╷┌│├┐┬┤┼";

/** The names that may stand above a grid, as `name: value`. */
export const PROPERTY_NAMES = ["id", "size", "wrap", "station", "radius", "robot", "target"];

const RULE_NAMES = ["wrap", "station", "radius", "target"];

/** A `name: value` line. The letter is that of `robot A: name`. */
export interface Property {
  readonly name: string;
  readonly letter?: string;
  readonly value: string;
}

/** The property that a line states, perhaps misspelt. A title may hold a colon too. */
export function propertyOn(line: string): Property | undefined {
  const [, typed, letter, value] = line.trim().match(/^([a-z]+)(?: ([a-z]))?\s*[:=](.*)$/is) ?? [];
  if (typed === undefined) return undefined;
  const name = typed.toLowerCase();
  const likely = likelyWord(name, PROPERTY_NAMES);
  // "Robots: 3" is a title, but "Raduis: 3" is a slip.
  const isSlip = typed === name
    ? likely !== undefined
    : RULE_NAMES.includes(likely ?? "") && /^\s*([\d,\s]+|yes|no)$/i.test(value);
  const isMeant = PROPERTY_NAMES.includes(name) || isSlip;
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

const USUAL_CELLS = /^[\s#*RGBYSTXrgbystx]+$/;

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

/** Whether the line is a comment. A leading `#` is also a block, so there it takes a word. */
export function isComment(line: string): boolean {
  if (/^\s*(\/\/|;|%)/.test(line)) return true;
  return /^\s*#/.test(line) && /\p{Ll}\p{L}|\p{L}\p{Ll}|\s\p{L}{2}/u.test(line) &&
    !fitsRicochetRow(line) && !isMostlyCells(line);
}

/** Whether a line that is no comment is meant as a row, well formed or not. */
export function isPlainlyRow(line: string): boolean {
  if (hasWires(line)) return !/[\p{L}\d]{2}/u.test(line);
  if (isFrameTop(line) || isMostlyCells(line)) return true;
  const isShouted = /[AC-FH-QT-XZ]{3}/.test(line);
  const hasCells = line.includes(".") ||
    (USUAL_CELLS.test(line) && /#/.test(line) && /[a-z]/i.test(line));
  return fitsRicochetRow(line) && !isShouted && hasCells;
}

/** What a line with no `.`, such as `####` or `R G B A`, is when it stands just above a row. */
export function judgeLineAbove(line: string, row: string): "title" | "row" | "unclear" {
  const cells = cellsOn(line);
  if (hasWires(row) || isFrameTop(row) || cells.length !== cellsOn(row).length) return "title";
  const isSpaced = (text: string): boolean => /\S\s+\S/.test(text);
  if (USUAL_CELLS.test(line) || /#.*#/.test(line)) {
    return /[a-z].*[a-z]/.test(cells) ? "title" : "row";
  }
  if (!fitsRicochetRow(line) || isSpaced(line) !== isSpaced(row) || /[A-Z][a-z]$/.test(cells)) {
    return "title";
  }
  return isSpaced(line) ? "row" : "unclear";
}
