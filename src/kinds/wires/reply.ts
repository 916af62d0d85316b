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

/** The digits of one row or of the whole board, if words that are all tiles are either. */
function digitsIn(words: readonly string[], board: Tiled): string | undefined {
  const { width, height } = board;
  const { digits } = tilingOf(board);
  // A tile that stands apart may have lost its leading zero.
  const areTiles = words.every(({ length }) => length <= digits);
  const runs = areTiles ? words.map((word) => word.padStart(digits, "0")) : words;
  const all = digitsOn(runs.join(""));
  const count = all.length / digits;
  if (count === width || count === width * height) return all;
  // A table numbers its rows.
  const rest = all.slice(runs[0].length);
  return /^\d+$/.test(words[0]) && rest.length === width * digits ? rest : undefined;
}

/** The digits of the last whole board within a sentence. */
function boardWithin(line: string, board: Tiled): string | undefined {
  const { digits, gap } = tilingOf(board);
  const row = board.width * digits;
  let run = "";
  let found: string | undefined;
  for (const word of line.match(/[\p{L}\d\u2500-\u257f·]+/gu) ?? []) {
    const fits = word.length === row || gap !== "" && word.length === digits;
    run = fits && isTiles(word) ? run + digitsOn(word) : "";
    if (run.length === row * board.height) found = run;
  }
  return found;
}

const SIGNS = "\\da-fA-F\u2500-\u257f·.";

/** So many signs of tiles with no other letter among them. Written out, a repeat runs much faster. */
const RUNS = [1, 2, 3, 4, 5, 6].map((length) =>
  new RegExp(Array(length).fill(`[${SIGNS}]`).join(`[^${SIGNS}g-wyzG-WYZ]*`))
);

/** A quick test, which most prose fails. */
function mayHoldRows(line: string, { width }: Tiled): boolean {
  return RUNS[Math.min(width, RUNS.length) - 1].test(line) || !/[a-z]/i.test(line);
}

/** The rows that a line states: none for a frame or a blank, and `undefined` for other text. */
function rowsOn(line: string, board: Tiled): string[] | undefined {
  const words = wordsOn(line.replace(LABEL, "").replace(REMARK, ""));
  if (words.length === 0) return /\p{L}/u.test(line) ? undefined : [];
  const digits = words.every(isTiles) && digitsIn(words, board) || boardWithin(line, board);
  return digits === undefined ? undefined : rowsOf(board, digits);
}

/** Refuses a line that touches a board and is all tiles too, unless it numbers the columns. */
function assertNoRow(line: string = ""): void {
  const words = wordsOn(line);
  const numbers = words.map((word) => Number(word.replace(/^c/i, "")));
  const isHeading = words.length > 1 && numbers[0] <= 1 &&
    numbers.every((number, at) => number === numbers[0] + at);
  if (isHeading || !/\d/.test(line) || !words.every(isTiles)) return;
  throw new InputError(`${quoted(line.trim())} looks like a row, but the board has no room for it`);
}

/** The last whole board in some text. Any earlier one is working. */
export function findRows({ text, isTagged }: AnswerPart, board: Tiled): string[] {
  const lines = text.split("\n");
  let rows: string[] = [];
  let end = 0;
  for (let at = lines.length - 1; at >= 0; at--) {
    const found = mayHoldRows(lines[at], board) ? rowsOn(lines[at], board) : undefined;
    if (found === undefined || found.length >= board.height) rows = [];
    if (rows.length === 0) end = at + 1;
    rows.unshift(...found?.slice(-board.height) ?? []);
    if (rows.length < board.height) continue;
    if (isTagged) [lines[at - 1], lines[end]].forEach((line) => assertNoRow(line));
    return rows;
  }
  throw new InputError(
    `it has no ${counted(board.height, "row")} of ${counted(board.width, "tile")}`,
  );
}
