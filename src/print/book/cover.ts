// The cover of a paperback, to Amazon KDP's rules: back, spine and front on one page.

import { drawingOf } from "../../kinds/lists/drawings.ts";
import {
  type Block,
  centred,
  overlay,
  type Panel,
  row,
  shifted,
  stack,
} from "../../toolkit/graphics/blocks.ts";
import type { Palette } from "../../toolkit/graphics/palette.ts";
import { paragraph, type Setting } from "../../toolkit/graphics/paragraph.ts";
import { circle, rectangle, roundedRectangle } from "../../toolkit/graphics/paths.ts";
import {
  CAP_HEIGHT,
  type Extent,
  group,
  INCH,
  inked,
  type Page,
  type Shape,
  text,
} from "../../toolkit/graphics/shapes.ts";
import type { Message } from "../../toolkit/i18n/messages.ts";
import {
  ACCENT,
  bestCrop,
  paletteFor,
  samplePanel,
  samplesOf,
  slantedPoster,
  type Stage,
  TILT,
  turned,
  WHITE,
} from "../artwork.ts";
import { gradeLabel } from "../cards.ts";
import type { Job } from "../job.ts";
import { MESSAGES } from "../messages.ts";
import { summaryOf } from "./front_pages.ts";

/** What a cover needs beyond the job. Each text is as it will be printed. */
export interface Cover {
  readonly subtitle?: string;
  readonly author?: string;
  /** Paragraphs. */
  readonly backText?: readonly string[];
  readonly pageCount: number;
  /** In points. */
  readonly spine: number;
}

const BLEED = 0.125 * INCH;
/** Text keeps this far inside the trim, which is twice what the printer asks. */
const SAFE = 0.25 * INCH;
const BARCODE = { width: 2 * INCH, height: 1.2 * INCH, margin: 0.25 * INCH };
const LEAST_PAGES_FOR_SPINE_TEXT = 80;
const CLEAR_OF_FOLD = 0.0625 * INCH;
const LEAST_TYPE = 7;
/** The most cells a side that still read on a card. */
const SMALL_BOARD = 10;

/** What all the parts of a cover are drawn with. */
interface Design extends Cover {
  readonly job: Job;
  readonly palette: Palette;
  /** A point on a 6 x 9 in cover, scaled to this one. */
  readonly unit: number;
  readonly margin: number;
}

/** Balanced lines, as large as fit in a height, up to the size of the setting. */
function displayLines(
  content: string,
  what: string,
  setting: Setting,
  height: number,
  job: Job,
): Block & { readonly size: number } {
  const { leading = 1.2 } = setting;
  const leastSize = Math.min(setting.size, Math.max(LEAST_TYPE + 2, setting.size / 6));
  const tries = Array.from({ length: 6 }, (_, i) => {
    const size = Math.max(leastSize, Math.min(setting.size, height / (i + 1) / leading));
    const mostLines = Math.max(1, Math.min(i + 1, Math.floor(height / (size * leading) + 1e-6)));
    const fitted = { ...setting, size, leading, leastSize, mostLines, isBalanced: true };
    const lines = paragraph(content, fitted, job.measure);
    return { lines, size: lines.height / Math.max(1, lines.lines.length) / leading };
  });
  // Another line must earn its place.
  const merit = ({ lines: { isCut, lines }, size }: typeof tries[number]): number =>
    isCut ? lines.length / 100 : size * 0.88 ** lines.length;
  const { lines, size } = tries.reduce((best, next) => merit(next) > merit(best) ? next : best);
  const warning = `The ${what} is too long for the cover, so it is cut short`;
  return { ...job.warnings.ifCut(lines, warning), size };
}

