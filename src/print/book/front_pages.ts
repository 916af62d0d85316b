import { DIFFICULTIES } from "../../core/puzzle.ts";
import { tilingOf } from "../../grid/tiling.ts";
import { drawingOf } from "../../kinds/lists/drawings.ts";
import {
  type Block,
  centred,
  type Flowing,
  type Panel,
  pour,
  row,
  rule,
  shifted,
  space,
  stack,
} from "../../toolkit/graphics/blocks.ts";
import { type Figure, fittedPanel } from "../../toolkit/graphics/figure.ts";
import { INK, MUTED_INK } from "../../toolkit/graphics/palette.ts";
import { flowing, paragraph, type Setting, type Span } from "../../toolkit/graphics/paragraph.ts";
import { discs } from "../../toolkit/graphics/paths.ts";
import { CAP_HEIGHT, type Extent, group, type Shape, text } from "../../toolkit/graphics/shapes.ts";
import { titleLines } from "../headings.ts";
import { type Entry, grouped, type Job } from "../job.ts";
import { MESSAGES } from "../messages.ts";
import { chapterHeading, coloursOf, type Folio, shortestOf, textFolios } from "./frame.ts";

/** What a book says of itself. Each text is as it will be printed. */
export interface Imprint {
  readonly subtitle?: string;
  readonly author?: string;
  readonly series?: string;
  readonly volume?: string;
  /** Paragraphs that take the place of the usual notice. */
  readonly copyright?: readonly string[];
  readonly isbn?: string;
}

/** The series and the volume as one line, which is empty if the book has neither. */
export function seriesLine({ series, volume }: Imprint, { speaker }: Job): string {
  return [series, volume && speaker.say(MESSAGES.volume, { volume })].filter(Boolean).join(" · ");
}

/** How many puzzles there are and how hard, for a book that has no subtitle. */
export function summaryOf({ entries, speaker }: Job): string {
  const grades = DIFFICULTIES.filter((grade) =>
    entries.some(({ puzzle }) => puzzle.analysis?.difficulty === grade)
  );
  const count = entries.length;
  // The publisher's own grades are in no order that is known here.
  if (grades.length < 2 || entries.some(({ label }) => label !== undefined)) {
    return speaker.say(MESSAGES.puzzleCount, { count });
  }
  return speaker.say(MESSAGES.gradedCount, { count, first: grades[0], last: grades.at(-1)! });
}

/** A solved example of each kind. None gives a puzzle away. */
function emblems(entries: readonly Entry[], room: Extent, job: Job): Panel {
  const figures = grouped(entries, ({ puzzle }) => drawingOf(puzzle)).flatMap(
    ([drawing, [{ puzzle, station = job.station }]]) =>
      drawing.emblem?.({ ...job, station }, tilingOf(puzzle)) ?? [],
  );
  return sideBySide(figures, room, job);
}

/** Boards of one size in a row, or none where they would be too small. */
export function sideBySide(figures: readonly Figure[], room: Extent, job: Job): Panel {
  const gap = 0.05 * room.width;
  const side = Math.min(room.height, (room.width + gap) / figures.length - gap);
  // Lettering would outgrow the cells of a smaller picture.
  if (side < Math.max(72, 7 * job.leastType)) return row([], 0);
  const square = { width: side, height: side };
  return row(figures.map((figure) => fittedPanel(figure, square, job)), gap);
}

/** The title and subtitle above, a picture, and the author at the foot. */
export function titlePage(imprint: Imprint, { width, height }: Extent, job: Job): Block {
  const { subtitle, author = "" } = imprint;
  const series = seriesLine(imprint, job);
  const unit = Math.min(width / 360, height / 520);
  const { accent } = coloursOf(job);
  const centre = { width, anchor: "middle" } as const;
  const line = (content: string, size: number, style: Partial<Setting>, what: string): Block => {
    const setting = { ...centre, size: Math.max(job.type.body, size * unit), fill: INK, ...style };
    const fitted = { ...setting, leastSize: job.type.body, mostLines: 4, isBalanced: true };
    const lines = paragraph(content, fitted, job.measure);
    return job.warnings.ifCut(lines, `The ${what} is too long for this paper, so it is cut short`);
  };
  const top = stack([
    ...series ? [line(series, 14, { bold: true, fill: MUTED_INK }, "series")] : [],
    titleLines(job.title, {
      ...centre,
      size: Math.max(job.type.heading, 42 * unit),
      fill: accent,
      mostLines: 3,
    }, job),
    centred(rule(48 * unit, Math.max(1, 3 * unit), accent), width),
    line(subtitle ?? summaryOf(job), 16, { italic: true }, "subtitle"),
  ], 16 * unit);
  const name = line(author, 16, { bold: true }, "author's name");
  const free = height - top.height - name.height;
  const picture = emblems(job.entries, { width: 0.96 * width, height: 0.42 * free }, job);
  const gap = Math.max(0, free - picture.height);
  return stack([
    space(0.27 * gap),
    top,
    space(0.27 * gap),
    centred(picture, width),
    space(0.36 * gap),
    name,
  ]);
}

