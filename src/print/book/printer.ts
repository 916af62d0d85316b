import { quoted } from "../../core/error_wording.ts";
import { LIGHTEST_GREY, type Press } from "../../toolkit/graphics/figure.ts";
import { isGrey, lightnessOf, PENCIL_PALETTE } from "../../toolkit/graphics/palette.ts";
import {
  anchorShare,
  type Box,
  type Extent,
  INCH,
  LEAST_LINE,
  type Page,
  type PathShape,
  type Shape,
  type TextShape,
} from "../../toolkit/graphics/shapes.ts";
import type { Measure } from "../../toolkit/graphics/widths.ts";

// The rules of Amazon KDP for paperbacks without bleed.

/** The paper that a book is printed on. */
export type Stock = "white" | "cream";

/** The inches of spine that a page makes. */
const PAGE_THICKNESS: Readonly<Record<Stock, number>> = { white: 0.002252, cream: 0.0025 };

export const LEAST_PAGES = 24;
const MOST_BLANKS = 2;
const LEAST_MARGIN = 0.25 * INCH;

/** The largest standard trims, in inches, that take so many pages. A custom trim goes by the first that holds it. */
const PAGE_LIMITS = [
  { width: 8, height: 10, white: 828, cream: 776 },
  { width: 8.25, height: 8.25, white: 800, cream: 750 },
  { width: 8.27, height: 11.69, white: 780, cream: 730 },
  { width: Infinity, height: Infinity, white: 590, cream: 550 },
];

/** The least inner margin, in inches, for a book of up to so many pages. */
const LEAST_GUTTERS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
  { pages: Infinity, inches: 0.875 },
];

/** To a hundredth, by which A4 is the trim of 8.27 x 11.69. */
function inches(points: number): number {
  return Number((points / INCH).toFixed(2));
}

/** A size as KDP's forms write it: `6 x 9 in`. */
export function trimName({ width, height }: Extent): string {
  return `${inches(width)} x ${inches(height)} in`;
}

export function whyNotTrim(trim: Extent): string | undefined {
  const width = inches(trim.width), height = inches(trim.height);
  if (width >= 4 && width <= 8.5 && height >= 6 && height <= 11.69) return undefined;
  return `Amazon KDP takes no trim of ${trimName(trim)}; choose one from 4 to 8.5 in wide and ` +
    "from 6 to 11.69 in high, such as 6x9 or 8.5x11";
}

export function whyNotPageCount(count: number, trim: Extent, stock: Stock): string | undefined {
  if (count < LEAST_PAGES) {
    return `it has ${count} pages, and the least is ${LEAST_PAGES}; add puzzles, or put fewer on a page`;
  }
  const limits = PAGE_LIMITS.find(({ width, height }) =>
    inches(trim.width) <= width && inches(trim.height) <= height
  )!;
  if (count <= limits[stock]) return undefined;
  return `it has ${count} pages, and the most at ${trimName(trim)} on ${stock} paper is ` +
    `${limits[stock]}; take puzzles out, put more on a page, or make two volumes`;
}

/** The width of the spine, in points. */
export function spineWidth(pageCount: number, stock: Stock): number {
  return pageCount * PAGE_THICKNESS[stock] * INCH;
}

export function leastGutter(pageCount: number): number {
  return LEAST_GUTTERS.find(({ pages }) => pageCount <= pages)!.inches * INCH;
}

/** Odd pages lie on the right of a spread, with the spine at their left. */
export function isRightHand(pageNumber: number): boolean {
  return pageNumber % 2 === 1;
}

/** What a page is judged by. */
export interface Limits extends Press {
  readonly measure: Measure;
}

