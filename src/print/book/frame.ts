import { type Block, shifted, space, stack } from "../../shapes/blocks.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import {
  type Bookmark,
  type Box,
  type Extent,
  INCH,
  type Page,
  type Shape,
  text,
} from "../../shapes/shapes.ts";
import { rule } from "../headings.ts";
import type { Job } from "../job.ts";
import { MESSAGES } from "../messages.ts";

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
function isRightHand(pageNumber: number): boolean {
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

/** A page of a book, before it has a number. */
export interface Folio {
  /** What stands at the head of the page, left and right. A page without it has no number either. */
  readonly heading?: readonly [string, string];
  readonly body: Block;
  readonly bookmarks?: readonly Bookmark[];
}

const HEAD = 28;
const FOOT = 21;
const NUMBER_WIDTH = 34;

/** The room between a page's head and foot. */
export function bodyRoom(paper: Extent, gutter: number): Extent {
  const { width, height } = printedArea(paper, gutter, 1);
  return { width, height: height - HEAD - FOOT };
}

function head([left, right]: readonly [string, string], width: number): Block {
  return {
    height: HEAD,
    draw: () => [
      text(left, 0, 12, { size: 14, bold: true, fill: INK }),
      text(right, width, 12, { size: 11, fill: MUTED_INK, anchor: "end" }),
      ...shifted(rule(width, 1.5), 0, 17).draw(),
    ],
  };
}

/** The page's number at the outer edge, and the book's title beside it. */
function foot(number: number, width: number, { title, measure }: Job): Shape[] {
  const anchor = isRightHand(number) ? "end" : "start", size = 7.5, baseline = FOOT - 2;
  const setting = {
    width: width - NUMBER_WIDTH,
    size,
    mostLines: 1,
    fill: MUTED_INK,
    anchor,
  } as const;
  const left = anchor === "end" ? 0 : NUMBER_WIDTH;
  return [
    ...shifted(paragraph(title, setting, measure), left, baseline - size).draw(),
    text(`${number}`, anchor === "end" ? width : 0, baseline, {
      size: 9,
      bold: true,
      fill: INK,
      anchor,
    }),
  ];
}

/** Gives a folio its number, and the margins of its side of the spread. */
export function boundPage(folio: Folio, number: number, gutter: number, job: Job): Page {
  const { heading, body, bookmarks } = folio;
  const { x, y, width, height } = printedArea(job.paper, gutter, number);
  const content = !heading ? body : stack([
    head(heading, width),
    { ...body, height: height - HEAD - FOOT },
    { ...space(FOOT), draw: () => foot(number, width, job) },
  ]);
  return {
    width: job.paper.width,
    height: job.paper.height,
    title: job.speaker.say(MESSAGES.bookPageName, { title: job.title, page: number }),
    bookmarks,
    draw: shifted(content, x, y).draw,
  };
}
