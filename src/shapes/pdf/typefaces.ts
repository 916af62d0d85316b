// @ts-types="@types/pdfkit"
import PDFDocument from "pdfkit";
import type { Face } from "../shapes.ts";
import type { Measure } from "../widths.ts";
import { embeddableFont, refuseFont } from "./font_file.ts";

/** An empty document. Without a default font, pdfkit reads no file. */
export function blankDocument(options: PDFKit.PDFDocumentOptions = {}): PDFKit.PDFDocument {
  return new PDFDocument({ ...options, autoFirstPage: false, font: "" });
}

/** The font that pdfkit has parsed. It has no public way to ask which characters a font holds. */
interface OpenFont {
  readonly _font: { readonly font: { hasGlyphForCodePoint(codePoint: number): boolean } };
}

interface Typeface {
  readonly bytes: Uint8Array;
  has(character: string): boolean;
  /** The width of a line at a size of 1. */
  widthOf(text: string): number;
}

function openTypeface(file: Uint8Array): Typeface {
  const bytes = embeddableFont(file), scratch = blankDocument();
  try {
    // A damaged font may parse and still fail when its glyphs are embedded.
    scratch.addPage().font(bytes).fontSize(1).text("Page 0123456789").end();
  } catch {
    refuseFont("the file is damaged, or holds no outlines");
  }
  const { font } = (scratch as unknown as OpenFont)._font;
  const widths = new Map<string, number>();
  return {
    bytes,
    has: (character) => font.hasGlyphForCodePoint(character.codePointAt(0)!),
    widthOf(text) {
      if (!widths.has(text)) widths.set(text, scratch.widthOfString(text));
      return widths.get(text)!;
    },
  };
}

/** Characters that steer others and need no glyph of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** The fonts of one document, and the characters that they were found to lack. */
export class Typefaces {
  readonly #regular: Typeface;
  readonly #bold: Typeface;
  readonly #missing = new Set<string>();

  constructor(regular: Uint8Array, bold: Uint8Array | undefined) {
    this.#regular = openTypeface(regular);
    this.#bold = bold === undefined ? this.#regular : openTypeface(bold);
  }

  #typefaceFor(text: string, { bold }: Face): Typeface {
    return bold && Array.from(text).every(this.#bold.has) ? this.#bold : this.#regular;
  }

  readonly measure: Measure = (text, face) =>
    this.#typefaceFor(text, face).widthOf(text) * face.size;

  /** Gives a document the fonts by name. Given as bytes, they would be parsed for every line. */
  registerWith(document: PDFKit.PDFDocument): void {
    document.registerFont("regular", this.#regular.bytes).registerFont("bold", this.#bold.bytes);
  }

  /** The name of the font to print a line in. Characters that it lacks are noted. */
  use(text: string, face: Face): string {
    const typeface = this.#typefaceFor(text, face), { has } = typeface;
    for (const character of text) {
      if (!has(character) && !INVISIBLE.test(character)) this.#missing.add(character);
    }
    return typeface === this.#regular ? "regular" : "bold";
  }

  /** The characters that were printed in a font that lacks them. */
  missing(): string[] {
    return [...this.#missing];
  }
}