/** The number of puzzles on a disc. */
function roundel(diameter: number, { job, palette }: Design): Panel {
  const count = job.entries.length, middle = diameter / 2;
  const line = (content: string, size: number, width: number, heavy: boolean): Block => {
    const setting = { width, size, leastSize: 1, mostLines: 1, leading: 0.95, heavy, bold: true };
    const lines = paragraph(
      content,
      { ...setting, fill: palette.paper, anchor: "middle" },
      job.measure,
    );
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
      inked(circle({ x: middle, y: middle }, 1.09 * middle), { fill: palette.paper }),
      inked(circle({ x: middle, y: middle }, middle), { fill: ACCENT }),
      ...shifted(words, 0, 0.48 * (diameter - words.height)).draw(),
    ],
  };
}

/** Those who need large print look for the words on the front. */
function largePrintLabel({ job, palette, unit }: Design): Block {
  const words = job.speaker.say(MESSAGES.largePrint);
  const style = { size: Math.max(16, 19 * unit), heavy: true, fill: palette.paper };
  const height = 1.6 * style.size, width = job.measure(words, style) + height;
  return {
    height,
    draw: () => [
      inked(roundedRectangle({ x: 0, y: 0, width, height }, height / 2), { fill: WHITE }),
      text(words, height / 2, (height + CAP_HEIGHT * style.size) / 2, style),
    ],
  };
}

/** The author, the title and the subtitle. Neither of the others may outshine a long title. */
function frontWords(design: Design): Block {
  const { job, unit, margin, author = "", subtitle = job.speaker.say(MESSAGES.tagline) } = design;
  const plain = { width: job.paper.width - 2 * margin, fill: WHITE };
  const display = { ...plain, size: 104 * unit, heavy: true, leading: 0.98, fill: ACCENT };
  const title = displayLines(job.title, "title", display, 0.3 * job.paper.height, job);
  const size = Math.min(21 * unit, 0.7 * title.size);
  const blocks = [
    displayLines(author, "author's name", { ...plain, size, bold: true }, 42 * unit, job),
    title,
    displayLines(subtitle, "subtitle", { ...plain, size }, 58 * unit, job),
    ...job.largePrint ? [largePrintLabel(design)] : [],
  ];
  return stack(blocks.filter(({ height }) => height > 0), 9 * unit);
}

/** The words, and under them a board that runs off the edges, a puzzle as printed, and the count. */
function front(design: Design): Shape[] {
  const { job, palette, unit, margin } = design, { width, height } = job.paper;
  // The board's top edge rises this much toward the right, where it must still clear the words.
  const words = frontWords(design), rise = 0.15 * width;
  const top = Math.max(margin + words.height + rise + 12 * unit, 0.45 * height);
  const side = Math.min(126 * unit, 0.55 * (height - top)), diameter = 0.76 * side;
  const card = { x: SAFE + 0.6 * side, y: height - SAFE - 0.58 * side };
  const disc = { x: width - SAFE - 0.62 * diameter, y: height - SAFE - 0.62 * diameter };
  const stage: Stage = {
    corner: { x: 0.09 * width, y: top },
    reach: Math.max(0.97 * width, height - top + rise),
    shows: ({ x, y }, radius) =>
      x + radius < width - BLEED && y + radius < height - BLEED &&
      Math.hypot(x - card.x, y - card.y) > 0.6 * side &&
      Math.hypot(x - disc.x, y - disc.y) > 0.55 * diameter + radius / 2,
  };
  const puzzles = job.entries.map(({ puzzle }) => puzzle), crop = bestCrop(puzzles, stage, palette);
  // The back shows the first small puzzles, so this is the last, and of another kind if it can be.
  const small = puzzles.filter((puzzle) => Math.max(puzzle.width, puzzle.height) <= SMALL_BOARD);
  const sample = small.findLast(({ kind }) => kind !== crop?.puzzle.kind) ?? small.at(-1) ??
    samplesOf(puzzles, 1)[0];
  return [
    ...crop ? [slantedPoster(crop, stage, palette)] : [],
    turned(samplePanel(sample, side, job, palette), card, 6),
    turned(roundel(diameter, design), disc, TILT),
    ...shifted(words, margin, Math.max(margin, (top - rise - words.height) / 2)).draw(),
  ];
}

