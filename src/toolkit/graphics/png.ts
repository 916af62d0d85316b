import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { INK } from "./palette.ts";
import { type Fonts, text } from "./shapes.ts";
import { svgDocument } from "./svg.ts";

/** What a rasteriser is made from. It reads no file itself. */
export interface RasteriserFiles {
  /** `index_bg.wasm` of the package `@resvg/resvg-wasm`. */
  readonly wasm: Uint8Array;
  readonly fonts: Fonts;
}

/** Turns the documents that `svgDocument` writes into pictures. */
export interface Rasteriser {
  /** A PNG file with `zoom` pixels to each of the document's, of which an inch has 96. */
  png(svg: string, zoom?: number): Uint8Array;
  /** The characters of a document that no font has. Its picture shows each as U+FFFD. */
  missingFrom(svg: string): string[];
}

/** A PNG file, and the characters that it should show and no font has. */
export interface Rasterised {
  readonly bytes: Uint8Array;
  readonly missing: readonly string[];
}

/** A picture of more pixels than this takes over 150 MB, so it is made smaller. */
const MOST_PIXELS = 36e6;

/** How `svgDocument` writes every character beyond ASCII. */
const REFERENCE = /&#(\d+);/g;
const NEEDS_NO_GLYPH = /[\s\p{Default_Ignorable_Code_Point}]/u;
/** A code point that is no character, and so is in no font. */
const NO_CHARACTER = 0xfdd0;

type FontOptions = { readonly fontBuffers: Uint8Array[] };

/** A test of whether resvg would draw a code point as it draws one that no font has. */
function lackIn(font: FontOptions): (codePoint: number) => boolean {
  const outlines = new Map<number, string>();
  const outlineOf = (codePoint: number): string => {
    if (!outlines.has(codePoint)) {
      const shapes = [text(String.fromCodePoint(codePoint), 0, 0, { size: 1, fill: INK })];
      const probe = new Resvg(svgDocument(shapes, { width: 1, height: 1, title: "" }), { font });
      outlines.set(codePoint, probe.toString());
      probe.free();
    }
    return outlines.get(codePoint)!;
  };
  return (codePoint) =>
    !NEEDS_NO_GLYPH.test(String.fromCodePoint(codePoint)) &&
    outlineOf(codePoint) === outlineOf(NO_CHARACTER);
}

async function loadOnce(wasm: Uint8Array): Promise<void> {
  try {
    await initWasm(wasm as Uint8Array<ArrayBuffer>);
  } catch (error) {
    // resvg has no other way to say that this thread has loaded it before.
    if (!String(error).includes("Already initialized")) throw error;
  }
}

export async function openRasteriser({ wasm, fonts }: RasteriserFiles): Promise<Rasteriser> {
  await loadOnce(wasm);
  const font = { fontBuffers: Object.values(fonts).filter((file) => file !== undefined) };
  const lacks = lackIn(font);
  const png = (svg: string, zoom: number = 1): Uint8Array => {
    const fitTo = { mode: "zoom", value: zoom } as const;
    // At a character that no font has, resvg would stop looking for the others of its line.
    const legible = svg.replace(REFERENCE, (typed, code) => lacks(+code) ? "&#xfffd;" : typed);
    const document = new Resvg(legible, { font, fitTo, dpi: 96, background: "#ffffff" });
    const largestZoom = Math.sqrt(MOST_PIXELS / (document.width * document.height));
    // The memory of both lies inside the wasm, where no collector looks.
    try {
      if (zoom > largestZoom) return png(svg, largestZoom);
      const picture = document.render();
      const bytes = picture.asPng();
      picture.free();
      return bytes;
    } finally {
      document.free();
    }
  };
  const missingFrom = (svg: string): string[] => {
    const drawn = svg.replace(/<title>[^<]*/, "");
    const codePoints = new Set(Array.from(drawn.matchAll(REFERENCE), ([, code]) => +code));
    return [...codePoints].filter(lacks).map((codePoint) => String.fromCodePoint(codePoint));
  };
  return { png, missingFrom };
}
