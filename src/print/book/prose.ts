import { type Flowing, shifted } from "../../toolkit/graphics/blocks.ts";
import { INK } from "../../toolkit/graphics/palette.ts";
import { flowing, paragraph, type Setting, type Span } from "../../toolkit/graphics/paragraph.ts";
import { CAP_HEIGHT, type Extent, text } from "../../toolkit/graphics/shapes.ts";
import type { Job } from "../job.ts";
import { chapterHeading, coloursOf, type Folio, shortestOf, textFolios } from "./frame.ts";

/** One paragraph of running text, however it was marked up. */
export interface Passage {
  readonly spans: readonly Span[];
  /** 1 or more for a heading. */
  readonly level?: number;
  /** How many lists and quotations it lies within. */
  readonly depth: number;
  /** The bullet or number of an item. */
  readonly marker?: string;
  readonly isCentred?: boolean;
}

/** Running text, and the title that it opens with, if it has one. */
export interface Prose {
  readonly title?: string;
  readonly passages: readonly Passage[];
}

/** Past this, indents would leave no room for words. */
const DEEPEST = 4;
const LEADING = 1.42;
/** How far type may shrink to save a page, largest first. */
const SCALES = [1, 0.95, 0.9];

function headingBlocks({ spans, level = 1 }: Passage, plain: Setting, job: Job): Flowing[] {
  const style = level <= 2
    ? { size: 1.25 * plain.size, heavy: true, fill: coloursOf(job).accent }
    : { bold: true };
  const { lines } = paragraph(spans, { ...plain, ...style, leading: 1.25 }, job.measure);
  return lines.map((line, i) => ({
    ...line,
    gap: i === 0 ? 1.3 * plain.size : 0,
    staysWithNext: true,
  }));
}

function passageBlocks(passage: Passage, isClose: boolean, column: Setting, job: Job): Flowing[] {
  const { spans, level, depth, marker, isCentred } = passage, { size, width } = column;
  const indent = Math.min(depth, DEEPEST) * Math.min(1.8 * size, width / 8);
  const plain: Setting = {
    ...column,
    width: width - indent,
    anchor: isCentred ? "middle" : undefined,
  };
  const lines = level
    ? headingBlocks(passage, plain, job)
    : flowing(paragraph(spans, plain, job.measure), (isClose ? 0.3 : 0.75) * size);
  const baseline = size * (LEADING + CAP_HEIGHT) / 2,
    style = { size, fill: INK, anchor: "end" } as const;
  const marks = marker ? [text(marker, indent - 0.45 * size, baseline, style)] : [];
  return lines.map((line, i) => {
    return { ...line, draw: () => [...i === 0 ? marks : [], ...shifted(line, indent).draw()] };
  });
}

/** Running text under its title, as large as it can be on the fewest pages. */
export function proseFolios({ passages }: Prose, title: string, room: Extent, job: Job): Folio[] {
  const { type } = job, heading = chapterHeading(title, room.width, job);
  // On a wide page type grows a little, and lines stop where the eye would lose its way back.
  const largest = Math.max(type.body, Math.min(12.5, room.width / 32));
  const width = Math.min(room.width, 38 * largest);
  return shortestOf(SCALES.map((scale) => {
    const column = {
      width,
      size: Math.max(type.note, scale * largest),
      leading: LEADING,
      fill: INK,
    };
    const blocks = passages.flatMap((passage, i) => {
      const before = passages[i - 1], isClose = before?.level || (passage.marker && before?.marker);
      return passageBlocks(passage, Boolean(isClose), column, job);
    });
    return textFolios([heading, ...blocks], [title, ""], room);
  }));
}
