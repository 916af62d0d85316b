import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Fonts } from "./shapes.ts";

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
}

/** A picture of more pixels than this takes over 150 MB, so it is made smaller. */
const MOST_PIXELS = 36e6;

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
  const png = (svg: string, zoom: number = 1): Uint8Array => {
    const fitTo = { mode: "zoom", value: zoom } as const;
    const document = new Resvg(svg, { font, fitTo, dpi: 96, background: "#ffffff" });
    const largestZoom = Math.sqrt(MOST_PIXELS / (document.width * document.height));
    // The memory of both lies inside the wasm, where no collector looks.
    try {
      if (zoom > largestZoom) return png(svg, largestZoom);
      const picture = document.render(), bytes = picture.asPng();
      picture.free();
      return bytes;
    } finally {
      document.free();
    }
  };
  return { png };
}
