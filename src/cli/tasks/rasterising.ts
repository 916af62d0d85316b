// The task that turns SVG into PNG. A task cannot wait, so the writer loads with this module, once
// on each thread that imports it.

import type { Task } from "../../core/task.ts";
import type { Rasteriser } from "../../toolkit/graphics/png.ts";
import { loadRasteriser } from "../io/fonts.ts";

export const rasteriser: Rasteriser = await loadRasteriser();

/** Takes a document, and gives its PNG file in base 64, with the characters that no font has. */
export const RASTERISE: Task<{ text: string }, object, { text: string; missing: string[] }> = {
  url: import.meta.url,
  name: "rasterise",
  weigh: ({ text }) => 2 ** 17 + text.length,
  run: ({ text }) => ({
    text: rasteriser.png(text).toBase64(),
    missing: rasteriser.missingFrom(text),
  }),
};
