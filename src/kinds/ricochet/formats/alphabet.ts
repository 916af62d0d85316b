import { cellsOn, isMostlyCells } from "../../../notation/picture.ts";
import type { Alphabet } from "../../formats.ts";

// A Ricochet's rows are made of letters and dots, as titles are. This tells the two apart.

const USUAL_CELLS = /^[\s#*RGBYSTXrgbystx]+$/;

/** Whether the line is only Ricochet cells, with one target at most, all spaced or none. */
function couldBeRow(line: string): boolean {
  const cells = cellsOn(line);
  const isEven = cells === line.trim() || !/\S\S/.test(line);
  return isEven && /^[.#*a-z]+$/i.test(cells) && !/[a-z].*[a-z]/.test(cells);
}

function isPlainlyRow(line: string): boolean {
  if (isMostlyCells(line)) return true;
  const isShouted = /[AC-FH-QT-XZ]{3}/.test(line);
  const hasCells = line.includes(".") ||
    (USUAL_CELLS.test(line) && /#/.test(line) && /[a-z]/i.test(line));
  return couldBeRow(line) && !isShouted && hasCells;
}

/** What a line with no `.`, such as `####` or `R G B A`, is when it stands just above a row. */
function judgeLineAbove(line: string, row: string): "title" | "row" | "unclear" {
  const cells = cellsOn(line);
  if (cells.length !== cellsOn(row).length) return "title";
  const isSpaced = (text: string): boolean => /\S\s+\S/.test(text);
  if (USUAL_CELLS.test(line) || /#.*#/.test(line)) {
    return /[a-z].*[a-z]/.test(cells) ? "title" : "row";
  }
  if (!couldBeRow(line) || isSpaced(line) !== isSpaced(row) || /[A-Z][a-z]$/.test(cells)) {
    return "title";
  }
  return isSpaced(line) ? "row" : "unclear";
}

export const ROBOT_ALPHABET: Alphabet = {
  stranger: /[^.#*a-z]/iu,
  cells: '".", "#", "*" or a letter',
  isPlainlyRow,
  couldBeRow,
  judgeLineAbove,
};
