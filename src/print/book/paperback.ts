import { InputError } from "../../core/errors.ts";
import { quoted } from "../../core/error_wording.ts";
import type { Vetted } from "../../puzzles/vet.ts";
import { printable } from "../../toolkit/graphics/paragraph.ts";
import { outlined } from "../../toolkit/graphics/pdf/outlines.ts";
import type { Typefaces } from "../../toolkit/graphics/pdf/typefaces.ts";
import { pdfBytes } from "../../toolkit/graphics/pdf/writer.ts";
import { INCH, type Page } from "../../toolkit/graphics/shapes.ts";
import { svgDocument } from "../../toolkit/graphics/svg.ts";
import type { Measure } from "../../toolkit/graphics/widths.ts";
import { type Entry, type Job, kindsIn, startJob } from "../job.ts";
import { bookPages } from "./book.ts";
import { BLEED } from "./cover/design.ts";
import { coverPage, frontPage } from "./cover/mod.ts";
import { roomOnSpine } from "./cover/spine.ts";
import { whyNotInterior } from "./page_check.ts";
import { lineOf, type PaperbackSettings } from "./paperback_settings.ts";
import { type Binding, leastPages, spineWidth, trimName, whyPremium } from "./printers.ts";
import type { Section } from "./sections.ts";

/** Puzzles to print under one title, in order. */
export interface PaperbackSection extends Pick<Section, "text" | "perPage"> {
  /** By default, the kinds of its puzzles. */
  readonly title?: string;
  readonly puzzles: readonly (Vetted & Pick<Entry, "label" | "station">)[];
}

/** The files of a paperback, and what the printer's form asks about it. */
export interface Paperback {
  readonly interior: Uint8Array;
  /** Back, spine and front, as one page. There is none while the spine's width is not known. */
  readonly cover?: Uint8Array;
  /** The front alone, as an SVG document that needs no font. */
  readonly front: string;
  /** The pages of the interior, with links and bookmarks. */
  readonly screen: Uint8Array;
  /** Such as `6 x 9 in`. */
  readonly trim: string;
  readonly binding: Binding;
  readonly pageCount: number;
  /** In inches. */
  readonly spine?: number;
  readonly isSpineLettered?: boolean;
  readonly warnings: string[];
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
  const given = parts.flatMap(({ puzzles }) => puzzles);
  const started = startJob(given, settings.sheets, measure);
  const entries = started.entries.map((entry, i) => ({
    ...entry,
    number: i + 1,
    label: given[i].label && printable(given[i].label),
    station: given[i].station,
  }));
  const job = { ...started, entries: [...entries] };
  const sections = parts.filter(({ puzzles }) => puzzles.length > 0).map(
    ({ title, puzzles, text, perPage }): Section => {
      const own = entries.splice(0, puzzles.length);
      return { title: lineOf(title) ?? kindsIn(own, job.speaker), entries: own, text, perPage };
    },
  );
  const { isbn, sheets } = settings;
  if (!sheets.title) {
    job.warnings.add(`The book has no title, so it is called ${quoted(job.title)}`);
  }
  if (isbn && !isIsbn(isbn)) {
    job.warnings.add(`${quoted(isbn)} is not a valid ISBN: check its digits`);
  }
  return { pages: bookPages({ ...settings, sections }, job), job };
}

function refuseBook(cause: string, { printer }: Binding): never {
  throw new InputError(`Cannot make a book that ${printer.name} would print: ${cause}`);
}

