import { DIFFICULTIES } from "../../core/puzzle.ts";
import { type Block, overlay, shifted, space, stack } from "../../shapes/blocks.ts";
import { figurePanel } from "../../shapes/figure.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import { line } from "../../shapes/paths.ts";
import { type Extent, inked, text } from "../../shapes/shapes.ts";
import type { Measure } from "../../shapes/widths.ts";
import { rule, titleLines } from "../headings.ts";
import { drawingOf, type Job, kindsIn } from "../job.ts";
import { MESSAGES } from "../messages.ts";

function gradeRange({ entries, speaker }: Job): string {
  const grades = DIFFICULTIES.filter((grade) =>
    entries.some(({ puzzle }) => puzzle.analysis?.difficulty === grade)
  );
  if (grades.length < 2) return "";
  return speaker.say(MESSAGES.gradeRange, { first: grades[0], last: grades.at(-1)! });
}

/** A solved example of each kind in the book, side by side. None gives a puzzle away. */
function emblems(job: Job, { width, height }: Extent): Block {
  const kinds = [...new Set(job.entries.map(({ puzzle }) => drawingOf(puzzle)))];
  const gap = 0.06 * width;
  const side = Math.min(0.3 * height, (kinds.length === 1 ? 0.55 : 0.4) * width);
  const left = (width - kinds.length * (side + gap) + gap) / 2;
  return overlay(kinds.map((kind, i) => {
    const figure = kind.emblem(job);
    return shifted(
      figurePanel(figure, side / figurePanel(figure, 1).width),
      left + i * (side + gap),
    );
  }));
}

/** The title, what the book holds, and a picture. */
export function titlePage(job: Job, area: Extent): Block {
  const { width, height } = area, { entries, solutions, measure, speaker } = job;
  const unit = Math.min(width / 360, height / 580);
  const centred = { width, anchor: "middle" } as const;
  const kinds = kindsIn(entries, speaker);
  const extras = [gradeRange(job), solutions === "none" ? "" : speaker.say(MESSAGES.withAnswers)]
    .filter(Boolean);
  const line = (content: string, size: number, fill: string): Block =>
    paragraph(content, { ...centred, size: size * unit, fill }, measure);
  const content = stack([
    titleLines(job, {
      ...centred,
      size: 36 * unit,
      leastSize: 10 * unit,
      mostLines: 4,
      bold: true,
      fill: INK,
    }),
    space(12 * unit),
    shifted(rule(width / 5, 2.5 * unit), 0.4 * width),
    space(14 * unit),
    line(speaker.say(MESSAGES.holds, { count: entries.length, kinds }), 14, INK),
    line(extras.join(", "), 11, MUTED_INK),
    space(48 * unit),
    emblems(job, area),
  ]);
  return shifted(content, 0, 0.42 * (height - content.height));
}

/** A line of the contents. */
export interface ContentsLine {
  readonly title: string;
  readonly isNested?: boolean;
  /** Small print after the title. */
  readonly detail?: string;
  /** Asked for only once the length of the contents itself is known. */
  page(): number;
}

const INDENT = 14;
const DETAIL_AT = 84;
const GAP = 5;

/** A title, dots and a page number. Title and number both lead to the page. */
export function contentsBlock(entry: ContentsLine, width: number, measure: Measure): Block {
  const { title, isNested, detail = "" } = entry;
  const style = { size: isNested ? 10.5 : 12, bold: !isNested, fill: INK };
  const small = { size: 8.5, fill: MUTED_INK };
  const left = isNested ? INDENT : 0, y = isNested ? 14 : 24;
  const end = detail ? DETAIL_AT + measure(detail, small) : left + measure(title, style);
  return {
    height: y + 4,
    draw() {
      const link = entry.page();
      const dots = line(width - measure(`${link}`, style) - GAP, y - 0.5, end + GAP, y - 0.5);
      return [
        { ...text(title, left, y, style), link },
        text(detail, DETAIL_AT, y, small),
        inked(dots, { stroke: MUTED_INK, width: 0.9, cap: "round", dash: [0.05, 3.5] }),
        { ...text(`${link}`, width, y, { ...style, anchor: "end" }), link },
      ];
    },
  };
}
