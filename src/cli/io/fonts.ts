import type { Rasteriser } from "../../toolkit/graphics/png.ts";
import type { Fonts } from "../../toolkit/graphics/shapes.ts";
import { attempt } from "../trouble.ts";

function readPackaged(specifier: string): Uint8Array {
  const url = new URL(import.meta.resolve(specifier));
  return attempt(`Cannot read ${url}`, () => Deno.readFileSync(url));
}

function readFont(name: string): Uint8Array {
  return readPackaged(`../../../fonts/${name}.ttf`);
}

/** The user's font, or else Source Sans. DejaVu Sans supplies the characters that either lacks. */
export function bookFonts(own?: Uint8Array): Fonts {
  const fallbacks = {
    fallback: readFont("DejaVuSansCondensed"),
    boldFallback: readFont("DejaVuSansCondensed-Bold"),
  };
  if (own) return { regular: own, ...fallbacks };
  return {
    regular: readFont("SourceSans3-Regular"),
    bold: readFont("SourceSans3-Bold"),
    heavy: readFont("SourceSans3-Black"),
    italic: readFont("SourceSans3-It"),
    boldItalic: readFont("SourceSans3-BoldIt"),
    ...fallbacks,
  };
}

/** The PNG writer, with the book's fonts. */
export async function loadRasteriser(): Promise<Rasteriser> {
  const { openRasteriser } = await import("../../toolkit/graphics/png.ts");
  const wasm = readPackaged("@resvg/resvg-wasm/index_bg.wasm");
  return await openRasteriser({ wasm, fonts: bookFonts() });
}
