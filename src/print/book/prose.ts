import { quoted } from "../../core/error_wording.ts";
import { type Flowing, shifted } from "../../toolkit/graphics/blocks.ts";
import { INK } from "../../toolkit/graphics/palette.ts";
import { flowing, paragraph, type Setting, type Span } from "../../toolkit/graphics/paragraph.ts";
import { pictureShape, SHARP_DPI, whyBlurred } from "../../toolkit/graphics/picture.ts";
import {
  CAP_HEIGHT,
  type Extent,
  INCH,
  type Picture,
  text,
} from "../../toolkit/graphics/shapes.ts";
import type { Job } from "../job.ts";
import { chapterHeading, coloursOf, type Folio, shortestOf, textFolios } from "./frame.ts";

/** A picture in the publisher's text, and the name of its file. */
export interface Plate {
  readonly name: string;
  readonly picture: Picture;
}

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
  /** A picture that stands in place of words. */
  readonly plate?: Plate;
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
  const { spans, level, depth, marker, isCentred } = passage;
  const { size, width } = column;
  const indent = Math.min(depth, DEEPEST) * Math.min(1.8 * size, width / 8);
  const plain: Setting = {
    ...column,
    width: width - indent,
    anchor: isCentred ? "middle" : undefined,
  };
  const lines = level
    ? headingBlocks(passage, plain, job)
    : flowing(paragraph(spans, plain, job.measure), (isClose ? 0.3 : 0.75) * size);
  const baseline = size * (LEADING + CAP_HEIGHT) / 2;
  const style = { size, fill: INK, anchor: "end" } as const;
  const marks = marker ? [text(marker, indent - 0.45 * size, baseline, style)] : [];
  return lines.map((line, i) => {
    return { ...line, draw: () => [...i === 0 ? marks : [], ...shifted(line, indent).draw()] };
  });
}

/** The shares of its column that a picture takes at least across, and at most down. */
const NARROWEST_PLATE = 1 / 3;
const TALLEST_PLATE = 0.7;

/** A picture as large as it stays sharp, within its column. */
function plateBlock({ name, picture }: Plate, room: Extent, job: Job): Flowing {
  const sharp = Math.max(picture.width * INCH / SHARP_DPI, NARROWEST_PLATE * room.width);
  const proportion = picture.height / picture.width;
  const width = Math.min(sharp, room.width, TALLEST_PLATE * room.height / proportion);
  const box = { x: (room.width - width) / 2, y: 0, width, height: width * proportion };
  return {
    height: box.height + 0.3 * job.type.body,
    gap: job.type.body,
    draw() {
      const fault = whyBlurred(picture, width);
      if (fault) job.warnings.add(`The picture ${quoted(name)} ${fault}`);
      return [pictureShape(picture, box)];
    },
  };
}

/** Running text with type of a size, for pages that have so much room. */
export function proseBlocks(
  passages: readonly Passage[],
  size: number,
  room: Extent,
  job: Job,
): Flowing[] {
  const column = { width: room.width, size, leading: LEADING, fill: INK };
  return passages.flatMap((passage, i) => {
    const staysWithNext = passages[i + 1]?.isCentred;
    if (passage.plate) return { ...plateBlock(passage.plate, room, job), staysWithNext };
    const before = passages[i - 1];
    const isClose = before?.level || (passage.marker && before?.marker);
    return passageBlocks(passage, Boolean(isClose), column, job);
  });
}

/** Running text under its title, as large as it can be on the fewest pages. */
export function proseFolios({ passages }: Prose, title: string, room: Extent, job: Job): Folio[] {
  const { type } = job;
  const heading = chapterHeading(title, room.width, job);
  // On a wide page type grows a little, and lines stop where the eye would lose its way back.
  const largest = Math.max(type.body, Math.min(12.5, room.width / 32));
  const column = { ...room, width: Math.min(room.width, 38 * largest) };
  return shortestOf(SCALES.map((scale) => {
    const blocks = proseBlocks(passages, Math.max(type.note, scale * largest), column, job);
    return textFolios([heading, ...blocks], [title, ""], room);
  }));
}
