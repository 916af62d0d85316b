import { InputError } from "../core/errors.ts";
import { assertKnownOptions } from "../core/options.ts";
import { suggestion } from "../core/spelling.ts";
import { flagFor, quoted } from "../core/error_wording.ts";
import type { Style } from "../toolkit/graphics/drawing.ts";
import type { Press } from "../toolkit/graphics/figure.ts";
import { printable } from "../toolkit/graphics/paragraph.ts";
import type { Lang, Speaker } from "../toolkit/i18n/messages.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";
import { type Paper, parsePaper } from "./paper.ts";

/** How puzzles are printed. An option that would have no effect is an error. */
export interface SheetOptions {
  /** `a4` (the default), `letter`, `a5`, `a3`, `6x9`, or a size with a unit, such as `7x10in`. */
  readonly paper?: string;
  /** The number of puzzles on a page; by default, whatever fills pages best with comfortable boards. */
  readonly perPage?: number;
  /** Whether answers are left out (the default), follow on pages of their own, or stand alone. */
  readonly solutions?: "none" | "append" | "only";
  /** Boards to solve in pencil (the default), or in the game's own look. */
  readonly style?: "pencil" | "tiles";
  /** The title of every page; by default, the kinds of puzzle. */
  readonly title?: string;
  /** With `black` there is no colour at all. That is the default only for a book in pencil. */
  readonly ink?: "black" | "colour";
  /** Set all type at 16 pt or more, and by default one puzzle on a page. */
  readonly largePrint?: boolean;
  /** Draw each board alone, on a page of its own size. */
  readonly bare?: boolean;
  /** The language of the pages: `en` (the default), `de`, `es`, or a catalogue. */
  readonly lang?: Lang;
  /** Seconds for solving one puzzle, 60 by default. */
  readonly timeout?: number;
}

export type Solutions = NonNullable<SheetOptions["solutions"]>;

/** Validated options, with their defaults. */
export interface SheetSettings extends Omit<SheetOptions, "paper"> {
  readonly paper: Paper;
  readonly solutions: Solutions;
  readonly style: Style;
  readonly ink: Press["ink"];
  readonly speaker: Speaker;
  /** Whether each puzzle has its id under it. */
  readonly showsIds: boolean;
  /** An option with a value as the user would write it, for advice. */
  optionText(name: string, value: string | number): string;
}

const STYLES: readonly Style[] = ["pencil", "tiles"];
export const INKS: readonly Press["ink"][] = ["black", "colour"];
const SOLUTIONS: readonly Solutions[] = ["none", "append", "only"];
const OPTION_NAMES = [
  "paper",
  "perPage",
  "solutions",
  "style",
  "title",
  "ink",
  "largePrint",
  "bare",
  "lang",
  "timeout",
];
const MOST_PER_PAGE = 100;

function assertOneOf(flag: string, value: string, known: readonly string[]): void {
  if (known.includes(value)) return;
  const typed = String(value);
  throw new InputError(`Cannot use ${flag} ${quoted(typed)}: ${suggestion(typed, known)}`);
}

function flagText(name: string, value: string | number): string {
  return `${flagFor(name)} ${value}`;
}

/** Validates options and fills in their defaults. */
export function settleSheets(
  options: SheetOptions,
  optionText: SheetSettings["optionText"] = flagText,
): SheetSettings {
  assertKnownOptions(options, OPTION_NAMES);
  const { paper, perPage, solutions = "none", style = "pencil", title, bare, timeout } = options;
  assertOneOf("--solutions", solutions, SOLUTIONS);
  assertOneOf("--style", style, STYLES);
  const { ink = "colour", largePrint } = options;
  assertOneOf("--ink", ink, INKS);
  if (bare && (paper !== undefined || perPage !== undefined)) {
    const flag = paper === undefined ? "--per-page" : "--paper";
    throw new InputError(`Cannot use ${flag} with --bare: a bare board has no page around it`);
  }
  if (
    perPage !== undefined &&
    !(Number.isInteger(perPage) && perPage >= 1 && perPage <= MOST_PER_PAGE)
  ) {
    throw new InputError(
      `Cannot use ${optionText("perPage", perPage)}: ` +
        `it must be a whole number from 1 to ${MOST_PER_PAGE}`,
    );
  }
  if (timeout !== undefined && !(timeout > 0)) {
    throw new InputError(`Cannot use --timeout ${timeout}: it must be more than 0 seconds`);
  }
  return {
    paper: parsePaper(String(paper ?? "a4")),
    perPage,
    solutions,
    style,
    title: printable(String(title ?? "")) || undefined,
    ink,
    largePrint,
    bare,
    timeout,
    speaker: createSpeaker(options.lang),
    showsIds: true,
    optionText,
  };
}

/** The same for what a plan prints: it has answers and no ids, and advice names the plan's keys. */
export function settlePlanned(options: SheetOptions, speaker: Speaker): SheetSettings {
  const keyText = (name: string, value: string | number): string =>
    `${name} = ${JSON.stringify(value)}`;
  return {
    ...settleSheets({ ...options, solutions: "append" }, keyText),
    speaker,
    showsIds: false,
  };
}
