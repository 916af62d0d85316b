import type { Rasteriser } from "../../toolkit/graphics/png.ts";
import type { Fonts } from "../../toolkit/graphics/shapes.ts";
import { attempt } from "../trouble.ts";

function readPackaged(specifier: string): Uint8Array {
  const url = new URL(import.meta.resolve(specifier));
  return attempt(`Cannot read ${url}`, () => Deno.readFileSync(url));
}

/** The user's font, or else Source Sans. DejaVu Sans supplies the characters that either lacks. */
export async function bookFonts(own?: Uint8Array): Promise<Fonts> {
  // Deno resolves a package's files to paths only once something of it has been imported.
  await import("dejavu-fonts-ttf/package.json", { with: { type: "json" } });
  await import("source-sans/package.json", { with: { type: "json" } });
  const sourceSans = (name: string) => readPackaged(`source-sans/TTF/SourceSans3-${name}.ttf`);
  const fallbacks = {
    fallback: readPackaged("dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf"),
    boldFallback: readPackaged("dejavu-fonts-ttf/ttf/DejaVuSansCondensed-Bold.ttf"),
  };
  if (own) return { regular: own, ...fallbacks };
  return {
    regular: sourceSans("Regular"),
    bold: sourceSans("Bold"),
    heavy: sourceSans("Black"),
    italic: sourceSans("It"),
    boldItalic: sourceSans("BoldIt"),
    ...fallbacks,
  };
}

/** The PNG writer, with the book's fonts. */
export async function loadRasteriser(): Promise<Rasteriser> {
  const { openRasteriser } = await import("../../toolkit/graphics/png.ts");
  const wasm = readPackaged("@resvg/resvg-wasm/index_bg.wasm");
  return await openRasteriser({ wasm, fonts: await bookFonts() });
}
