import { InputError } from "../../core/errors.ts";
import { refuseOption } from "../../core/options.ts";
import { quoted } from "../../core/error_wording.ts";
import type { Vetted } from "../../puzzles/vet.ts";
import type { Press } from "../../toolkit/graphics/figure.ts";
import { printable } from "../../toolkit/graphics/paragraph.ts";
import type { Typefaces } from "../../toolkit/graphics/pdf/typefaces.ts";
import { pdfBytes } from "../../toolkit/graphics/pdf/writer.ts";
import { INCH, type Page } from "../../toolkit/graphics/shapes.ts";
import type { Measure } from "../../toolkit/graphics/widths.ts";
import type { Speaker } from "../../toolkit/i18n/messages.ts";
import { type Job, kindsIn, startJob } from "../job.ts";
import { settlePlanned, type SheetSettings } from "../settings.ts";
import { type Paper, parsePaper } from "../paper.ts";
import { type Book, bookPages } from "./book.ts";
import { coverPage } from "./cover.ts";
import { readMarkdown } from "./markdown.ts";
import {
  LEAST_PAGES,
  spineWidth,
  type Stock,
  trimName,
  whyNotInterior,
  whyNotTrim,
} from "./printer.ts";
import type { Section } from "./sections.ts";

/** How a paperback is made. Texts are as the user typed them. */
export interface PaperbackOptions {
  readonly title?: string;
  readonly subtitle?: string;
  readonly author?: string;
  /** The trim: a paper's name, or a size such as `5.5x8.5`, in inches unless it has a unit. */
  readonly paper?: string;
  readonly stock?: Stock;
  readonly ink?: Press["ink"];
  readonly largePrint?: boolean;
  readonly perPage?: number;
  /** Markdown. */
  readonly introduction?: string;
  /** The notice on the copyright page. */
  readonly copyright?: string;
  readonly isbn?: string;
  /** The text on the back cover. */
  readonly backText?: string;
}

/** Validated options, with their defaults. */
export interface PaperbackSettings extends Omit<Book, "sections"> {
  readonly sheets: SheetSettings;
  readonly stock: Stock;
  /** Paragraphs. */
  readonly backText?: readonly string[];
}

/** Puzzles to print under one title, in order. */
export interface PaperbackSection {
  /** By default, the kinds of its puzzles. */
  readonly title?: string;
  readonly puzzles: readonly Vetted[];
}

/** The files of a paperback, and what the printer's form asks about it. */
export interface Paperback {
  readonly interior: Uint8Array;
  /** Back, spine and front, as one page. */
  readonly cover: Uint8Array;
  /** The pages of the interior, with links and bookmarks. */
  readonly screen: Uint8Array;
  /** Such as `6 x 9 in`. */
  readonly trim: string;
  readonly pageCount: number;
  /** In inches. */
  readonly spine: number;
  readonly warnings: string[];
}

export const STOCKS: readonly Stock[] = ["white", "cream"];

