import { InputError } from "../core/errors.ts";
import { likelyWord } from "../core/spelling.ts";
import { quoted } from "../core/error_wording.ts";
import { type Extent, INCH, MM } from "../toolkit/graphics/shapes.ts";

const UNITS: Readonly<Record<string, number>> = { mm: MM, cm: 10 * MM, in: INCH, pt: 1 };

/** The named papers, from small to large. */
export const PAPERS: ReadonlyMap<string, string> = new Map([
  ["a5", "148x210mm"],
  ["6x9", "6x9in"],
  ["letter", "8.5x11in"],
  ["a4", "210x297mm"],
  ["a3", "297x420mm"],
]);

const SHORTEST_SIDE = 100 * MM;
/** The most that PDF allows. */
export const LONGEST_SIDE = 200 * INCH;

const LENGTH = String.raw`(\d+(?:\.\d+)?|\.\d+)\s*(${Object.keys(UNITS).join("|")})`;
const CUSTOM_SIZE = new RegExp(String.raw`^${LENGTH}?\s*[x×]\s*${LENGTH}$`);

/** A sheet of paper, in points. */
export interface Paper extends Extent {
  /** Its width and height as they were given, such as `210mm`. */
  readonly lengths: readonly [string, string];
}

/** Reads a paper's name, or a width and height with a unit. */
export function parsePaper(name: string): Paper {
  const refuse = (cause: string): never => {
    throw new InputError(`Cannot use paper ${quoted(name)}: ${cause}`);
  };
  const typed = name.trim().toLowerCase();
  const names = [...PAPERS.keys()];
  const match = CUSTOM_SIZE.exec(PAPERS.get(typed) ?? typed);
  if (!match) {
    const likely = /\dx\d/.test(typed) ? undefined : likelyWord(typed, names);
    return refuse(
      `${likely ? `did you mean "${likely}"? Give` : "give"} one of ${names.join(", ")}, or a ` +
        "size with a unit (mm, cm, in or pt), such as 8.5x11in",
    );
  }
  const [, across, acrossUnit = match[4], down, downUnit] = match;
  const width = Number(across) * UNITS[acrossUnit];
  const height = Number(down) * UNITS[downUnit];
  if (Math.min(width, height) < SHORTEST_SIDE - 1e-6) refuse("each side must be at least 100 mm");
  if (Math.max(width, height) > LONGEST_SIDE + 1e-6) refuse("the limit is 200 in a side");
  return { width, height, lengths: [Number(across) + acrossUnit, Number(down) + downUnit] };
}

/** The width of a column that a bare board is to fill. */
export interface Column {
  readonly points: number;
  /** Whether it was given in pixels, and so is for a screen. */
  readonly isForScreen: boolean;
  /** A length in points, in the unit that the width was given in. */
  written(points: number): string;
}

const COLUMN_UNITS: Readonly<Record<string, number>> = { ...UNITS, px: INCH / 96 };
const NARROWEST_COLUMN = 10 * MM;

export function parseColumn(typed: string): Column {
  const [, amount, unit] = /^(\d+(?:\.\d+)?|\.\d+)\s*([a-z]+)$/.exec(typed.trim().toLowerCase()) ??
    [];
  const points = Number(amount) * COLUMN_UNITS[unit];
  if (!(points >= NARROWEST_COLUMN - 1e-6 && points <= LONGEST_SIDE)) {
    throw new InputError(
      `Cannot use --width ${quoted(typed)}: give a length from 10 mm to 200 in, with its unit ` +
        "(mm, cm, in, pt or px), such as 85mm or 3.5in",
    );
  }
  const written = (length: number) => `${Number((length / COLUMN_UNITS[unit]).toFixed(3))}${unit}`;
  return { points, isForScreen: unit === "px", written };
}
