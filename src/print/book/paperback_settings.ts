// What may be asked of a paperback, and how it is checked before there are puzzles.

import { refuseOption } from "../../core/options.ts";
import { printable } from "../../toolkit/graphics/paragraph.ts";
import type { Speaker } from "../../toolkit/i18n/messages.ts";
import { settlePlanned, type SheetSettings } from "../settings.ts";
import { type Paper, parsePaper } from "../paper.ts";
import type { Book } from "./book.ts";
import type { Cover } from "./cover/design.ts";
import { type Binding, PLAIN_BINDING, type Printer, PRINTERS, whyNotTrim } from "./printers.ts";
import type { Prose } from "./prose.ts";

/** How a paperback is made. Texts are as the user typed them. */
export interface PaperbackOptions
  extends Partial<Binding>, Pick<Cover, "coverStyle" | "coverColours" | "coverImage"> {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  readonly series?: string;
  readonly volume?: string;
  /** The trim: a paper's name, or a size such as `5.5x8.5`, in inches unless it has a unit. */
  readonly paper?: string;
  /** In inches, in place of the printer's formula. */
  readonly spine?: number;
  readonly largePrint?: boolean;
  readonly perPage?: number;
  readonly station?: boolean;
  readonly hints?: boolean;
  readonly introduction?: Prose;
  readonly afterword?: Prose;
  /** The notice on the copyright page. */
  readonly copyright?: string;
  readonly isbn?: string;
  /** The text on the back cover. */
  readonly backText?: string;
}

/** Validated options, with their defaults. */
export interface PaperbackSettings extends Omit<Book, "sections" | "printer">, Cover, Binding {
  readonly sheets: SheetSettings;
  readonly spine?: number;
}

/** Reads a trim, and refuses one that the printer does not take. */
export function parseTrim(name: string, printer: Printer = PRINTERS.kdp): Paper {
  // Printers' own lists have inch marks, and in much of Europe decimal commas.
  const plain = name.replace(/["”″]/g, "in").replaceAll(",", ".");
  const paper = parsePaper(plain.replace(/^\s*\d\d?(\.\d*)?\s*[x×]\s*[\d.]+\s*$/i, "$&in"));
  const cause = whyNotTrim(paper, printer);
  if (cause) refuseOption("paper", name, cause);
  return paper;
}

/** A typed text as one line, unless it is blank. */
export function lineOf(typed: string | undefined): string | undefined {
  return printable(typed ?? "") || undefined;
}

/** Text that blank lines part into paragraphs. Other line breaks are kept only if asked. */
function paragraphsOf(typed: string | undefined, lineBreak: string): string[] | undefined {
  const paragraphs = (typed ?? "").trim().split(/\n\s*\n/)
    .map((part) => part.split("\n").map(printable).join(lineBreak));
  return paragraphs[0] === "" ? undefined : paragraphs;
}

/** Makes each item of a typed list a paragraph, so that the items do not run together. */
function withItemsApart(typed: string): string {
  return typed.replace(/^[ \t]*[-*•] +/gm, "\n• ").replace(/^[ \t]*\d\d?[.)] /gm, "\n$&");
}

/** Checks all that can be checked before there are puzzles. */
export function settlePaperback(options: PaperbackOptions, speaker: Speaker): PaperbackSettings {
  const { title, paper = "6x9", largePrint, perPage, station, hints, introduction, afterword } =
    options;
  const { printer, stock, ink } = { ...PLAIN_BINDING, ...options };
  const inside = ink === "black" ? ink : "colour";
  return {
    ...options,
    sheets: {
      ...settlePlanned({ title, ink: inside, largePrint, perPage, station, hints }, speaker),
      paper: parseTrim(paper, printer),
    },
    printer,
    stock,
    ink,
    series: lineOf(options.series),
    volume: lineOf(options.volume),
    subtitle: lineOf(options.subtitle),
    author: lineOf(options.author),
    copyright: paragraphsOf(options.copyright, "\n"),
    isbn: lineOf(options.isbn?.replace(/^\s*ISBN(-1[03])?:?/i, "")),
    backText: paragraphsOf(options.backText && withItemsApart(options.backText), " "),
    introduction: introduction?.passages.length ? introduction : undefined,
    afterword: afterword?.passages.length ? afterword : undefined,
  };
}
