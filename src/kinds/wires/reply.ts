// The rows of tiles in what a language model writes back.
import { InputError } from "../../core/errors.ts";
import { counted, quoted } from "../../core/error_wording.ts";
import { type Tiled, tilingOf } from "../../grid/tiling.ts";
import type { AnswerPart } from "../../toolkit/notation/replies.ts";
import { digitsOn, isTiles, rowsOf } from "./notation.ts";

/** What stands before a row: a label, its number in a list, or its name, such as `r0`. */
const LABEL = /^.*[:=]|^\W*\d+[.)]\s|^\W*r(?:ow)? ?\d+\b/i;
const REMARK = /\s(?:#|\/\/|\([^()]*[g-z]).*/i;

function wordsOn(text: string): string[] {
  const bare = text.replace(/[*`$]|\b0x(?=[\da-f])|(?<=\w)\.\s*$/gi, "");
  return bare.match(/[\p{L}\d\u2500-\u257f·.]+/gu) ?? [];
}

/** The rows that a line states: none for a frame or a blank, and `undefined` for other text. */
function rowsOn(line: string, board: Tiled): string[] | undefined {
  const { height } = board;
  const length = board.width * tilingOf(board).digits;
  const words = wordsOn(line.replace(LABEL, "").replace(REMARK, ""));
  if (words.length === 0) return /\p{L}/u.test(line) ? undefined : [];
  if (words.every(isTiles)) {
    const digits = digitsOn(words.join(""));
    if (digits.length === length || digits.length === length * height) return rowsOf(board, digits);
    // A table numbers its rows.
    const afterNumber = digits.slice(words[0].length);
    if (/^\d+$/.test(words[0]) && afterNumber.length === length) return rowsOf(board, afterNumber);
  }
  // A whole board within a sentence.
  let run: string[] = [], found: string[] | undefined;
  for (const word of line.match(/[\p{L}\d\u2500-\u257f·]+/gu) ?? []) {
    if (word.length !== length || !isTiles(word)) run = [];
    else if (run.push(digitsOn(word)) === height) found = run;
  }
  return found && rowsOf(board, found.join(""));
}

/** Refuses a line that touches a board and is all tiles too, unless it numbers the columns. */
function assertNoRow(line: string = ""): void {
  const words = wordsOn(line), numbers = words.map((word) => Number(word.replace(/^c/i, "")));
  const isHeading = words.length > 1 && numbers[0] <= 1 &&
    numbers.every((number, at) => number === numbers[0] + at);
  if (isHeading || !/\d/.test(line) || !words.every(isTiles)) return;
  throw new InputError(`${quoted(line.trim())} looks like a row, but the board has no room for it`);
}

/** The last whole board in some text. Any earlier one is working. */
export function findRows({ text, isTagged }: AnswerPart, size: Tiled): string[] {
  const lines = text.split("\n");
  let rows: string[] = [], end = 0;
  for (let at = lines.length - 1; at >= 0; at--) {
    const found = rowsOn(lines[at], size);
    if (found === undefined || found.length >= size.height) rows = [];
    if (rows.length === 0) end = at + 1;
    rows.unshift(...found?.slice(-size.height) ?? []);
    if (rows.length < size.height) continue;
    if (isTagged) [lines[at - 1], lines[end]].forEach((line) => assertNoRow(line));
    return rows;
  }
  throw new InputError(
    `it has no ${counted(size.height, "row")} of ${counted(size.width, "tile")}`,
  );
}
