import type { Box, Extent } from "../../shapes/shapes.ts";
import { INCH } from "../sheets/paper.ts";

/** Amazon KDP's least inner margin, in inches, for a book of up to so many pages. */
const LEAST_GUTTERS = [
  { pages: 150, inches: 0.375 },
  { pages: 300, inches: 0.5 },
  { pages: 500, inches: 0.625 },
  { pages: 700, inches: 0.75 },
  { pages: Infinity, inches: 0.875 },
];

/** A pencil needs more room beside the spine than a reader does. */
const PENCIL_ROOM = 0.2 * INCH;
const OUTER_MARGIN = 0.4 * INCH;
const END_MARGIN = 0.45 * INCH;

/** The inner margin of a book of so many pages. */
export function gutterFor(pageCount: number): number {
  return LEAST_GUTTERS.find(({ pages }) => pageCount <= pages)!.inches * INCH + PENCIL_ROOM;
}

/** Odd pages lie on the right of a spread, with the spine at their left. */
export function isRightHand(pageNumber: number): boolean {
  return pageNumber % 2 === 1;
}

/** The part of a page that is printed on. */
export function printedArea(paper: Extent, gutter: number, pageNumber: number): Box {
  return {
    x: isRightHand(pageNumber) ? gutter : OUTER_MARGIN,
    y: END_MARGIN,
    width: paper.width - gutter - OUTER_MARGIN,
    height: paper.height - 2 * END_MARGIN,
  };
}