/** A book that would be too thin to bind gets fewer and larger boards, unless `perPage` forbids it. */
function pagesToBind(
  parts: readonly PaperbackSection[],
  settings: PaperbackSettings,
  measure: Measure,
): { pages: Page[]; job: Job } {
  // Standard colour takes so many pages that premium is the better cure.
  const least = leastPages(settings.ink === "colour" ? { ...settings, ink: "premium" } : settings);
  let laidOut = paperbackPages(parts, settings, measure);
  const isThin = (): boolean => !settings.sheets.perPage && laidOut.pages.length < least;
  for (const mostPerPage of [4, 2, 1]) {
    if (isThin()) laidOut = paperbackPages(parts, { ...settings, mostPerPage }, measure);
  }
  const { length } = laidOut.pages;
  if (!isThin() || parts.some(({ perPage }) => perPage)) return laidOut;
  return refuseBook(
    `with one puzzle a page it has ${length} pages, and the least is ${least}; ` +
      `add puzzles: ${least - length} more will do`,
    settings,
  );
}

/** What was asked for, or premium colour where the printer has no standard colour for the book. */
function bindingFor(pageCount: number, { printer, stock, ink }: Binding, job: Job): Binding {
  const cause = whyPremium(pageCount, job.paper, { printer, stock, ink });
  if (!cause) return { printer, stock, ink };
  job.warnings.add(
    `The book is made for ${printer.name}'s premium colour, as ${cause}; ` +
      `choose premium on the printer's form, and put ${job.optionText("ink", "premium")}`,
  );
  return { printer, stock, ink: "premium" };
}

/** The inches of spine that a page makes on the thinnest and the thickest paper, and that the cover adds. */
const PAGE_THICKNESS = { least: 0.0017, most: 0.0032 };
const COVER_THICKNESS = 0.08;

/** A given spine may be that of an earlier build, with other pages. */
function isLikelySpine(inches: number, pageCount: number): boolean {
  return inches >= pageCount * PAGE_THICKNESS.least &&
    inches <= pageCount * PAGE_THICKNESS.most + COVER_THICKNESS;
}

/** In pixels. Shops ask for at least this. */
const FRONT_WIDTH = 1600;

function frontDocument(page: Page, fonts: Typefaces): string {
  const shownAt = [
    `${FRONT_WIDTH}`,
    `${Math.round(FRONT_WIDTH * page.height / page.width)}`,
  ] as const;
  return svgDocument(outlined(page.draw(), fonts), { ...page, shownAt });
}

/** Lays out a book, checks its pages against the printer's rules, and only then writes its files. */
export async function printPaperback(
  parts: readonly PaperbackSection[],
  settings: PaperbackSettings,
  fonts: Typefaces,
  freeMemory?: () => Promise<void>,
): Promise<Paperback> {
  const { printer, author } = settings;
  const { pages, job } = pagesToBind(parts, settings, fonts.measure);
  const pageCount = pages.length;
  const binding = bindingFor(pageCount, settings, job);
  await freeMemory?.();
  const refusal = whyNotInterior(pages, binding, job);
  if (refusal) refuseBook(refusal, binding);

  const inches = settings.spine ?? spineWidth(pageCount, binding);
  if (inches && !isLikelySpine(inches, pageCount)) {
    job.warnings.add(
      `A spine of ${inches} in is unlikely for ${pageCount} pages: check it against the printer's template`,
    );
  }
  const spine = inches === undefined ? undefined : { pageCount, width: inches * INCH };
  const frame = { title: job.title, author, language: job.speaker.language };
  const forPress = { ...frame, isForPress: true, inkLimit: printer.inkLimit };
  const files = {
    interior: await pdfBytes(pages, forPress, fonts, freeMemory),
    cover: spine &&
      await pdfBytes([coverPage(settings, spine, job)], { ...forPress, bleed: BLEED }, fonts),
    front: frontDocument(frontPage(settings, job), fonts),
    screen: await pdfBytes(pages, frame, fonts, freeMemory),
  };
  job.warnings.addMissing(fonts.missing(), job.optionText("font", "FILE"));
  return {
    ...files,
    trim: trimName(job.paper),
    binding,
    pageCount,
    spine: inches && Number(inches.toFixed(6)),
    isSpineLettered: spine && roomOnSpine(spine, printer) > 0,
    warnings: job.warnings.list(),
  };
}
