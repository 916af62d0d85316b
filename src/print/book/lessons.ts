import { teachingOf } from "../../kinds/lists/teachings.ts";
import { centred, type Flowing, overlay, shifted, stack } from "../../toolkit/graphics/blocks.ts";
import type { Lesson, LessonStep } from "../../toolkit/graphics/drawing.ts";
import { type Figure, fittedPanel, leastWidthOf } from "../../toolkit/graphics/figure.ts";
import { INK } from "../../toolkit/graphics/palette.ts";
import { flowing, paragraph, type Setting } from "../../toolkit/graphics/paragraph.ts";
import type { Extent } from "../../toolkit/graphics/shapes.ts";
import type { Message } from "../../toolkit/i18n/messages.ts";
import { LEGEND_CELL, legendRows } from "../headings.ts";
import { type Entry, type Job, kindsIn } from "../job.ts";
import { MESSAGES } from "../messages.ts";
import {
  chapterHeading,
  coloursOf,
  endingInNotes,
  type Folio,
  shortestOf,
  textFolios,
} from "./frame.ts";

/** How far a lesson's type and boards may shrink to save a page, largest first. */
const SCALES = [1.25, 1.15, 1.1, 1.05, 1, 0.975, 0.95, 0.925, 0.9, 0.875, 0.85];

/** A step in the reader's language. */
interface SpokenStep {
  readonly figure: Figure;
  readonly title: string;
  readonly words: string;
}

function spoken({ figure, title, words, values }: LessonStep, { speaker }: Job): SpokenStep {
  return { figure, title: speaker.say(title), words: speaker.say(words, values) };
}

export function numberedSteps(steps: readonly LessonStep[], job: Job): SpokenStep[] {
  return steps.map((step) => spoken(step, job))
    .map((step, i) => ({ ...step, title: `${i + 1}. ${step.title}` }));
}

/** A board, and its words beside it or, where they would be squeezed, above it. */
export function stepBlocks(
  { figure, title, words }: SpokenStep,
  side: number,
  setting: Setting,
  job: Job,
): Flowing[] {
  const { size } = setting;
  const board = fittedPanel(figure, { width: side, height: 1.3 * side }, job);
  const isBeside = setting.width - side >= 12 * size;
  const indent = isBeside ? side + 1.5 * size : 0;
  const plain = { ...setting, width: setting.width - indent };
  const name = paragraph(title, { ...plain, bold: true }, job.measure);
  const caption = paragraph(words, plain, job.measure);
  if (isBeside) {
    return [{ ...overlay([board, shifted(stack([name, caption], 1), indent)]), gap: size }];
  }
  return [
    { ...name, gap: size, staysWithNext: true },
    { ...centred(board, setting.width), gap: size / 2, staysWithNext: true },
    ...flowing(caption, size / 2),
  ];
}

function lessonBlocks(
  { rules, legend, example, variants }: Lesson,
  scale: number,
  room: Extent,
  job: Job,
): Flowing[] {
  const { measure, speaker, type } = job;
  const unit = Math.min(room.width / 358, room.height / 534);
  const size = Math.max(type.note, type.body * Math.min(scale, 1));
  const setting = { width: room.width, size, fill: INK };
  const least = leastWidthOf([...example, ...variants].map(({ figure }) => figure), job);
  const side = Math.min(
    room.width,
    0.6 * room.height,
    Math.max(88 * unit * scale ** 2, least),
  );
  const style = { ...setting, size: type.heading, heavy: true, fill: coloursOf(job).accent };
  const part = (heading: Message, steps: readonly SpokenStep[]): Flowing[] =>
    steps.length === 0 ? [] : [
      { ...paragraph(speaker.say(heading), style, measure), gap: size, staysWithNext: true },
      ...steps.flatMap((step) => stepBlocks(step, side, setting, job))
        .map((block, i) => i === 0 ? { ...block, gap: size / 2 } : block),
    ];
  return [
    ...rules.flatMap((rule) => flowing(paragraph(rule, setting, measure), 0.55 * size)),
    ...legendRows(legend, LEGEND_CELL * size, room.width, job).map((row) => ({
      ...row,
      gap: 0.7 * size,
    })),
    ...part(MESSAGES.workedExample, numberedSteps(example, job)),
    ...part(MESSAGES.variants, variants.map((step) => spoken(step, job))),
  ];
}

/** A lesson under its name and that of its `chapter`, as large as it can be on the fewest pages. */
export function lessonFolios(
  lesson: Lesson,
  name: string,
  chapter: string,
  room: Extent,
  job: Job,
): Folio[] {
  const heading = chapterHeading(name, room.width, job, chapter);
  const settings: Folio[][] = [];
  for (const scale of SCALES) {
    const blocks = [heading, ...lessonBlocks(lesson, scale, room, job)];
    settings.push(textFolios(blocks, [chapter, name], room));
    if (settings.at(-1)!.length === 1) break;
  }
  return endingInNotes(shortestOf(settings), room, job);
}

/** A technique's lesson, with the puzzles' kind, as its page names it. */
export interface Taught {
  readonly title: string;
  readonly kind: string;
  readonly lesson: Lesson;
}

/** For each run of puzzles, the techniques that it is the first to need. */
export function techniquesBefore(runs: readonly (readonly Entry[])[], job: Job): Taught[][] {
  const known = new Set<Message>();
  return runs.map((entries) =>
    entries.flatMap((entry) =>
      teachingOf(entry.puzzle).techniquesFor(entry.puzzle).flatMap(({ title, lesson }) => {
        if (known.has(title)) return [];
        known.add(title);
        const kind = kindsIn([entry], job.speaker);
        return { title: job.speaker.say(title), kind, lesson: lesson(job) };
      })
    )
  );
}
