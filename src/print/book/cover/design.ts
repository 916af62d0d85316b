// What the back, the spine and every front are drawn with.

import type { Block } from "../../../toolkit/graphics/blocks.ts";
import { paragraph, type Setting } from "../../../toolkit/graphics/paragraph.ts";
import { INCH, LEAST_TYPE, type Picture } from "../../../toolkit/graphics/shapes.ts";
import type { Job } from "../../job.ts";
import type { Imprint } from "../front_pages.ts";
import type { Printer } from "../printers.ts";
import type { Scheme } from "./colours.ts";

export const COVER_STYLES = ["slant", "band", "window", "cards"] as const;
export type CoverStyle = typeof COVER_STYLES[number];

/** What a cover needs beyond the job. Each text is as it will be printed. */
export interface Cover extends Imprint {
  readonly printer: Printer;
  /** Paragraphs. */
  readonly backText?: readonly string[];
  readonly coverStyle?: CoverStyle;
  /** The ground, and perhaps the title's colour and the text's. */
  readonly coverColours?: readonly string[];
  /** It takes the place of the boards on the front. */
  readonly coverImage?: Picture;
}

/** A cover with its colours and measures settled. Lengths are in points. */
export interface Design extends Cover, Scheme {
  readonly job: Job;
  /** A point on a 6 x 9 in cover, scaled to this one. */
  readonly unit: number;
  /** How far inside the trim all lettering must lie. */
  readonly safe: number;
  /** How far inside it running text starts. */
  readonly margin: number;
}

export const BLEED = 0.125 * INCH;

/** Balanced lines, as large as fit in a height, up to the size of the setting. */
export function displayLines(
  content: string,
  what: string,
  setting: Setting,
  height: number,
  job: Job,
): Block & { readonly size: number } {
  const { leading = 1.2 } = setting;
  const leastSize = Math.min(setting.size, Math.max(LEAST_TYPE + 2, setting.size / 6));
  const tries = Array.from({ length: 6 }, (_, i) => {
    const size = Math.max(leastSize, Math.min(setting.size, height / (i + 1) / leading));
    const mostLines = Math.max(1, Math.min(i + 1, Math.floor(height / (size * leading) + 1e-6)));
    const fitted = { ...setting, size, leading, leastSize, mostLines, isBalanced: true };
    const lines = paragraph(content, fitted, job.measure);
    return { lines, size: lines.height / Math.max(1, lines.lines.length) / leading };
  });
  // Another line must earn its place.
  const merit = ({ lines: { isCut, lines }, size }: typeof tries[number]): number =>
    isCut ? lines.length / 100 : size * 0.88 ** lines.length;
  const { lines, size } = tries.reduce((best, next) => merit(next) > merit(best) ? next : best);
  const warning = `The ${what} is too long for the cover, so it is cut short`;
  return { ...job.warnings.ifCut(lines, warning), size };
}
