// @ts-types="@types/pdfkit"
import PDFDocument from "pdfkit";
import { type Stretch, stretchesOf } from "../directions.ts";
import type { Face, Fonts } from "../shapes.ts";
import type { Measure } from "../widths.ts";
import { embeddableFont, refuseFont } from "./font_file.ts";
import { remembered } from "../../../core/caching.ts";

/** An empty document. Without a default font, pdfkit reads no file. */
export function blankDocument(options: PDFKit.PDFDocumentOptions = {}): PDFKit.PDFDocument {
  return new PDFDocument({ ...options, autoFirstPage: false, font: "" });
}

/** A line as a font sets it, in the font's units, in which `y` grows upward. */
export interface GlyphRun {
  readonly direction: "ltr" | "rtl";
  readonly glyphs: readonly {
    readonly path: { commands: { command: string; args: number[] }[] };
  }[];
  readonly positions: readonly { xAdvance: number; xOffset: number; yOffset: number }[];
}

/** A document's current font, to which pdfkit has no public way. */
interface OpenFont {
  readonly _font: {
    /** The words that it has shaped. */
    layoutCache: object;
    readonly font: {
      hasGlyphForCodePoint(codePoint: number): boolean;
      layout(text: string): GlyphRun;
      readonly unitsPerEm: number;
    };
  };
}

interface Typeface {
  readonly name: keyof Fonts;
  /** Makes it a document's current font. */
  chooseIn(document: PDFKit.PDFDocument, size: number): void;
  has(text: string): boolean;
  /** The width of a line at a size of 1. */
  widthOf(text: string): number;
  /** Whether the font sets a text from right to left, which it decides by the script alone. */
  turns(text: string): boolean;
  layout(text: string): GlyphRun;
  readonly unitsPerEm: number;
}

/** Characters that steer others and need no glyph of their own. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

const LATIN = /^[ -\u024f]*$/;
const LETTER_START = /(?!\p{M})/u;

function openTypeface(name: keyof Fonts, file: Uint8Array): Typeface {
  const bytes = embeddableFont(file);
  const scratch = blankDocument();
  try {
    // A damaged font may parse and still fail when its glyphs are embedded.
    scratch.addPage().font(bytes).fontSize(1).text("Page 0123456789").end();
  } catch {
    refuseFont("the file is damaged, or holds no outlines");
  }
  // Every document shares these, as tables are slow to read and words are slow to shape.
  const { font, layoutCache } = (scratch as unknown as OpenFont)._font;
  const hasCharacter = remembered((character) =>
    font.hasGlyphForCodePoint(character.codePointAt(0)!) || INVISIBLE.test(character)
  );
  const turns = remembered((text) => font.layout(text).direction === "rtl");
  return {
    name,
    chooseIn(document, size) {
      // Unless it has a name, a font is opened anew for every line.
      document.registerFont(name, font as unknown as PDFKit.Mixins.PDFFontSource).font(name, size);
      (document as unknown as OpenFont)._font.layoutCache = layoutCache;
    },
    has: (text) => Array.from(text).every(hasCharacter),
    widthOf: (text) => scratch.widthOfString(text),
    turns: (text) => !LATIN.test(text) && turns(text),
    layout: (text) => font.layout(text),
    unitsPerEm: font.unitsPerEm,
  };
}

/** The fonts that suit each style, best first. */
const CHOICES = {
  regular: ["regular", "fallback"],
  italic: ["italic", "regular", "fallback"],
  bold: ["bold", "regular", "boldFallback", "fallback"],
  boldItalic: ["boldItalic", "bold", "regular", "boldFallback", "fallback"],
  heavy: ["heavy", "bold", "regular", "boldFallback", "fallback"],
} as const;

type Style = keyof typeof CHOICES;

function styleOf({ bold, heavy, italic }: Face): Style {
  if (heavy) return "heavy";
  if (bold) return italic ? "boldItalic" : "bold";
  return italic ? "italic" : "regular";
}

/** Part of a line that is set in one font. */
export interface TextRun {
  readonly text: string;
  readonly typeface: Typeface;
}

/** A family of fonts, each parsed when it is first needed, and the characters that they lack. */
export class Typefaces {
  readonly #files: Fonts;
  readonly #opened = new Map<keyof Fonts, Typeface>();
  readonly #widths: { [style in Style]?: (line: string) => number } = {};
  readonly #missing = new Set<string>();

  constructor(files: Fonts) {
    this.#files = files;
    this.#open("regular");
  }

  #open(name: keyof Fonts): Typeface {
    if (!this.#opened.has(name)) this.#opened.set(name, openTypeface(name, this.#files[name]!));
    return this.#opened.get(name)!;
  }

  /** A stretch with each letter in the best font that has it. */
  #runsOf({ text, isRightToLeft }: Stretch, style: Style): TextRun[] {
    const choices = CHOICES[style].filter((name) => this.#files[name] !== undefined);
    const holderOf = (part: string) => choices.find((name) => this.#open(name).has(part));
    const isWhole = this.#open(choices[0]).has(text);
    const runs: { text: string; typeface: Typeface }[] = [];
    for (const part of isWhole ? [text] : text.split(LETTER_START)) {
      const typeface = this.#open(holderOf(part) ?? choices[0]);
      const last = runs.at(-1);
      if (last?.typeface === typeface) last.text += part;
      else runs.push({ text: part, typeface });
    }
    // A font would turn Arabic digits, which read from the left, and not turn a bracket alone.
    for (const run of runs) {
      if (run.typeface.turns(run.text) === isRightToLeft) continue;
      run.text = run.text.split(LETTER_START).reverse().join("");
    }
    return isRightToLeft ? runs.reverse() : runs;
  }

  #runs(line: string, style: Style): TextRun[] {
    return stretchesOf(line).flatMap((stretch) => this.#runsOf(stretch, style));
  }

  readonly measure: Measure = (text, face) => {
    const style = styleOf(face);
    const widthOf = this.#widths[style] ??= remembered((line) =>
      this.#runs(line, style).reduce((sum, run) => sum + run.typeface.widthOf(run.text), 0)
    );
    return widthOf(text) * face.size;
  };

  /** The parts to print a line in, from left to right. Characters that no font has are noted. */
  use(text: string, face: Face): TextRun[] {
    const runs = this.#runs(text, styleOf(face));
    for (const { text, typeface } of runs) {
      for (const character of text) if (!typeface.has(character)) this.#missing.add(character);
    }
    return runs;
  }

  /** The characters that were printed in a font that lacks them. */
  missing(): string[] {
    return [...this.#missing];
  }
}
