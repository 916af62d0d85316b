// The back of a cover, which is the same for every style but for its colours.

import { drawingOf } from "../../../kinds/lists/drawings.ts";
import {
  type Block,
  centred,
  type Panel,
  row,
  shifted,
  stack,
} from "../../../toolkit/graphics/blocks.ts";
import { paragraph, type Setting } from "../../../toolkit/graphics/paragraph.ts";
import { rectangle } from "../../../toolkit/graphics/paths.ts";
import {
  type Extent,
  INCH,
  inked,
  LEAST_TYPE,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import { samplePanel, samplesOf, turned, WHITE } from "../../artwork.ts";
import { gradeText } from "../../cards.ts";
import { MESSAGES } from "../../messages.ts";
import { seriesLine, summaryOf } from "../front_pages.ts";
import { type Design, displayLines } from "./design.ts";

const CLEAR_OF_BARCODE = 0.25 * INCH;
/** With less room than this beside the barcode, only the number of puzzles stands there. */
const NARROWEST_FACTS = 1.5 * INCH;

/** How each sample on the back is turned, as if they had been dropped there. */
const SAMPLE_ANGLES = [-5, 3, -3];

/** A few puzzles side by side, each over its kind and, where that does not tell them apart, its grade. */
function sampleRow(width: number, mostHeight: number, design: Design): Panel {
  const { job, unit, ground } = design;
  const puzzles = samplesOf(job.entries.map(({ puzzle }) => puzzle), 3);
  const gap = 8 * unit;
  const size = Math.max(job.leastType, 13 * unit);
  const side = Math.max(1, Math.min((width - 2 * gap) / 3, mostHeight - 3.6 * size));
  const setting = { width: side, size, leastSize: LEAST_TYPE, mostLines: 1, leading: 1.2 };
  const label = (words: string, style: Pick<Setting, "bold" | "fill">): Block =>
    paragraph(words, { ...setting, ...style, anchor: "middle" }, job.measure);
  const cards = puzzles.map((puzzle, i): Panel => {
    const card = samplePanel(puzzle, side, job, ground);
    const entry = job.entries.find((entry) => entry.puzzle === puzzle)!;
    const middle = { x: side / 2, y: side / 2 };
    const whole = stack([
      { height: side + size, draw: () => [turned(card, middle, SAMPLE_ANGLES[i])] },
      label(job.speaker.say(drawingOf(puzzle).name), { bold: true, fill: design.accent }),
      ...puzzles.some((other) => other !== puzzle && other.kind === puzzle.kind)
        ? [label(gradeText(entry, job), { fill: design.text })]
        : [],
    ]);
    return { ...whole, width: side };
  });
  return row(cards, gap);
}

/** The back text as large as fits a room, if it fits at the least size. */
function blurb(
  paragraphs: readonly string[],
  room: Extent,
  leastSize: number,
  { job, unit, text: fill }: Design,
): Block | undefined {
  const { width, height } = room;
  for (
    let size = Math.max(job.leastType, 11, 16.5 * unit);;
    size = Math.max(leastSize, 0.96 * size)
  ) {
    const setting = { width, size, leading: 1.36, fill };
    const blocks = paragraphs.map((part) => {
      const lines = paragraph(part, setting, job.measure);
      const endsInOneWord = lines.lastWidth < 5 * size;
      return endsInOneWord ? paragraph(part, { ...setting, isBalanced: true }, job.measure) : lines;
    });
    const whole = stack(blocks, 0.6 * size);
    if (whole.height <= height) return whole;
    if (size <= leastSize) return undefined;
  }
}

/** The back text and some puzzles. The puzzles give way before the text gets small. */
function backMatter(room: Extent, design: Design): Block {
  const { job, unit, backText = [job.speaker.say(MESSAGES.backText)] } = design;
  const { width, height } = room;
  const samples = sampleRow(width, 0.55 * height, design);
  const free = height - samples.height;
  const words = blurb(
    backText,
    { width, height: free - 20 * unit },
    Math.max(job.leastType, 10),
    design,
  );
  if (words) return stack([words, centred(samples, width)], 0.6 * (free - words.height));
  const setting = { width, size: LEAST_TYPE, leading: 1.3, fill: design.text };
  const mostLines = Math.max(1, Math.floor(height / (setting.leading * LEAST_TYPE)));
  return blurb(backText, room, LEAST_TYPE, design) ?? job.warnings.ifCut(
    paragraph(backText.join("\n"), { ...setting, mostLines }, job.measure),
    "The back text is too long for the cover, so it is cut short",
  );
}

/** The title and the back matter, and at the foot the facts and a clear box for the barcode. */
export function back(design: Design): Shape[] {
  const { job, unit, margin, safe, printer } = design;
  const { speaker, paper } = job;
  const gap = 12 * unit;
  const size = { width: printer.barcode.width * INCH, height: printer.barcode.height * INCH };
  const barcode = {
    ...size,
    x: paper.width - safe - size.width,
    y: paper.height - safe - size.height,
  };
  const width = paper.width - 2 * margin;
  const display = { width, size: 32 * unit, heavy: true, leading: 1.05, fill: design.accent };
  const title = displayLines(job.title, "title", display, 72 * unit, job);
  const room = { width, height: barcode.y - CLEAR_OF_BARCODE - margin - title.height - gap };

  const plain = {
    width: barcode.x - margin - gap,
    size: Math.max(job.leastType, 14 * unit),
    bold: true,
    fill: design.text,
  };
  const facts = plain.width < NARROWEST_FACTS
    ? [speaker.say(MESSAGES.puzzleCount, { count: job.entries.length })]
    : [
      seriesLine(design, job),
      summaryOf(job),
      speaker.say(job.hints ? MESSAGES.withHints : MESSAGES.withAnswers),
    ];
  const summary = displayLines(facts.join("\n").trim(), "summary", plain, barcode.height, job);
  return [
    ...shifted(stack([title, backMatter(room, design)], gap), margin, margin).draw(),
    ...shifted(summary, margin, barcode.y + (barcode.height - summary.height) / 2).draw(),
    inked(rectangle(barcode), { fill: WHITE }),
  ];
}
