// Answers come as JSON or as a spreadsheet's table. Only those who read answers load the parser.
// @ts-types="@types/papaparse"
import Papa from "papaparse";
import { LIMITS, TOO_LARGE } from "../core/limits.ts";
import { nearWord } from "../core/spelling.ts";
import { quoted } from "../core/error_wording.ts";
import { ALL_KINDS, type Answer } from "../kinds/mod.ts";
import { ANSWER_FIELDS } from "../puzzles/answers.ts";
import { CODE_FENCE, type Entry, type Splitter } from "./entry.ts";
import { JsonSplitter, lateJsonFault } from "./json/splitter.ts";
import { parseAll, readAnswer } from "./read.ts";
import { AnySplitter } from "./splitter.ts";

const CONTENTS = Object.keys(ANSWER_FIELDS);
const COLUMNS = ["id", "puzzle", ...CONTENTS];
const DELIMITERS = [",", ";", "\t"];

function nameOf(heading: string): string {
  const name = heading.trim().toLowerCase().replace(/^\ufeff/, "");
  if (/^puzzle[ _]?id$/.test(name)) return "id";
  return name.match(/^(puzzle|sheet)[ _]?(?:no\.?|number|#)$/)?.[1] ?? name;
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
  const missing = CONTENTS.filter((name) => !names.includes(name));
  for (const [at, name] of names.entries()) {
    if (COLUMNS.includes(name) && names.indexOf(name) < at) return `two columns are called ${name}`;
    const meant = COLUMNS.includes(name) ? undefined : nearWord(name, missing);
    if (meant) return `unknown column ${quoted(name)}; did you mean "${meant}"?`;
  }
  return undefined;
}

/** A row as the JSON of an answer. Unquoted moves or a place may spill over from the last column. */
function entryOf(row: readonly string[], names: readonly string[], line: number): Entry {
  const last = names.length - 1;
  const spilt = row.slice(last).filter((cell) => cell.trim() !== "");
  const values = [...row.slice(0, last), spilt.join(",")].map((cell) => cell.trim());
  const fields: Record<string, string> = {};
  const cells: Record<string, string> = {};
  names.forEach((name, at) => {
    if (!values[at]) return;
    if (name === "id" || CONTENTS.includes(name)) fields[name] = values[at];
    else cells[name || `column ${at + 1}`] = values[at];
  });
  if (cells.puzzle && !names.includes("id")) fields.id = cells.puzzle;
  const fault = spilt.length > 1 && !CONTENTS.includes(names[last])
    ? "the row has more cells than the header; put a cell that holds a separator in quotes"
    : undefined;
  return { format: "json", text: JSON.stringify(fields), line, cells, fault };
}

function faultAt(line: number, fault: string): Entry {
  return { format: "json", text: "", line, fault };
}

/** The rows of a table whose header is the line at `start`. Lines above that are a title. */
function rowsIn(lines: readonly string[], start: number): Entry[] {
  const { names, delimiter } = headerOn(lines[start])!;
  const fault = whyBadHeader(names);
  if (fault) return [faultAt(start + 1, fault)];
  const columns = names.slice(0, names.findLastIndex(Boolean) + 1);
  const { data, errors } = Papa.parse<string[]>(lines.slice(start + 1).join("\n"), {
    delimiter,
    newline: "\n",
  });
  const broken = new Set(errors.map(({ row }) => row));
  let next = start + 2;
  return data.flatMap((cells, row) => {
    const line = next;
    const whole = cells.join("");
    next += whole.split("\n").length;
    if (broken.has(row)) {
      return faultAt(line, "a quote in this row is not closed, or has text after it");
    }
    const isHeader = cells.every((cell, at) => nameOf(cell) === names[at]);
    return whole.trim() === "" || isHeader ? [] : entryOf(cells, columns, line);
  });
}

const LINE_BREAK = /\r\n?|\n/;

/**
 * Cuts answers that do not start as JSON. The first line that starts JSON or a table decides which
 * they are. With neither, they may be what another program printed.
 */
class UndecidedSplitter implements Splitter {
  #json?: JsonSplitter;
  #text = "";
  /** The end of the text, from the first line that is yet to be looked at. */
  #unseen = "";
  #linesSeen = 0;
  #header?: number;

  get stopped(): boolean {
    return this.#json?.stopped ?? this.#text.length > LIMITS.puzzleBytes;
  }

  push(piece: string): Entry[] {
    if (this.#json) return this.#json.push(piece);
    this.#text += piece;
    if (this.stopped) {
      return [faultAt(1, `${TOO_LARGE}, and the same for a table; use JSON Lines`)];
    }
    if (this.#header !== undefined) return [];
    this.#unseen += piece;
    return piece.includes("\n") ? this.#look(this.#unseen.lastIndexOf("\n")) : [];
  }

  end(): Entry[] {
    if (this.stopped) return [];
    const first = this.#json || this.#header !== undefined ? [] : this.#look(this.#unseen.length);
    if (this.#json) return [...first, ...this.#json.end()];
    const answer = this.#text.replace(CODE_FENCE, "");
    if (this.#header !== undefined) return rowsIn(answer.split(LINE_BREAK), this.#header);
    const isForeign = ALL_KINDS.some(({ formats }) => formats.isForeignAnswer?.(answer));
    return isForeign ? [{ format: "json", text: JSON.stringify({ answer }), line: 1 }] : [];
  }

  /** Looks at the unseen lines up to a line's end. */
  #look(end: number): Entry[] {
    for (const line of this.#unseen.slice(0, end).replace(/\r$/, "").split(LINE_BREAK)) {
      if (lateJsonFault(line)) return this.#startJson();
      if (headerOn(line)) {
        this.#header = this.#linesSeen;
        return [];
      }
      this.#linesSeen++;
    }
    this.#unseen = this.#unseen.slice(end + 1);
    return [];
  }

  /** What stands above the JSON is one fault, as it would be between two answers. */
  #startJson(): Entry[] {
    const lines = this.#text.split(LINE_BREAK);
    const start = this.#linesSeen;
    const stray = lines.findIndex((line) => line.trim() !== "");
    const fault = `found ${quoted(lines[stray])}, but JSON allows no comment or title; remove it`;
    this.#json = new JsonSplitter();
    const rest = lines.fill("", 0, start).join("\n");
    return [faultAt(stray + 1, fault), ...this.#json.push(rest)];
  }
}

/** Cuts a file of answers into entries of JSON. */
export class AnswerSplitter extends AnySplitter {
  constructor() {
    super(new UndecidedSplitter());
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