/** Reads a trim, and refuses one that the printer does not take. */
export function parseTrim(name: string): Paper {
  // Printers' own lists have inch marks, and in much of Europe decimal commas.
  const plain = name.replace(/["”″]/g, "in").replaceAll(",", ".");
  const paper = parsePaper(plain.replace(/^\s*\d\d?(\.\d*)?\s*[x×]\s*[\d.]+\s*$/i, "$&in"));
  const cause = whyNotTrim(paper);
  if (cause) refuseOption("paper", name, cause);
  return paper;
}

function lineOf(typed: string | undefined): string | undefined {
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
  const { title, paper = "6x9", stock = "white", ink = "black", largePrint, perPage } = options;
  const introduction = readMarkdown(options.introduction ?? "");
  return {
    sheets: {
      ...settlePlanned({ title, ink, largePrint, perPage }, speaker),
      paper: parseTrim(paper),
    },
    stock,
    subtitle: lineOf(options.subtitle),
    author: lineOf(options.author),
    copyright: paragraphsOf(options.copyright, "\n"),
    isbn: lineOf(options.isbn?.replace(/^\s*ISBN(-1[03])?:?/i, "")),
    backText: paragraphsOf(options.backText && withItemsApart(options.backText), " "),
    introduction: introduction.passages.length > 0 ? introduction : undefined,
  };
}

function isIsbn(typed: string): boolean {
  const digits = Array.from(
    typed.replace(/[\s\p{Pd}]/gu, ""),
    (sign) => /x/i.test(sign) ? 10 : Number(sign),
  );
  const sum = (weight: (place: number) => number): number =>
    digits.reduce((total, digit, place) => total + digit * weight(place), 0);
  if (digits.length === 10) return sum((place) => 10 - place) % 11 === 0;
  return digits.length === 13 && sum((place) => place % 2 ? 3 : 1) % 10 === 0;
}

/** The pages of the interior, with the puzzles numbered in the order given. */
export function paperbackPages(
  parts: readonly PaperbackSection[],
  settings: PaperbackSettings,
  measure: Measure,
): { pages: Page[]; job: Job } {
  const job = startJob(parts.flatMap(({ puzzles }) => puzzles), settings.sheets, measure);
  const entries = job.entries.map((entry, i) => ({ ...entry, number: i + 1 }));
  const sections = parts.filter(({ puzzles }) => puzzles.length > 0).map(
    ({ title, puzzles }): Section => {
      const own = entries.splice(0, puzzles.length);
      return { title: lineOf(title) ?? kindsIn(own, job.speaker), entries: own };
    },
  );
  const { isbn, stock, sheets } = settings;
  if (!sheets.title) {
    job.warnings.add(`The book has no title, so it is called ${quoted(job.title)}`);
  }
  if (stock === "cream" && sheets.ink === "colour") {
    job.warnings.add("Amazon KDP prints colour only on white paper, which needs another spine");
  }
  if (isbn && !isIsbn(isbn)) {
    job.warnings.add(`${quoted(isbn)} is not a valid ISBN: check its digits`);
  }
  return { pages: bookPages({ ...settings, sections }, job), job };
}

function refuseBook(cause: string): never {
  throw new InputError(`Cannot make a book that Amazon KDP would print: ${cause}`);
}

/** A book that would be too thin to bind gets fewer and larger boards, unless `perPage` forbids it. */
function pagesToBind(
  parts: readonly PaperbackSection[],
  settings: PaperbackSettings,
  measure: Measure,
): { pages: Page[]; job: Job } {
  let laidOut = paperbackPages(parts, settings, measure);
  const isThin = (): boolean => !settings.sheets.perPage && laidOut.pages.length < LEAST_PAGES;
  for (const mostPerPage of [4, 2, 1]) {
    if (isThin()) laidOut = paperbackPages(parts, { ...settings, mostPerPage }, measure);
  }
  const { length } = laidOut.pages;
  return !isThin() ? laidOut : refuseBook(
    `with one puzzle a page it has ${length} pages, and the least is ${LEAST_PAGES}; ` +
      `add puzzles: ${LEAST_PAGES - length} more will do`,
  );
}

/** Lays out a book, checks its pages against the printer's rules, and only then writes its files. */
export async function printPaperback(
  parts: readonly PaperbackSection[],
  settings: PaperbackSettings,
  fonts: Typefaces,
): Promise<Paperback> {
  const { stock, author } = settings,
    { pages, job } = pagesToBind(parts, settings, fonts.measure);
  const refusal = whyNotInterior(pages, stock, job);
  if (refusal) refuseBook(refusal);

  const frame = { title: job.title, author, language: job.speaker.language };
  const spine = spineWidth(pages.length, stock);
  const interior = await pdfBytes(pages, { ...frame, isForPress: true }, fonts);
  const outside = coverPage({ ...settings, pageCount: pages.length, spine }, job);
  const cover = await pdfBytes([outside], { ...frame, isForPress: true }, fonts);
  const screen = await pdfBytes(pages, frame, fonts);
  job.warnings.addMissing(fonts.missing(), job.optionText("font", "FILE"));
  return {
    interior,
    cover,
    screen,
    trim: trimName(job.paper),
    pageCount: pages.length,
    spine: Number((spine / INCH).toFixed(6)),
    warnings: job.warnings.list(),
  };
}
