// The words of a front, whatever its style.

import {
  type Block,
  centred,
  type Panel,
  shifted,
  stack,
} from "../../../toolkit/graphics/blocks.ts";
import { paragraph } from "../../../toolkit/graphics/paragraph.ts";
import { circle, roundedRectangle } from "../../../toolkit/graphics/paths.ts";
import { CAP_HEIGHT, inked, text } from "../../../toolkit/graphics/shapes.ts";
import { MESSAGES } from "../../messages.ts";
import { seriesLine } from "../front_pages.ts";
import { LEAST_CONTRAST, legibleOn } from "./colours.ts";
import { type Design, displayLines } from "./design.ts";

/** The number of puzzles on a disc. */
export function roundel(diameter: number, { job, ground, accent }: Design): Panel {
  const count = job.entries.length;
  const middle = diameter / 2;
  const fill = legibleOn(accent, LEAST_CONTRAST.accent, [ground]);
  const line = (content: string, size: number, width: number, heavy: boolean): Block => {
    const setting = { width, size, leastSize: 1, mostLines: 1, leading: 0.95, heavy, bold: true };
    const lines = paragraph(content, { ...setting, fill, anchor: "middle" }, job.measure);
    return centred({ ...lines, width }, diameter);
  };
  const words = stack([
    line(`${count}`, 0.44 * diameter, 0.74 * diameter, true),
    line(job.speaker.say(MESSAGES.puzzleNoun, { count }), 0.19 * diameter, 0.7 * diameter, false),
  ]);
  return {
    width: diameter,
    height: diameter,
    draw: () => [
      inked(circle({ x: middle, y: middle }, 1.09 * middle), { fill: ground }),
      inked(circle({ x: middle, y: middle }, middle), { fill: accent }),
      ...shifted(words, 0, 0.48 * (diameter - words.height)).draw(),
    ],
  };
}

/** Those who need large print look for the words on the front. */
function largePrintLabel({ job, ground, text: fill, unit }: Design): Panel {
  const words = job.speaker.say(MESSAGES.largePrint);
  const style = { size: Math.max(16, 19 * unit), heavy: true, fill: ground };
  const height = 1.6 * style.size;
  const width = job.measure(words, style) + height;
  return {
    width,
    height,
    draw: () => [
      inked(roundedRectangle({ x: 0, y: 0, width, height }, height / 2), { fill }),
      text(words, height / 2, (height + CAP_HEIGHT * style.size) / 2, style),
    ],
  };
}

/** How a style sets the title. */
export interface TitleSetting {
  /** Its largest size, on a 6 x 9 in cover. */
  readonly size: number;
  /** The most of the cover's height that it takes. */
  readonly share: number;
  readonly anchor?: "middle";
}

/** The words of a front, each between its margins. Those that the book lacks have no height. */
export interface FrontWords {
  /** The series, the title, the subtitle and any label, one below another. */
  readonly heading: Block;
  readonly author: Block;
}

/** None of the other words may outshine a long title. */
export function frontWords({ size, share, anchor }: TitleSetting, design: Design): FrontWords {
  const { job, unit, margin, author = "", subtitle = job.speaker.say(MESSAGES.tagline) } = design;
  const plain = { width: job.paper.width - 2 * margin, fill: design.text, anchor };
  const display = { ...plain, size: size * unit, heavy: true, leading: 0.98, fill: design.accent };
  const title = displayLines(job.title, "title", display, share * job.paper.height, job);
  const small = { ...plain, size: Math.min(21 * unit, 0.7 * title.size) };
  const over = { ...small, size: 0.8 * small.size, bold: true };
  const label = largePrintLabel(design);
  const series = seriesLine(design, job).toLocaleUpperCase(job.speaker.language);
  const blocks = [
    displayLines(series, "series", over, 32 * unit, job),
    title,
    displayLines(subtitle, "subtitle", small, 58 * unit, job),
    ...job.largePrint ? [anchor ? centred(label, plain.width) : label] : [],
  ];
  return {
    heading: shifted(closeStack(blocks, 9 * unit), margin),
    author: shifted(
      displayLines(author, "author's name", { ...small, bold: true }, 42 * unit, job),
      margin,
    ),
  };
}

/** A stack that leaves no gap for a block that is empty. */
export function closeStack(blocks: readonly Block[], gap: number): Block {
  return stack(blocks.filter(({ height }) => height > 0), gap);
}
