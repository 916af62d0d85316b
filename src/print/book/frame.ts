import { type Block, shifted, space, stack } from "../../shapes/blocks.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import { type Extent, type Shape, text } from "../../shapes/shapes.ts";
import { rule } from "../sheets/furniture.ts";
import type { Bookmark, Job, Page } from "../sheets/job.ts";
import { isRightHand, printedArea } from "./margins.ts";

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
    title: `${job.title}, page ${number}`,
    bookmarks,
    draw: shifted(content, x, y).draw,
  };
}