/** How each sample on the back is turned, as if they had been dropped there. */
const SAMPLE_ANGLES = [-5, 3, -3];

/** A few puzzles side by side, each over its kind and, where that does not tell them apart, its grade. */
function sampleRow(width: number, mostHeight: number, { job, palette, unit }: Design): Panel {
  const puzzles = samplesOf(job.entries.map(({ puzzle }) => puzzle), 3), gap = 8 * unit;
  const size = Math.max(job.leastType, 13 * unit);
  const side = Math.max(1, Math.min((width - 2 * gap) / 3, mostHeight - 3.6 * size));
  const setting = { width: side, size, leastSize: LEAST_TYPE, mostLines: 1, leading: 1.2 };
  const label = (words: Message, style: Pick<Setting, "bold" | "fill">): Block =>
    paragraph(job.speaker.say(words), { ...setting, ...style, anchor: "middle" }, job.measure);
  const cards = puzzles.map((puzzle, i): Panel => {
    const card = samplePanel(puzzle, side, job, palette), middle = { x: side / 2, y: side / 2 };
    const whole = stack([
      { height: side + size, draw: () => [turned(card, middle, SAMPLE_ANGLES[i])] },
      label(drawingOf(puzzle).name, { bold: true, fill: ACCENT }),
      ...puzzles.some((other) => other !== puzzle && other.kind === puzzle.kind)
        ? [label(gradeLabel(puzzle), { fill: WHITE })]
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
  { job, unit }: Design,
): Block | undefined {
  const { width, height } = room;
  for (
    let size = Math.max(job.leastType, 11, 16.5 * unit);;
    size = Math.max(leastSize, 0.96 * size)
  ) {
    const setting = { width, size, leading: 1.36, fill: WHITE };
    const blocks = paragraphs.map((part) => {
      const lines = paragraph(part, setting, job.measure),
        endsInOneWord = lines.lastWidth < 5 * size;
      return endsInOneWord ? paragraph(part, { ...setting, isBalanced: true }, job.measure) : lines;
    });
    const whole = stack(blocks, 0.6 * size);
    if (whole.height <= height) return whole;
    if (size <= leastSize) return undefined;
  }
}

/** The back text and some puzzles. The puzzles give way before the text gets small. */
function backMatter(room: Extent, design: Design): Block {
  const { job, unit, backText = [job.speaker.say(MESSAGES.backText)] } = design,
    { width, height } = room;
  const samples = sampleRow(width, 0.55 * height, design), free = height - samples.height;
  const words = blurb(
    backText,
    { width, height: free - 20 * unit },
    Math.max(job.leastType, 10),
    design,
  );
  if (words) return stack([words, centred(samples, width)], 0.6 * (free - words.height));
  const setting = { width, size: LEAST_TYPE, leading: 1.3, fill: WHITE };
  const mostLines = Math.max(1, Math.floor(height / (setting.leading * LEAST_TYPE)));
  return blurb(backText, room, LEAST_TYPE, design) ?? job.warnings.ifCut(
    paragraph(backText.join("\n"), { ...setting, mostLines }, job.measure),
    "The back text is too long for the cover, so it is cut short",
  );
}

/** The title and the back matter, and at the foot the facts and a clear box for the barcode. */
function back(design: Design): Shape[] {
  const { job, unit, margin } = design, { speaker, paper } = job, gap = 12 * unit;
  const left = paper.width - BARCODE.margin - BARCODE.width;
  const top = paper.height - BARCODE.margin - BARCODE.height, width = paper.width - 2 * margin;
  const display = { width, size: 32 * unit, heavy: true, leading: 1.05, fill: ACCENT };
  const title = displayLines(job.title, "title", display, 72 * unit, job);
  const room = { width, height: top - BARCODE.margin - margin - title.height - gap };

  const facts = `${summaryOf(job)}\n${speaker.say(MESSAGES.withAnswers)}`;
  const plain = {
    width: left - margin - gap,
    size: Math.max(job.leastType, 14 * unit),
    fill: WHITE,
  };
  const summary = displayLines(facts, "summary", { ...plain, bold: true }, BARCODE.height, job);
  // A little larger than the printer's own box, which then needs no exact aim.
  const clear = { x: left - 2, y: top - 2, width: BARCODE.width + 4, height: BARCODE.height + 4 };
  return [
    ...shifted(stack([title, backMatter(room, design)], gap), margin, margin).draw(),
    ...shifted(summary, margin, top + (BARCODE.height - summary.height) / 2).draw(),
    inked(rectangle(clear), { fill: WHITE }),
  ];
}

/** The height of a line of type with the room that its font keeps above and below, over its size. */
const LINE_BOX = 1.5;

/** The title and the author, reading downward from the middle of the spine's head. */
function spineText({ job, author = "", spine, pageCount, margin, unit }: Design): Shape[] {
  if (pageCount < LEAST_PAGES_FOR_SPINE_TEXT) return [];
  const room = spine - 2 * CLEAR_OF_FOLD, length = job.paper.height - 2 * margin;
  // Plain capitals have no tails or accents, and so can be larger on a thin spine.
  const isInCapitals = room < 10 * LINE_BOX && /^[a-pr-z\d .&!?:-]*$/i.test(job.title + author);
  const [title, name] = [job.title, author].map((words) =>
    isInCapitals ? words.toUpperCase() : words
  );
  const [above, below] = isInCapitals ? [CAP_HEIGHT + 0.04, 0.04] : [0.9, 0.24];
  const least = Math.min(LEAST_TYPE, room / (above + below));
  const largest = Math.max(least, Math.min(30 * unit, room / LINE_BOX));

  const face = { size: 1, heavy: true }, titleLength = job.measure(title, face);
  const together = length / (titleLength + 2 + job.measure(name, face));
  // The author gives way to a long title.
  const hasName = name !== "" && together >= least;
  const size = Math.max(least, Math.min(largest, hasName ? together : length / titleLength));
  const setting = { width: length, size, leading: 1, mostLines: 1 };
  const lines = overlay([
    job.warnings.ifCut(
      paragraph(title, { ...setting, heavy: true, fill: ACCENT }, job.measure),
      "The title is too long for the spine, so it is cut short",
    ),
    paragraph(
      hasName ? name : "",
      { ...setting, bold: true, fill: WHITE, anchor: "end" },
      job.measure,
    ),
  ]);
  const across = size * (above - below - 1 - CAP_HEIGHT) / 2;
  return [{ ...group(shifted(lines, margin, across).draw(), { x: 0, y: 0 }), angle: 90 }];
}

/** The whole cover, with its bleed. One colour runs over both folds, so neither needs to be exact. */
export function coverPage(cover: Cover, job: Job): Page {
  const { paper, title } = job, palette = paletteFor(title);
  const unit = Math.min(paper.width / (6 * INCH), 1.25 * paper.height / (9 * INCH));
  const design = { ...cover, job, palette, unit, margin: Math.max(1.4 * SAFE, 36 * unit) };
  const width = 2 * (paper.width + BLEED) + cover.spine, height = paper.height + 2 * BLEED;
  const at = (x: number) => ({ x: BLEED + x, y: BLEED });
  return {
    width,
    height,
    title,
    draw: () => [
      inked(rectangle({ x: 0, y: 0, width, height }), { fill: palette.paper }),
      group(front(design), at(paper.width + cover.spine)),
      group(spineText(design), at(paper.width + cover.spine / 2)),
      group(back(design), at(0)),
    ],
  };
}
