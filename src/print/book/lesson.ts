import type { Puzzle } from "../../kinds/mod.ts";
import { type Figure, figurePanel } from "../../shapes/figure.ts";
import { type Block, overlay, shifted, stack } from "../../shapes/blocks.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import type { Measure } from "../../shapes/widths.ts";
import { INK } from "../../shapes/palette.ts";
import type { Extent } from "../../shapes/shapes.ts";
import type { Style } from "../sheets/options.ts";

/** One stage of a worked example. */
export interface Step {
  readonly figure: Figure;
  readonly title: string;
  readonly words: string;
}

/** How a book teaches one kind of puzzle. It covers what the book's own puzzles need. */
export interface Lesson<P extends Puzzle> {
  /** The rules, as paragraphs. */
  rules(puzzles: readonly P[], style: Style): string[];
  example(puzzles: readonly P[], style: Style): Step[];
  /** A picture for the title page. */
  emblem(style: Style): Figure;
}

/** The rules, then each step with its board beside it. Type and boards grow with the page. */
export function lessonBlocks(
  rules: readonly string[],
  steps: readonly Step[],
  room: Extent,
  measure: Measure,
): Block[] {
  const unit = Math.max(0.85, Math.min(room.width / 360, room.height / 545));
  const plain = { width: room.width, size: 9.5 * unit, fill: INK }, bold = { ...plain, bold: true };
  const side = 94 * unit, indent = side + 14 * unit, width = room.width - indent;
  const stepBlocks = steps.map(({ figure, title, words }, i) => {
    const caption = stack([
      paragraph(`${i + 1}. ${title}`, { ...bold, width }, measure),
      paragraph(words, { ...plain, width }, measure),
    ], 2);
    return overlay([
      figurePanel(figure, side / figurePanel(figure, 1).width),
      shifted(caption, indent),
    ]);
  });
  const heading = paragraph("A worked example", { ...bold, size: 11.5 * unit }, measure);
  return [
    ...rules.map((rule) => paragraph(rule, plain, measure)),
    stack([heading, stepBlocks[0]], 5),
    ...stepBlocks.slice(1),
  ];
}
