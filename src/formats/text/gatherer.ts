import { quoted } from "../../core/words.ts";
import type { Entry } from "../entry.ts";
import {
  fitsRicochetRow,
  isComment,
  isFrameTop,
  isPlainlyRow,
  judgeLineAbove,
  propertyOn,
} from "./lines.ts";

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
    const property = propertyOn(text);
    if (property) {
      if (this.#rows > 0) this.end();
      if (property.name === "size") this.#statedRows = Number(property.value.match(/\d+$/));
      this.#kept.push({ text, number });
    } else if (text === "") {
      if (this.#rows > 0 && this.#rows >= this.#statedRows) this.end();
      this.#titles = [];
    } else if (this.#rows > 0) {
      this.#addRow({ text, number });
    } else if (isPlainlyRow(text) || (this.#statedRows > 0 && fitsRicochetRow(text))) {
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
