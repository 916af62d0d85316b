import { quoted } from "../../core/words.ts";
import type { Alphabet } from "../../kinds/formats.ts";
import { isFrameTop, isMostlyCells } from "../../notation/picture.ts";
import { propertyOn } from "../../notation/properties.ts";
import type { Entry } from "../entry.ts";
import { kindDrawnIn, PROPERTY_NAMES } from "./grids.ts";

function alphabetOf(line: string): Alphabet {
  return kindDrawnIn([line]).formats.textGrid.alphabet;
}

function couldBeRow(line: string): boolean {
  return alphabetOf(line).couldBeRow?.(line) ?? false;
}

function isPlainlyRow(line: string): boolean {
  return isFrameTop(line) || alphabetOf(line).isPlainlyRow(line);
}

function judgeLineAbove(line: string, row: string): "title" | "row" | "unclear" {
  return isFrameTop(row) ? "title" : alphabetOf(row).judgeLineAbove?.(line, row) ?? "title";
}

/** Whether the line is a comment. A leading `#` is also a cell, so there it takes a word. */
export function isComment(line: string): boolean {
  if (/^\s*(\/\/|;|%)/.test(line)) return true;
  return /^\s*#/.test(line) && /\p{Ll}\p{L}|\p{L}\p{Ll}|\s\p{L}{2}/u.test(line) &&
    !couldBeRow(line) && !isMostlyCells(line);
}

interface NumberedLine {
  readonly text: string;
  readonly number: number;
}

// A title is a few lines, and only those just above a grid can turn out to be rows of it.
const MOST_TITLE_LINES = 1000;

/**
 * Gathers lines into text grids. An entry holds a grid's properties and rows, with its titles and
 * comments blanked so that lines keep their numbers. A blank line or a property ends a grid, but
 * one that states its size may have blank lines within it.
 */
export class GridGatherer {
  readonly #emit: (entry: Entry) => void;
  #hasSeenRow = false;
  #kept: NumberedLine[] = [];
  #titles: NumberedLine[] = [];
  #rows = 0;
  #statedRows = 0;
  #fault?: string;

  constructor(emit: (entry: Entry) => void) {
    this.#emit = emit;
  }

  /** Whether a row or a property has been seen, which no other format has. */
  get hasBegun(): boolean {
    return this.#hasSeenRow || this.#kept.length > 0;
  }

  take(text: string, number: number): void {
    if (isComment(text)) return;
    const property = propertyOn(text, PROPERTY_NAMES);
    if (property) {
      if (this.#rows > 0) this.end();
      if (property.name === "size") this.#statedRows = Number(property.value.match(/\d+$/));
      this.#kept.push({ text, number });
    } else if (text === "") {
      if (this.#rows > 0 && this.#rows >= this.#statedRows) this.end();
      this.#titles = [];
    } else if (this.#rows > 0) {
      this.#addRow({ text, number });
    } else if (isPlainlyRow(text) || (this.#statedRows > 0 && couldBeRow(text))) {
      this.#startGrid({ text, number });
    } else if (this.#titles.push({ text, number }) > MOST_TITLE_LINES) {
      this.#titles.shift();
    }
  }

  /** Ends the grid in hand, if there is one. */
  end(): void {
    if (this.#kept.length > 0) {
      const line = this.#kept[0].number;
      const lines: string[] = [];
      for (const { text, number } of this.#kept) lines[number - line] = text;
      this.#emit({ format: "text", text: lines.join("\n"), line, fault: this.#fault });
    }
    this.#kept = [];
    this.#fault = undefined;
    this.#titles = [];
    this.#rows = this.#statedRows = 0;
  }

  #startGrid(first: NumberedLine): void {
    this.#hasSeenRow = true;
    if (isFrameTop(first.text)) this.#statedRows += this.#statedRows + 1;
    const verdicts = this.#titles.map(({ text }) => judgeLineAbove(text, first.text));
    const lastTitle = verdicts.findLastIndex((verdict) => verdict !== "row");
    if (verdicts[lastTitle] === "unclear") {
      const { text, number } = this.#titles[lastTitle];
      this.#fault = `line ${number}: ${quoted(text)} could be a title or a row; put a blank line ` +
        "below a title, or state the size above a row";
    }
    for (const row of [...this.#titles.slice(lastTitle + 1), first]) this.#addRow(row);
  }

  #addRow(row: NumberedLine): void {
    this.#kept.push(row);
    this.#rows++;
  }
}
