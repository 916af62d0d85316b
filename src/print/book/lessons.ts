import type { Puzzle } from "../../kinds/mod.ts";
import { centred, type Flowing, overlay, shifted, stack } from "../../shapes/blocks.ts";
import type { Drawing, Lesson, LessonStep } from "../../shapes/drawing.ts";
import { extentOf, fittedPanel } from "../../shapes/figure.ts";
import { INK } from "../../shapes/palette.ts";
import { flowing, paragraph, type Setting } from "../../shapes/paragraph.ts";
import type { Extent } from "../../shapes/shapes.ts";
import type { Entry, Job } from "../job.ts";
import { MESSAGES } from "../messages.ts";
import { chapterHeading, coloursOf, type Folio, textFolios } from "./frame.ts";

/** How far a lesson's type and boards may shrink to save a page, largest first. */
const SCALES = [1.2, 1.1, 1, 0.95, 0.9, 0.85];

/** A board, and its words beside it or, where they would be squeezed, above it. */
function stepBlocks(
  { figure, title, words }: LessonStep,
  number: number,
  side: number,
  setting: Setting,
  job: Job,
): Flowing[] {
  const { size } = setting, board = fittedPanel(figure, { width: side, height: 1.3 * side }, job);
  const isBeside = setting.width - side >= 15 * size, indent = isBeside ? side + 1.5 * size : 0;
  const plain = { ...setting, width: setting.width - indent };
  const name = paragraph(`${number}. ${title}`, { ...plain, bold: true }, job.measure);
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
  { rules, example }: Lesson,
  scale: number,
  room: Extent,
  job: Job,
): Flowing[] {
  const { measure, speaker, type } = job, unit = Math.min(room.width / 358, room.height / 534);
  const size = Math.max(type.note, type.body * Math.min(scale, Math.max(1, unit)));
  const setting = { width: room.width, size, fill: INK };
  const cells = Math.max(...example.map(({ figure }) => extentOf(figure).width));
  // Cells stay large enough for their lettering.
  const side = Math.min(
    room.width,
    0.6 * room.height,
    Math.max(88 * unit * scale ** 2, 1.9 * job.leastType * cells),
  );
  const style = { ...setting, size: type.heading, heavy: true, fill: coloursOf(job).accent };
  const heading = paragraph(speaker.say(MESSAGES.workedExample), style, measure);
  return [
    ...rules.flatMap((rule) => flowing(paragraph(rule, setting, measure), 0.55 * size)),
    { ...heading, gap: size, staysWithNext: true },
    ...example.flatMap((step, i) => stepBlocks(step, i + 1, side, setting, job))
      .map((block, i) => i === 0 ? { ...block, gap: size / 2 } : block),
  ];
}

/** The rules of one kind and a worked example, as large as they can be on the fewest pages. */
export function lessonFolios(
  drawing: Drawing<Puzzle>,
  entries: readonly Entry[],
  room: Extent,
  job: Job,
): Folio[] {
  const lesson = drawing.lesson(entries.map(({ puzzle }) => puzzle), job);
  const chapter = job.speaker.say(MESSAGES.howToPlay), name = job.speaker.say(drawing.name);
  const heading = chapterHeading(name, room.width, job, chapter);
  return SCALES
    .map((scale) =>
      textFolios([heading, ...lessonBlocks(lesson, scale, room, job)], [chapter, name], room)
    )
    .reduce((best, folios) => folios.length < best.length ? folios : best);
}
