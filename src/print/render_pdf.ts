import { InputError } from "../core/errors.ts";
import { assertIsOptions, assertOptions, SWITCH } from "../core/options.ts";
import type { Puzzles } from "../kinds/mod.ts";
import type { Typefaces } from "../toolkit/graphics/pdf/typefaces.ts";
import type { Fonts } from "../toolkit/graphics/shapes.ts";
import { bookPages } from "./book/book.ts";
import { PLAIN_BINDING, whyNotPageCount } from "./book/printers.ts";
import { sectionsByGrade } from "./book/by_grade.ts";
import { type Proof, proofsOf, startJob } from "./job.ts";
import { barePages } from "./loose.ts";
import type { SheetOptions } from "./options.ts";
import { settleSheets, type SheetSettings } from "./settings.ts";
import { sheetPages } from "./sheets.ts";

/** How a PDF is made. */
export interface PdfOptions extends SheetOptions {
  /** Make a book, with front pages, sections, mirrored margins and, by default, answers. */
  readonly book?: boolean;
  /** The font of headings and numbers; by default, the same as the rest. */
  readonly boldFont?: Uint8Array;
}

/** What {@linkcode renderPdf} makes. */
export interface PdfFile {
  /** The file. */
  bytes: Uint8Array;
  /** What to tell the user, such as which characters the font lacks. */
  warnings: string[];
}

/** Validated options, with their defaults. */
export interface PdfSettings extends SheetSettings {
  readonly book?: boolean;
}

export function settlePdf({ book, boldFont: _, ...options }: PdfOptions): PdfSettings {
  assertOptions({ book }, { book: SWITCH });
  if (!book) return settleSheets(options);
  const { bare, solutions = "append", style, ink = style === "tiles" ? "colour" : "black" } =
    options;
  if (bare) throw new InputError("Cannot use --bare with --book: a book needs its pages");
  if (solutions === "only") {
    throw new InputError("Cannot use --solutions only with --book: a book needs its puzzles");
  }
  return { ...settleSheets({ ...options, solutions, ink }), book };
}

/**
 * Draws the sheets of `renderSvg` as one PDF, or as a whole book. The font is the bytes of a
 * TrueType or OpenType file, or a family of such files, and is embedded.
 *
 * @example
 * ```ts
 * import { generate, renderPdf } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const font = await Deno.readFile("fonts/SourceSans3-Regular.ttf");
 * const puzzles = [generate({ size: 7, seed: 1 }), generate({ kind: "ricochet", seed: 1 })];
 * const { bytes } = await renderPdf(puzzles, font, { book: true, paper: "6x9" });
 * assert.equal(new TextDecoder().decode(bytes.subarray(0, 5)), "%PDF-");
 * ```
 */
export async function renderPdf(
  puzzles: Puzzles,
  font: Uint8Array | Fonts,
  options: PdfOptions = {},
): Promise<PdfFile> {
  assertIsOptions(options);
  const settings = settlePdf(options);
  const family = "regular" in Object(font) ? font as Fonts : { regular: font as Uint8Array };
  const typefaces = await openFonts({ ...family, bold: options.boldFont ?? family.bold });
  return await pdfFile(proofsOf(puzzles, options), typefaces, settings);
}

/** Parses a family of fonts, or refuses it. This loads pdfkit, which takes longer than most commands do. */
export async function openFonts(fonts: Fonts): Promise<Typefaces> {
  const pdf = await import("../toolkit/graphics/pdf/typefaces.ts");
  return new pdf.Typefaces(fonts);
}

/** The same as {@linkcode renderPdf}, for puzzles that have been through `proofOf` already. */
export async function pdfFile(
  proofs: readonly Proof[],
  fonts: Typefaces,
  settings: PdfSettings,
): Promise<PdfFile> {
  const { pdfBytes } = await import("../toolkit/graphics/pdf/writer.ts");
  const job = startJob(proofs, settings, fonts.measure);
  const { title, speaker, warnings } = job;
  const pages = settings.book
    ? bookPages({ sections: sectionsByGrade(job) }, job)
    : (job.bare ? barePages : sheetPages)(job);
  const refusal = settings.book && whyNotPageCount(pages.length, job.paper, PLAIN_BINDING);
  if (refusal) warnings.add(`Amazon KDP would refuse this book: ${refusal}`);
  const bytes = await pdfBytes(pages, { title, language: speaker.language }, fonts);
  warnings.addMissing(fonts.missing(), job.optionText("font", "FILE"));
  return { bytes, warnings: warnings.list() };
}
