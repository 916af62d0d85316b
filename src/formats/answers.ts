// Answers come as JSON or as a spreadsheet's table. Only those who read answers load the parser.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { LIMITS, TOO_LARGE } from "../core/limits.ts";
import { likelyWord } from "../core/spelling.ts";
import { quoted } from "../core/error_wording.ts";
import type { Answer } from "../kinds/mod.ts";
import { ANSWER_FIELDS } from "../puzzles/answers.ts";
import type { Entry, Splitter } from "./entry.ts";
import { lateJsonFault } from "./json/splitter.ts";
import { parseAll, readAnswer } from "./read.ts";
import { AnySplitter } from "./splitter.ts";

const CONTENTS = Object.keys(ANSWER_FIELDS);
const COLUMNS = ["id", ...CONTENTS];
const DELIMITERS = [",", ";", "\t"];

/** The field that each column fills. Any other column is the sheet's own, such as notes. */
type Columns = readonly (string | undefined)[];

function nameOf(heading: string): string {
  const name = heading.trim().toLowerCase().replace(/^\ufeff/, "");
  return /^puzzle[ _]?id$/.test(name) ? "id" : name;
}

/** The headings on a line and what parts them, if they are those of a table of answers. */
function headerOn(line: string): { names: string[]; delimiter: string } | undefined {
  if (!CONTENTS.some((name) => line.toLowerCase().includes(name))) return undefined;
  return DELIMITERS
    .map((delimiter) => ({ delimiter, names: Papa.parse<string[]>(line, { delimiter }).data[0] }))
    .map(({ delimiter, names }) => ({ delimiter, names: names.map(nameOf) }))
    .find(({ names }) => names.some((name) => CONTENTS.includes(name)));
}

function whyBadHeader(names: readonly string[]): string | undefined {
  for (const [at, name] of names.entries()) {
    if (COLUMNS.includes(name) && names.indexOf(name) < at) return `two columns are called ${name}`;
    const meant = COLUMNS.includes(name) || name.length < 4
      ? undefined
      : likelyWord(name, CONTENTS);
    if (meant && !names.includes(meant)) {
      return `unknown column ${quoted(name)}; did you mean "${meant}"?`;
    }
  }
  return undefined;
}

/** A row as the JSON of an answer. Unquoted moves or a place may spill over from the last column. */
function entryOf(cells: readonly string[], columns: Columns, line: number): Entry {
  const last = columns.length - 1, spilt = cells.slice(last).filter((cell) => cell.trim() !== "");
  const values = [...cells.slice(0, last), spilt.join(",")].map((cell) => cell.trim());
  const fields = columns.flatMap((name, at) => name && values[at] ? [[name, values[at]]] : []);
  const fault = spilt.length > 1 && !CONTENTS.includes(columns[last] ?? "")
    ? "the row has more cells than the header; put a cell that holds a separator in quotes"
    : undefined;
  return { format: "json", text: JSON.stringify(Object.fromEntries(fields)), line, fault };
}

function entriesIn(text: string): Entry[] {
  const lines = text.replace(/\n```\s*$/, "").split(/\r\n?|\n/),
    late = lines.findIndex((line) => lateJsonFault(line));
  const start = lines.findIndex(headerOn);
  const refusal = (fault: string, at: number): Entry[] => [
    { format: "json", text: "", line: at + 1, fault },
  ];
  if (late >= 0 && (start < 0 || late < start)) return refusal(lateJsonFault(lines[late])!, late);
  if (start < 0) return [];
  const { names, delimiter } = headerOn(lines[start])!, fault = whyBadHeader(names);
  if (fault) return refusal(fault, start);
  const columns = names.slice(0, names.findLastIndex(Boolean) + 1)
    .map((name) => COLUMNS.includes(name) ? name : undefined);
  const { data, errors } = Papa.parse<string[]>(lines.slice(start + 1).join("\n"), {
    delimiter,
    newline: "\n",
  });
  let next = start + 2;
  return data.flatMap((cells, row) => {
    const line = next, whole = cells.join("");
    next += whole.split("\n").length;
    if (errors.some((error) => error.row === row)) {
      return refusal("a quote in this row is not closed, or has text after it", line - 1);
    }
    const isHeader = cells.every((cell, at) => nameOf(cell) === names[at]);
    return whole.trim() === "" || isHeader ? [] : [entryOf(cells, columns, line)];
  });
}

/** Cuts CSV or TSV into an entry a row. Lines above the header are a title. */
class TableSplitter implements Splitter {
  stopped = false;
  #text = "";

  push(piece: string): Entry[] {
    this.#text += piece;
    this.stopped = this.#text.length > LIMITS.puzzleBytes;
    const fault = `${TOO_LARGE}, and the same for a table; use JSON Lines`;
    return this.stopped ? [{ format: "json", text: "", line: 1, fault }] : [];
  }

  end(): Entry[] {
    return this.stopped ? [] : entriesIn(this.#text);
  }
}

/** Cuts a file of answers into entries of JSON. */
export class AnswerSplitter extends AnySplitter {
  constructor() {
    super(new TableSplitter());
  }
}

/**
 * Reads answers, or the keys of whole puzzles as answers, from JSON, JSON Lines, CSV or TSV.
 *
 * @example
 * ```ts
 * import { check, parseAnswers, parsePuzzles } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const [puzzle] = parsePuzzles(".r#\n...\nR..");
 * const [answer] = parseAnswers('{"moves": "U R"}');
 * assert.equal(check(puzzle, { answer }).outcome, "pass");
 * ```
 */
export function parseAnswers(input: string | Uint8Array): Answer[] {
  return parseAll(input, "answer", new AnswerSplitter(), readAnswer);
}
