import { quoted } from "../../core/error_wording.ts";
import type { Alphabet } from "../../kinds/formats.ts";
import { cellsOn, isFrameTop, isMostlyCells } from "../../toolkit/notation/picture.ts";
import { propertyOn } from "../../toolkit/notation/properties.ts";
import type { Entry } from "../entry.ts";
import { formatsRead } from "../readers.ts";
import { isRowOfHexagons, kindDrawnIn, PROPERTY_NAMES } from "./grids.ts";

function alphabetOf(line: string): Alphabet {
  return kindDrawnIn([line]).formats.textGrid.alphabet;
}

function couldBeRow(line: string): boolean {
  return alphabetOf(line).couldBeRow?.(line) ?? false;
}

function isPlainlyRow(line: string): boolean {
  return isFrameTop(line) || alphabetOf(line).isPlainlyRow(line);
}

/** Whether the line is evenly spaced signs and no words, as a row in any alphabet is. */
function isLikeRow(line: string): boolean {
  const cells = cellsOn(line);
  const isEven = cells === line.trim() || !/[\p{L}\d]{2}/u.test(line);
  return cells.length > 1 && isEven && (!/\p{L}{3}/u.test(cells) || /^[\da-f]+$/i.test(cells));
}

function isUnderline(line: string): boolean {
  return /^([-=~*])\1+$/.test(cellsOn(line));
}

function judgeLineAbove(line: string, row: string): "title" | "row" | "unclear" {
  if (isFrameTop(row)) return "title";
  const verdict = alphabetOf(row).judgeLineAbove?.(line, row) ?? "title";
  const isDoubtful = cellsOn(line).length === cellsOn(row).length && isLikeRow(line) &&
    !isUnderline(line) && /[^\p{L}\d\s]|\S\s+\S/u.test(line) && !/^\s*[[({]|[:)]$/.test(line);
  return verdict === "title" && isDoubtful ? "unclear" : verdict;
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

/** The first of some would-be titles that is rather a row, in an alphabet that is not known. */
function strangeRowAmong(titles: readonly NumberedLine[]): NumberedLine | undefined {
  const rows = titles.filter(({ text }) => !isUnderline(text));
  return rows.find(({ text }, at) => {
    if (!isLikeRow(text)) return false;
    if (/_.*[_#]|#.*_/.test(text) && /\p{L}/u.test(text)) return true;
    const next = rows[at + 1]?.text ?? "";
    return isLikeRow(next) && cellsOn(next).length === cellsOn(text).length &&
      /[\p{L}\d]/u.test(text + next);
  });
}

// A title is a few lines, and only those just above a grid can turn out to be rows of it.
const MOST_TITLE_LINES = 1000;

/**
 * Gathers lines into text grids. An entry holds a grid's properties and rows, with its titles and
 * comments blanked so that lines keep their numbers. A blank line or a property ends a grid, but
 * one that states its size may have blank lines within it. No title stands below `grid: hex`.
 */
export class GridGatherer {
  readonly #emit: (entry: Entry) => void;
  #hasSeenRow = false;
  #kept: NumberedLine[] = [];
  #titles: NumberedLine[] = [];
  #rows = 0;
  #statedRows = 0;
  /** Whether the grid in hand is one of hexagons, and whether any has been. */
  #isHexagonal = false;
  #hasSeenHexagons = false;
  #fault?: string;
  /** The line of a property that stands just below a grid, and may be meant for it. */
  #hanging?: number;

  constructor(emit: (entry: Entry) => void) {
    this.#emit = emit;
  }

  /** Whether a row or a property has been seen, which no other format has. */
  get hasBegun(): boolean {
    return this.#hasSeenRow || this.#kept.length > 0;
  }

  take(typed: string, number: number): void {
    const property = isComment(typed) ? undefined : propertyOn(typed, PROPERTY_NAMES);
    // Word processors turn three full stops into one character.
    const text = property ? typed : typed.replaceAll("…", "...");
    if (isComment(text)) return;
    if (property) {
      const isBelowGrid = this.#rows > 0 && this.#kept.at(-1)!.number === number - 1;
      if (this.#rows > 0) this.end();
      if (isBelowGrid) this.#hanging = number;
      if (property.name === "size") this.#statedRows = Number(property.value.match(/\d+$/));
      if (property.name === "grid") this.#isHexagonal = this.#hasSeenHexagons = true;
      this.#kept.push({ text, number });
    } else if (text === "") {
      if (this.#hanging && this.#rows === 0) {
        this.#fault = `line ${this.#hanging}: a property stands above its grid, not below it`;
      }
      if (this.#fault && this.#rows === 0 || this.#rows > 0 && this.#rows >= this.#statedRows) {
        this.end();
      }
      this.#dropTitles();
    } else if (this.#rows > 0 || this.#isHexagonal) {
      this.#addRow({ text, number });
    } else if (isRowOfHexagons(text) && !/^[\s.·]*$/.test(text) && this.#isBelowHexagons()) {
      this.#fault =
        `line ${number}: a grid of hexagons needs "grid: hex" above it, and its size if it has blank lines`;
      this.#addRow({ text, number });
    } else if (isPlainlyRow(text) || (this.#statedRows > 0 && couldBeRow(text))) {
      this.#startGrid({ text, number });
    } else if (this.#titles.push({ text, number }) > MOST_TITLE_LINES) {
      this.#dropTitles();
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
    this.#fault = this.#hanging = undefined;
    this.#rows = this.#statedRows = 0;
    this.#isHexagonal = false;
    this.#dropTitles();
  }

  /** A lone row of hexagons could be a title, such as a date, but not where there are others. */
  #isBelowHexagons(): boolean {
    return this.#hasSeenHexagons || isRowOfHexagons(this.#titles.at(-1)?.text ?? "");
  }

  /** The one way out for lines that are taken as titles, so that no grid leaves with them. */
  #dropTitles(): void {
    const row = strangeRowAmong(this.#titles.splice(0));
    if (!row) return;
    const fault = `${quoted(row.text)} looks like part of a puzzle, but not in ${formatsRead()}; ` +
      "if it is a title, put // before it";
    this.#emit({ format: "text", text: "", line: row.number, fault });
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
    for (const row of [...this.#titles.splice(lastTitle + 1), first]) this.#addRow(row);
    if (this.#fault) this.#titles = [];
    this.#dropTitles();
  }

  #addRow(row: NumberedLine): void {
    this.#kept.push(row);
    this.#rows++;
  }
}
