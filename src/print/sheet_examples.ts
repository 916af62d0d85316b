// The worked examples that open a pupil's sheet: a book's lessons, in short.

import { type Flowing, row, stack } from "../toolkit/graphics/blocks.ts";
import type { LessonStep } from "../toolkit/graphics/drawing.ts";
import { leastWidthOf } from "../toolkit/graphics/figure.ts";
import { INK } from "../toolkit/graphics/palette.ts";
import { paragraph } from "../toolkit/graphics/paragraph.ts";
import { MM } from "../toolkit/graphics/shapes.ts";
import { numberedSteps, stepBlocks } from "./book/lessons.ts";
import { noteOn } from "./headings.ts";
import { byLesson, type Job, lessonFor, viewOf } from "./job.ts";
import { MESSAGES } from "./messages.ts";

const BOARD_SIDE = 37 * MM;
/** Steps stand in two columns where each leaves this many times its type for the words. */
const LEAST_WORDS = 13;

function stepRows(steps: readonly LessonStep[], width: number, job: Job): Flowing[] {
  const size = job.type.body;
  const gap = 2 * size;
  const least = leastWidthOf(steps.map(({ figure }) => figure), job);
  const side = Math.min(width, Math.max(BOARD_SIDE, least));
  const half = (width - gap) / 2;
  const blocksAt = (width: number): Flowing[][] =>
    numberedSteps(steps, job).map((step) =>
      stepBlocks(step, side, { width, size, fill: INK }, job)
    );
  if (half - side < LEAST_WORDS * size) return blocksAt(width).flat();
  const panels = blocksAt(half).map((blocks) => ({ ...stack(blocks), width: half }));
  return panels.flatMap((_, i) => i % 2 ? [] : { ...row(panels.slice(i, i + 2), gap), gap: size });
}

/** An example, step by step, of each kind that the job has. None is one of its puzzles. */
export function exampleBlocks(width: number, job: Job): Flowing[] {
  const { speaker, type } = job;
  return byLesson(job).flatMap(([name, own]) => {
    const steps = lessonFor(own, job)?.example;
    if (!steps) return [];
    const words = `${name}  ·  ${speaker.say(MESSAGES.workedExample)}`;
    const style = { width, size: type.heading, heavy: true, fill: INK };
    const heading = paragraph(words, style, job.measure);
    const notes = noteOn([viewOf(own[0], "question", job)], job);
    const rules = paragraph(notes, { width, size: type.body, fill: INK }, job.measure);
    return [
      { ...heading, gap: 2 * type.body, staysWithNext: true },
      { ...rules, gap: 2, staysWithNext: true },
      ...stepRows(steps, width, job),
    ];
  });
}
