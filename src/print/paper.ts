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
  const typed = name.trim().toLowerCase(), names = [...PAPERS.keys()];
  const match = CUSTOM_SIZE.exec(PAPERS.get(typed) ?? typed);
  if (!match) {
    const likely = /\dx\d/.test(typed) ? undefined : likelyWord(typed, names);
    return refuse(
      `${likely ? `did you mean "${likely}"? Give` : "give"} one of ${names.join(", ")}, or a ` +
        "size with a unit (mm, cm, in or pt), such as 8.5x11in",
    );
  }
  const [, across, acrossUnit = match[4], down, downUnit] = match;
  const width = Number(across) * UNITS[acrossUnit], height = Number(down) * UNITS[downUnit];
  if (Math.min(width, height) < SHORTEST_SIDE - 1e-6) refuse("each side must be at least 100 mm");
  if (Math.max(width, height) > LONGEST_SIDE + 1e-6) refuse("the limit is 200 in a side");
  return { width, height, lengths: [Number(across) + acrossUnit, Number(down) + downUnit] };
}
