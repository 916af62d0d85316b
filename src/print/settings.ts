import { InputError } from "../core/errors.ts";
import { assertOptions } from "../core/options.ts";
import { flagFor } from "../core/error_wording.ts";
import type { Style } from "../toolkit/graphics/drawing.ts";
import type { Press } from "../toolkit/graphics/figure.ts";
import { printable } from "../toolkit/graphics/paragraph.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";
import { type Column, type Paper, parseColumn, parsePaper } from "./paper.ts";
import { SHEET_OPTIONS, type SheetOptions, type Solutions } from "./options.ts";

/** Validated options, with their defaults. */
export interface SheetSettings extends Omit<SheetOptions, "paper" | "width"> {
  readonly paper: Paper;
  readonly column?: Column;
  readonly solutions: Solutions;
  readonly style: Style;
  readonly ink: Press["ink"];
  readonly speaker: Speaker;
  /** Whether each puzzle has its id under it. */
  readonly showsIds: boolean;
  /** An option with a value as the user would write it, for advice. */
  optionText(name: string, value: string | number): string;
}

function flagText(name: string, value: string | number): string {
  return `${flagFor(name)} ${value}`;
}

/** Validates options and fills in their defaults. */
export function settleSheets(
  options: SheetOptions,
  optionText: SheetSettings["optionText"] = flagText,
): SheetSettings {
  assertOptions(options, SHEET_OPTIONS, flagFor);
  const { paper, perPage, solutions = "none", style = "pencil", title, bare, timeout } = options;
  const { ink = "colour", largePrint } = options;
  if (bare && (paper !== undefined || perPage !== undefined)) {
    const flag = paper === undefined ? "--per-page" : "--paper";
    throw new InputError(`Cannot use ${flag} with --bare: a bare board has no page around it`);
  }
  if (bare && options.hints) {
    throw new InputError("Cannot use --hints with --bare: hints need a page to stand on");
  }
  const { width, caption } = options;
  const column = width === undefined || width === null ? undefined : parseColumn(String(width));
  if (!bare && (column || caption)) {
    throw new InputError(
      `Cannot use ${
        column ? "--width" : "--caption"
      } without --bare: a page sizes and captions its boards itself`,
    );
  }
  return {
    paper: parsePaper(String(paper ?? "a4")),
    perPage,
    solutions,
    hints: options.hints,
    style,
    title: printable(String(title ?? "")) || undefined,
    ink,
    largePrint,
    station: options.station,
    bare,
    column,
    caption,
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
