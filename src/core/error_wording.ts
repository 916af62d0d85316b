import type { Position, Size } from "../grid/position.ts";
import { lazily } from "./caching.ts";

const plurals = lazily(() => new Intl.PluralRules("en"));

// British lists have no comma before their last item.
const LISTS = {
  and: lazily(() => new Intl.ListFormat("en-GB", { type: "conjunction" })),
  or: lazily(() => new Intl.ListFormat("en-GB", { type: "disjunction" })),
};

/** A count with its noun: `1 move`, `4 moves`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${count} ${plurals().select(count) === "one" ? noun : plural}`;
}

/** Items as a sentence lists them: `a, b or c`. */
export function listed(items: readonly string[], conjunction: "and" | "or"): string {
  return LISTS[conjunction]().format(items);
}

/** Users' text as a message quotes it: on one line, and cut short when long. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}...` : text);
}

/** A value as a message shows it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (Array.isArray(value)) return "a list";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** The character as a `\uXXXX` escape. */
export function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** Users' text with line breaks and control characters escaped, so that it cannot forge a line. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\ufffe\uffff]/gu, escaped);
}

/** Why the position is not on the board, or `undefined` when it is. */
export function whyOffBoard({ width, height }: Size, { row, col }: Position): string | undefined {
  if (!Number.isInteger(row) || row < 0 || row >= height) {
    return `row ${row} is off the board, whose rows are 0 to ${height - 1}`;
  }
  if (!Number.isInteger(col) || col < 0 || col >= width) {
    return `col ${col} is off the board, whose columns are 0 to ${width - 1}`;
  }
  return undefined;
}

/** A position as messages write it: `row 2, col 4`. */
export function describePosition({ row, col }: Position): string {
  return `row ${row}, col ${col}`;
}

/** Positions as messages list them, cut short when many: `(row, col) (0,1) (2,2) and 9 more`. */
export function describePositions(positions: readonly Position[], most: number = 12): string {
  const shown = positions.slice(0, most).map(({ row, col }) => `(${row},${col})`).join(" ");
  const rest = positions.length - most;
  return `(row, col) ${shown}${rest > 0 ? ` and ${rest} more` : ""}`;
}

/** JSON with other text `\u` escaped, so that it survives any shell's redirection. */
export function toAscii(json: string): string {
  return json.replace(/[^ -~]/g, escaped);
}

/** The flag for an option of the library: `--per-page` for `perPage`. */
export function flagFor(option: string): string {
  return `--${option.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
}