/** Calls `visit` with the corners of what a shape inks, in the shape's own units. */
function visitCorners(
  shape: PathShape | TextShape,
  measure: Measure,
  visit: (x: number, y: number) => void,
): void {
  if (shape.kind === "text") {
    const width = measure(shape.text, shape), left = shape.x - width * anchorShare(shape);
    visit(left, shape.y - 0.8 * shape.size);
    visit(left + width, shape.y + 0.25 * shape.size);
    return;
  }
  const around = (x: number, y: number, radius: number = 0): void => {
    const reach = radius + (shape.stroke ? (shape.width ?? 1) / 2 : 0);
    visit(x - reach, y - reach);
    visit(x + reach, y + reach);
  };
  const curveTo = (...points: number[]): void => around(points[4], points[5]);
  shape.path({ moveTo: around, lineTo: around, curveTo, circle: around, close() {} });
}

function faultOfInk(
  shape: PathShape | TextShape,
  scale: number,
  limits: Limits,
): string | undefined {
  const isBelow = (size: number, least: number): boolean => size * scale < least - 1e-6;
  const points = (size: number): string => `${Number((size * scale).toFixed(2))} pt`;
  if (shape.kind === "text" && isBelow(shape.size, limits.leastType)) {
    return `type of ${points(shape.size)}, where the least is ${limits.leastType} pt`;
  }
  if (shape.kind === "path" && shape.stroke && isBelow(shape.width ?? 1, LEAST_LINE)) {
    return `a line of ${points(shape.width ?? 1)}, where the least is ${LEAST_LINE} pt`;
  }
  for (const colour of [shape.fill, shape.kind === "path" && shape.stroke]) {
    if (!colour || colour === PENCIL_PALETTE.paper) continue;
    if (!isGrey(colour) && limits.ink === "black") {
      return `the colour ${colour}, though the ink is black`;
    }
    if (isGrey(colour) && lightnessOf(colour) > LIGHTEST_GREY + 0.5) {
      return "a grey lighter than 10%";
    }
  }
  return undefined;
}

/** The first thing among some shapes that cannot be printed, or that lies outside a box. */
export function faultAmong(
  shapes: readonly Shape[],
  safe: Box,
  limits: Limits,
  scale: number = 1,
): string | undefined {
  for (const shape of shapes) {
    let fault;
    if (shape.kind === "group") {
      const inner = {
        x: (safe.x - shape.x) / shape.scale,
        y: (safe.y - shape.y) / shape.scale,
        width: safe.width / shape.scale,
        height: safe.height / shape.scale,
      };
      fault = faultAmong(shape.shapes, inner, limits, scale * shape.scale);
    } else {
      fault = faultOfInk(shape, scale, limits);
      visitCorners(shape, limits.measure, (x, y) => {
        if (x >= safe.x && x <= safe.x + safe.width && y >= safe.y && y <= safe.y + safe.height) {
          return;
        }
        fault ??= `${
          shape.kind === "text" ? `the text ${quoted(shape.text)}` : "a drawing"
        } in its margin`;
      });
    }
    if (fault) return fault;
  }
  return undefined;
}

/** Draws every page of an interior, and says what the printer would refuse first. */
export function whyNotInterior(
  pages: readonly Page[],
  stock: Stock,
  limits: Limits,
): string | undefined {
  const gutter = leastGutter(pages.length);
  const ofWhole = whyNotTrim(pages[0]) ?? whyNotPageCount(pages.length, pages[0], stock);
  if (ofWhole) return ofWhole;
  if (isRightHand(pages.length)) return `it has ${pages.length} pages, which is an odd number`;
  let blanks = 0;
  for (const [i, { width, height, draw }] of pages.entries()) {
    const shapes = draw();
    blanks = shapes.length === 0 ? blanks + 1 : 0;
    if (blanks > MOST_BLANKS) return `page ${i + 1} makes ${blanks} blank pages in a row`;
    const safe = {
      x: isRightHand(i + 1) ? gutter : LEAST_MARGIN,
      y: LEAST_MARGIN,
      width: width - gutter - LEAST_MARGIN,
      height: height - 2 * LEAST_MARGIN,
    };
    const fault = faultAmong(shapes, safe, limits);
    if (fault) return `page ${i + 1} has ${fault}; a larger trim or shorter text may help`;
  }
  return undefined;
}
