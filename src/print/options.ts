// What may be asked of print. Help lists these, so nothing that draws is loaded here.

import {
  choiceOf,
  countTo,
  type Option,
  type OptionsOf,
  STRING_OR_NUMBER,
  SWITCH,
  UNCHECKED,
} from "../core/options.ts";
import { SOME_SECONDS } from "../core/solving.ts";
import type { Lang } from "../toolkit/i18n/messages.ts";

/** How puzzles are printed. An option that would have no effect is an error. */
export interface SheetOptions {
  /** `a4` (the default), `letter`, `a5`, `a3`, `6x9`, or a size with a unit, such as `7x10in`. */
  readonly paper?: string;
  /** The number of puzzles on a page; by default, whatever fills pages best with comfortable boards. */
  readonly perPage?: number;
  /** Whether answers are left out (the default), follow on pages of their own, or stand alone. */
  readonly solutions?: "none" | "append" | "only";
  /** Add pages, before any answers, that give each puzzle a nudge of a line or two. */
  readonly hints?: boolean;
  /** Boards to solve in pencil (the default), or in the game's own look. */
  readonly style?: "pencil" | "tiles";
  /** The title of every page; by default, the kinds of puzzle. */
  readonly title?: string;
  /** With `black` there is no colour at all. That is the default only for a book in pencil. */
  readonly ink?: "black" | "colour";
  /** Set all type at 16 pt or more, and by default one puzzle on a page. */
  readonly largePrint?: boolean;
  /** With `false`, the solver of a wire board places no station, and no radius is printed. */
  readonly station?: boolean;
  /** Draw each board alone, on a page of its own size. */
  readonly bare?: boolean;
  /** With `bare`, the width of each board, with its unit, such as `85mm`. */
  readonly width?: string;
  /** With `bare`, put under each board what its solver needs, such as a radius or a number of moves. */
  readonly caption?: boolean;
  /** The language of the pages: `en` (the default), `de`, `es`, or a catalogue. */
  readonly lang?: Lang;
  /** Seconds for solving one puzzle, 60 by default. */
  readonly timeout?: number;
}

export type Solutions = NonNullable<SheetOptions["solutions"]>;

const PER_PAGE = countTo(100);

export const SHEET_OPTIONS = {
  paper: {
    ...STRING_OR_NUMBER,
    value: "size",
    help: "a4 (the default), letter, a5, a3, 6x9, or a size such as 7x10in",
  },
  perPage: {
    ...PER_PAGE,
    advice: (): string => `it must be ${PER_PAGE.expected}`,
    help: "puzzles a page (default: as many as stay comfortable)",
  },
  solutions: {
    ...choiceOf(["none", "append", "only"]),
    value: "which",
    help: "answer pages; none by default",
  },
  hints: { ...SWITCH, help: "add pages with a nudge for each puzzle, before any answers" },
  style: {
    ...choiceOf(["pencil", "tiles"]),
    value: "style",
    help: "for a pencil (the default), or the game's look",
  },
  title: { ...STRING_OR_NUMBER, help: "the heading of each page" },
  ink: {
    ...choiceOf(["black", "colour"]),
    value: "ink",
    help: "colour, or black alone as in a book",
  },
  largePrint: { ...SWITCH, help: "type of 16 pt or more, and boards that fill the page" },
  station: { ...SWITCH, isOn: true, help: "ask for no station to be placed, and print no radius" },
  bare: { ...SWITCH, help: "draw each board alone, with no page around it" },
  width: {
    ...STRING_OR_NUMBER,
    value: "length",
    help: "with --bare, each board's width, such as 85mm",
  },
  caption: { ...SWITCH, help: "with --bare, put the radius or number of moves under each board" },
  lang: UNCHECKED,
  timeout: SOME_SECONDS,
} satisfies OptionsOf<SheetOptions> & { width: Option };
