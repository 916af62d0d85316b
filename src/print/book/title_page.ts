import { DIFFICULTIES } from "../../core/puzzle.ts";
import { counted, listed } from "../../core/words.ts";
import { figurePanel } from "../../shapes/figure.ts";
import { type Block, overlay, shifted, space, stack } from "../../shapes/blocks.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import { INK, MUTED_INK } from "../../shapes/palette.ts";
import type { Extent } from "../../shapes/shapes.ts";
import { rule, titleLines } from "../sheets/furniture.ts";
import type { Job } from "../sheets/job.ts";
import { VIEWS } from "../sheets/views.ts";
import { LESSONS } from "./lessons.ts";

function gradeRange({ entries }: Job): string {
  const grades = DIFFICULTIES.filter((grade) =>
    entries.some(({ puzzle }) => puzzle.analysis?.difficulty === grade)
  );
  return grades.length > 1 ? `from ${grades[0]} to ${grades.at(-1)}` : "";
}

/** A solved example of each kind in the book, side by side. None gives a puzzle away. */
function emblems({ entries, style }: Job, { width, height }: Extent): Block {
  const kinds = [...new Set(entries.map(({ puzzle }) => puzzle.kind))];
  const gap = 0.06 * width;
  const side = Math.min(0.3 * height, (kinds.length === 1 ? 0.55 : 0.4) * width);
  const left = (width - kinds.length * (side + gap) + gap) / 2;
  return overlay(kinds.map((kind, i) => {
    const figure = LESSONS[kind].emblem(style);
    return shifted(
      figurePanel(figure, side / figurePanel(figure, 1).width),
      left + i * (side + gap),
    );
  }));
}

/** The title, what the book holds, and a picture. */
export function titlePage(job: Job, area: Extent): Block {
  const { width, height } = area, { entries, solutions, measure } = job;
  const unit = Math.min(width / 360, height / 580);
  const centred = { width, anchor: "middle" } as const;
  const kinds = listed([...new Set(entries.map(({ puzzle }) => VIEWS[puzzle.kind].name))], "and");
  const extras = [gradeRange(job), solutions === "none" ? "" : "with answers"].filter(Boolean);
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
    line(counted(entries.length, `${kinds} puzzle`), 14, INK),
    line(extras.join(", "), 11, MUTED_INK),
    space(48 * unit),
    emblems(job, area),
  ]);
  return shifted(content, 0, 0.42 * (height - content.height));
}
