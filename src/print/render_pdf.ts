import { InputError } from "../core/errors.ts";
import { listOfPuzzles, type Puzzles } from "../kinds/mod.ts";
import { bookPages } from "./book/book.ts";
import { startJob } from "./job.ts";
import { settleSheets, type SheetOptions, type SheetSettings } from "./options.ts";
import { barePages, sheetPages } from "./sheets.ts";
import { someOf } from "./warnings.ts";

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

function settleBook({ solutions = "append", ...options }: SheetOptions): SheetSettings {
  if (options.bare) throw new InputError("Cannot use --bare with --book: a book needs its pages");
  if (solutions === "only") {
    throw new InputError("Cannot use --solutions only with --book: a book needs its puzzles");
  }
  return settleSheets({ ...options, solutions });
}

function glyphWarnings(missing: readonly string[]): string[] {
  if (missing.length === 0) return [];
  const names = missing.map((character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    return `"${character}" (U+${code})`;
  });
  const them = names.length === 1 ? "it" : "them";
  return [`The font lacks ${someOf(names, 20)}: to print ${them}, give another with --font FILE`];
}

/**
 * Draws the sheets of `renderSvg` as one PDF, or as a whole book. The font is the bytes of a
 * TrueType or OpenType file, and is embedded.
 *
 * @example
 * ```ts
 * import { generate, renderPdf } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 * import "dejavu-fonts-ttf/package.json" with { type: "json" };
 *
 * const fontFile = new URL(import.meta.resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"));
 * const font = await Deno.readFile(fontFile);
 * const puzzles = [generate({ size: 7, seed: 1 }), generate({ kind: "ricochet", seed: 1 })];
 * const { bytes } = await renderPdf(puzzles, font, { book: true, paper: "6x9" });
 * assert.equal(new TextDecoder().decode(bytes.subarray(0, 5)), "%PDF-");
 * ```
 */
export async function renderPdf(
  puzzles: Puzzles,
  font: Uint8Array,
  options: PdfOptions = {},
): Promise<PdfFile> {
  const { book, boldFont, ...sheetOptions } = options;
  const settings = book ? settleBook(sheetOptions) : settleSheets(sheetOptions);
  // These load pdfkit, which takes longer than most commands do.
  const { Typefaces } = await import("../shapes/pdf/typefaces.ts");
  const { pdfBytes } = await import("../shapes/pdf/writer.ts");
  const fonts = new Typefaces(font, boldFont);
  const job = startJob(listOfPuzzles(puzzles), settings, fonts.measure);
  const pages = (book ? bookPages : job.bare ? barePages : sheetPages)(job);
  const bytes = await pdfBytes(pages, job.title, fonts);
  return { bytes, warnings: [...job.warnings.list(), ...glyphWarnings(fonts.missing())] };
}
