import { type Flowing, shifted } from "../../shapes/blocks.ts";
import { INK } from "../../shapes/palette.ts";
import { flowing, paragraph, type Setting, type Span } from "../../shapes/paragraph.ts";
import { CAP_HEIGHT, type Shape, text } from "../../shapes/shapes.ts";
import type { Job } from "../job.ts";
import { coloursOf } from "./frame.ts";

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

function passageBlocks(
  passage: Passage,
  before: Passage | undefined,
  width: number,
  job: Job,
): Flowing[] {
  const { spans, level, depth, marker, isCentred } = passage, { measure, type } = job;
  // On a wide page type grows a little, and lines stop where the eye would lose its way back.
  const size = Math.max(type.body, Math.min(12.5, width / 33)), column = Math.min(width, 38 * size);
  const indent = Math.min(depth, DEEPEST) * Math.min(1.8 * size, column / 8);
  const plain: Setting = {
    width: column - indent,
    size,
    leading: 1.42,
    fill: INK,
    anchor: isCentred ? "middle" : undefined,
  };
  if (level) {
    const style = level <= 2
      ? { size: 1.25 * size, heavy: true, fill: coloursOf(job).accent }
      : { bold: true };
    return paragraph(spans, { ...plain, ...style, leading: 1.25 }, measure).lines
      .map((line, i) => ({
        ...shifted(line, indent),
        gap: i === 0 ? 1.3 * size : 0,
        staysWithNext: true,
      }));
  }
  const isClose = before?.level || (marker && before?.marker);
  const mark = (): Shape[] =>
    marker
      ? [
        text(marker, indent - 0.45 * size, size * (1.42 + CAP_HEIGHT) / 2, {
          size,
          fill: INK,
          anchor: "end",
        }),
      ]
      : [];
  return flowing(paragraph(spans, plain, measure), (isClose ? 0.3 : 0.75) * size).map((
    line,
    i,
  ) => ({
    ...line,
    draw: () => [...i === 0 ? mark() : [], ...shifted(line, indent).draw()],
  }));
}

export function proseBlocks({ passages }: Prose, width: number, job: Job): Flowing[] {
  return passages.flatMap((passage, i) => passageBlocks(passage, passages[i - 1], width, job));
}
