// The panel with which a section, or the answers, open.

import {
  type Block,
  centred,
  overlay,
  type Panel,
  pour,
  shifted,
  space,
  stack,
} from "../../toolkit/graphics/blocks.ts";
import { extentOf } from "../../toolkit/graphics/figure.ts";
import { INK } from "../../toolkit/graphics/palette.ts";
import { paragraph } from "../../toolkit/graphics/paragraph.ts";
import { roundedRectangle } from "../../toolkit/graphics/paths.ts";
import { type Extent, inked } from "../../toolkit/graphics/shapes.ts";
import type { PuzzleCard } from "../cards.ts";
import { noteSetter, titleLines } from "../headings.ts";
import { type Job, viewOf } from "../job.ts";
import type { Leaf } from "../layout.ts";
import { coloursOf } from "./frame.ts";
import { sideBySide } from "./front_pages.ts";
import { type Passage, proseBlocks } from "./prose.ts";
import type { Specimen } from "./specimens.ts";

/** What the panel that opens a section says. */
export interface Opening {
  readonly title: string;
  /** Lines above and below the title. */
  readonly over: string;
  readonly under: string;
  readonly cards: readonly PuzzleCard[];
  readonly specimens: readonly Specimen[];
  readonly text?: readonly Passage[];
}

/** For each kind, the closest of its specimens that can be read in this room. */
function pictureOf(specimens: readonly Specimen[], room: Extent, job: Job): Panel {
  const side = Math.min(room.height, 0.95 * room.width / specimens.length);
  const figures = specimens.flatMap((likenesses) => {
    const views = likenesses.map((entry) => viewOf(entry, "answer", job));
    return views.find((view) => extentOf(view).width * view.leastCell <= side) ?? views.slice(-1);
  });
  return sideBySide(figures, room, job);
}

/**
 * A tinted panel with the title, and under it any text and the rules. It stretches to a height by
 * adding a picture. What the page cannot hold of them runs on, as its `overflow`.
 */
export function opener(
  { title, over, under, cards, specimens, text = [] }: Opening,
  room: Extent,
  job: Job,
) {
  const { measure, type } = job;
  const { accent, tint } = coloursOf(job);
  const padding = 0.055 * room.width;
  const width = room.width - 2 * padding;
  const size = Math.max(type.title, Math.min(0.095 * room.width, 0.07 * room.height));
  const line = { width, size: type.body, fill: INK, mostLines: 2 };
  const words = stack([
    paragraph(over, { ...line, bold: true }, measure),
    titleLines(title, { width, size, fill: accent, mostLines: 2 }, job),
    paragraph(under, line, measure),
  ], 0.2 * type.body);
  const least = words.height + 2 * padding;
  const rules = { ...noteSetter(room.width, job, over || title)(cards), gap: type.body };
  const [first, ...rest] = proseBlocks(text, type.body, room, job);
  // The lesson has the rules too, so a page that is too small goes without.
  const hasRules = least + rules.gap + rules.height < room.height;
  const matter = [
    ...first ? [{ ...first, gap: type.body }, ...rest] : [],
    ...hasRules ? [rules] : [],
  ];
  const [page, ...overflow] = pour([space(least), ...matter], room.height);
  const notes = shifted(page, 0, -least);
  const gap = 1.6 * type.body;
  return {
    overflow,
    leastHeight: overflow.length > 0 ? room.height : least + notes.height + gap,
    above({ cards: below, headroom }: Leaf<PuzzleCard>): Block {
      const height = Math.max(least, headroom - notes.height - (below.length > 0 ? gap : 0));
      const free = height - least - padding;
      const isAlone = below.length === 0;
      const box = { width, height: Math.min(isAlone ? free : free + 0.2 * padding, 0.72 * width) };
      const picture = pictureOf(specimens, box, job);
      const panel = roundedRectangle({ x: 0, y: 0, width: room.width, height }, 5);
      return stack([
        overlay([
          { height, draw: () => [inked(panel, { fill: tint })] },
          shifted(words, padding, picture.width > 0 ? padding : height - padding - words.height),
          isAlone
            ? shifted(centred(picture, room.width), 0, least + (free - picture.height) / 2)
            : shifted(picture, padding + width - picture.width, height - padding - picture.height),
        ]),
        notes,
      ]);
    },
  };
}