/** Small print at the foot of the page. A notice too long for one page runs on. */
export function copyrightPages(imprint: Imprint, room: Extent, job: Job): Block[] {
  const { subtitle, author, copyright, isbn } = imprint;
  const { speaker, type } = job;
  const notice = copyright ?? (author ? [speaker.say(MESSAGES.copyright, { author })] : undefined);
  const paragraphs: Span[][] = [
    [
      { text: job.title, bold: true },
      ...[subtitle, seriesLine(imprint, job)].flatMap((line) => line ? { text: `\n${line}` } : []),
    ],
    ...(notice ?? []).map((text) => [{ text }]),
    ...!copyright ? [[{ text: speaker.say(MESSAGES.rightsReserved) }]] : [],
    ...isbn ? [[{ text: speaker.say(MESSAGES.isbn, { isbn }) }]] : [],
  ];
  const setting = { width: Math.min(room.width, 34 * type.note), size: type.note, fill: INK };
  const blocks = paragraphs.flatMap((spans) =>
    flowing(paragraph(spans, setting, job.measure), type.note)
  );
  const pages = pour(blocks, room.height);
  return pages.length > 1 ? pages : [shifted(pages[0], 0, room.height - pages[0].height)];
}

/** A line of the contents. */
export interface ContentsLine {
  readonly title: string;
  readonly isNested?: boolean;
  /** Whether it leads up to the next line, and so is set lightly. */
  readonly isMinor?: boolean;
  /** Small print under the title. */
  readonly detail?: string;
  /** Asked for only once the length of the contents itself is known. */
  page(): number;
}

/** A title, dots and a page number. Title and number both lead to the page. */
function contentsLine(
  { title, isNested, isMinor, detail = "", page }: ContentsLine,
  width: number,
  job: Job,
): Block {
  const { measure, type } = job;
  const size = isMinor || isNested ? Math.max(type.body, 11.5) : Math.max(type.body, 12.5);
  const style = { size, bold: !isMinor && !isNested, fill: INK };
  const indent = isNested ? 1.3 * size : 0;
  const column = width - indent - measure("000", style) - size;
  const words = paragraph(title, { ...style, width: column, mostLines: 3, link: page }, measure);
  const small = paragraph(detail, { width: column, size: type.note, fill: MUTED_INK }, measure);
  const draw = (): Shape[] => {
    const shapes = words.draw();
    const link = page();
    const baseline = words.height - size * (1.3 - CAP_HEIGHT) / 2;
    const from = indent + words.lastWidth + size / 2;
    const to = width - measure(`${link}`, style) - size / 2;
    // Counted from the right, the dots of all lines stand in columns.
    const pitch = 0.4 * size;
    const last = width - Math.ceil((width - to) / pitch) * pitch;
    const dots = Array.from(
      { length: (last - from) / pitch + 1 },
      (_, i) => ({ x: last - i * pitch, y: baseline - 0.5 }),
    );
    return [
      group(shapes, { x: indent, y: 0 }),
      discs(dots, 0.1 * size, MUTED_INK),
      { ...text(`${link}`, width, baseline, { ...style, anchor: "end" }), link },
    ];
  };
  return stack([{ height: words.height, draw }, shifted(small, indent)]);
}

/** Nested lines keep close to the line above them, and minor ones to the line below. */
function belongTogether(line: ContentsLine | undefined, next: ContentsLine | undefined): boolean {
  return Boolean(line?.isMinor || next?.isNested);
}

/** The fewest lines that the last page of the contents may have. */
const LEAST_LAST_LINES = 3;

export function contentsFolios(lines: readonly ContentsLine[], room: Extent, job: Job): Folio[] {
  const title = job.speaker.say(MESSAGES.contents);
  const blocks = lines.map((line, i): Flowing => {
    const isNearEnd = i >= lines.length - LEAST_LAST_LINES;
    const staysWithNext = isNearEnd || line.isMinor || (!line.isNested && lines[i + 1]?.isNested);
    const gap = (belongTogether(lines[i - 1], line) ? 0.25 : 1) * Math.max(job.type.body, 12);
    return { ...contentsLine(line, room.width, job), gap, staysWithNext };
  });
  const heading = chapterHeading(title, room.width, job);
  // A short list is opened out, to sit better on its page, and a long one closes up to save a page.
  const gaps = blocks.reduce((total, { gap = 0 }) => total + gap, 0);
  const ample = (0.9 * room.height - stack([heading, ...blocks]).height) / gaps;
  return shortestOf([Math.max(1, Math.min(1.8, ample)), 0.7, 0.4].map((leading) => {
    const spaced = blocks.map((block) => ({ ...block, gap: leading * (block.gap ?? 0) }));
    return textFolios([heading, ...spaced], [title, ""], room);
  }));
}
