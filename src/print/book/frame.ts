import {
  type Block,
  type Flowing,
  overlay,
  pour,
  rule,
  shifted,
  space,
  stack,
} from "../../toolkit/graphics/blocks.ts";
import { INK, MUTED_INK } from "../../toolkit/graphics/palette.ts";
import { paragraph, type Setting, type Span } from "../../toolkit/graphics/paragraph.ts";
import {
  type Bookmark,
  type Extent,
  INCH,
  LEAST_LINE,
  MM,
  type Page,
} from "../../toolkit/graphics/shapes.ts";
import { titleLines } from "../headings.ts";
import type { Job } from "../job.ts";
import { MESSAGES } from "../messages.ts";
import { isRightHand, leastGutter, type Printer, PRINTERS } from "./printers.ts";

/** A page of a book, before it has a number. */
export interface Folio {
  readonly body: Block;
  /** What stands at the head of the page, left and right. */
  readonly head?: readonly [string, string];
  /** Whether it has no foot either, as the first pages have not. */
  readonly isUnnumbered?: boolean;
  /** The pages that hold the answers to its puzzles, once all pages are laid out. */
  readonly answerPages?: () => readonly [number, number];
  /** The page on which their hints start. */
  readonly hintPage?: () => number;
  readonly bookmarks?: readonly Bookmark[];
}

/** The colours of a book's own headings and panels. */
export interface BookColours {
  readonly accent: string;
  readonly tint: string;
}

export function coloursOf({ ink }: Job): BookColours {
  return ink === "black"
    ? { accent: INK, tint: "#e3e3e3" }
    : { accent: "#14467f", tint: "#dce7f4" };
}

/** The grey of lines that only guide the eye or the pencil. */
export const FAINT_RULE = "#a6a6a6";

/** A pencil needs more room beside the spine than a reader does. */
const PENCIL_ROOM = 0.2 * INCH;
/** But with a wider margin than this fewer boards share a page, and a thick book grows thicker still. */
const WIDEST_FOR_PENCIL = 0.95 * INCH;
const OUTER_MARGIN = 0.45 * INCH;
/** Lines and letters reach a little beyond their boxes. */
const OVERHANG = 0.03 * INCH;

/** The margin beside the spine, and that at the other three edges. */
export interface Margins {
  readonly inner: number;
  readonly outer: number;
}

/** Margins that suit a pencil in a book of so many pages, or wider ones if the printer asks. */
export function marginsFor(pageCount: number, printer: Printer): Margins {
  const comfortable = Math.min(
    leastGutter(pageCount, PRINTERS.kdp) + PENCIL_ROOM,
    WIDEST_FOR_PENCIL,
  );
  return {
    inner: Math.max(comfortable, leastGutter(pageCount, printer) + OVERHANG),
    outer: Math.max(OUTER_MARGIN, printer.margin * INCH + OVERHANG),
  };
}

/** The height of a page's head, and of its foot. */
function bandHeight({ type }: Job): number {
  return 1.3 * type.note + 13;
}

/** The room between a page's head and foot. */
export function bodyRoom(paper: Extent, { inner, outer }: Margins, job: Job): Extent {
  return {
    width: paper.width - inner - outer,
    height: paper.height - 2 * outer - 2 * bandHeight(job),
  };
}

/** Two texts at the ends of one line. The second is left out if both do not fit. */
function ends(
  first: Span,
  second: Span,
  setting: Setting,
  link: Setting["link"],
  { measure }: Job,
): Block {
  const widthOf = (span: Span): number => measure(span.text, { ...setting, ...span });
  const line = { ...setting, mostLines: 1 };
  const anchor = setting.anchor === "end" ? "start" : "end";
  const fitBoth = widthOf(first) + 1.5 * setting.size + widthOf(second) <= setting.width;
  return overlay([
    paragraph([first], line, measure),
    ...fitBoth ? [paragraph([second], { ...line, anchor, fill: MUTED_INK, link }, measure)] : [],
  ]);
}

function head([left, right]: readonly [string, string], width: number, job: Job): Block {
  const setting = { width, size: job.type.note, fill: coloursOf(job).accent };
  const words = ends({ text: left, bold: true }, { text: right }, setting, undefined, job);
  return stack([words, rule(width, LEAST_LINE, FAINT_RULE)], 1.5);
}

/** The page's number at the outer edge, and at the inner one its answers' page or else the title. */
function foot({ answerPages, hintPage }: Folio, number: number, width: number, job: Job): Block {
  const [first, last] = answerPages?.() ?? [];
  const text = first === undefined
    ? job.title
    : job.speaker.say(first === last ? MESSAGES.answersOnPage : MESSAGES.answersOnPages, {
      first,
      last: last!,
    });
  const anchor = isRightHand(number) ? "end" : "start";
  const setting = { width, size: job.type.note, fill: INK, anchor } as const;
  const link = first === undefined ? undefined : () => first;
  const hints = hintPage && job.speaker.say(MESSAGES.hintsOnPage, { page: hintPage() });
  const both = hints ? `${hints}  ·  ${text}` : text;
  // Where there is room for only one, it is the answers.
  const fitsBoth = job.measure(both, setting) + 4 * setting.size <= width;
  return ends(
    { text: `${number}`, bold: true },
    { text: fitsBoth ? both : text },
    setting,
    link,
    job,
  );
}

/** Gives a folio its number, and the margins of its side of the spread. */
export function boundPage(folio: Folio, number: number, margins: Margins, job: Job): Page {
  const { width, height } = bodyRoom(job.paper, margins, job);
  const band = bandHeight(job);
  return {
    width: job.paper.width,
    height: job.paper.height,
    title: job.speaker.say(MESSAGES.bookPageName, { title: job.title, page: number }),
    bookmarks: folio.bookmarks,
    draw() {
      const bottom = folio.isUnnumbered ? space(0) : foot(folio, number, width, job);
      const content = overlay([
        folio.head ? head(folio.head, width, job) : space(0),
        shifted(folio.body, 0, band),
        shifted(bottom, 0, height + 2 * band - bottom.height),
      ]);
      return shifted(content, isRightHand(number) ? margins.inner : margins.outer, margins.outer)
        .draw();
    },
  };
}

/** The heading with which a chapter of text opens. A line `over` it stands where a page's head would. */
export function chapterHeading(title: string, width: number, job: Job, over: string = ""): Flowing {
  const { type, measure } = job;
  const { accent } = coloursOf(job);
  const style = { width, size: type.body, bold: true, fill: MUTED_INK, mostLines: 1 };
  const block = stack([
    paragraph(over, style, measure),
    titleLines(title, { width, size: type.title, fill: accent, mostLines: 3 }, job),
    space(0.5 * type.body),
    rule(3.5 * type.body, 3, accent),
    space(0.5 * type.body),
  ]);
  return { ...shifted(block, 0, over ? -bandHeight(job) : 0), staysWithNext: true };
}

/** Running matter as pages, of which all but the first have a head. */
export function textFolios(blocks: readonly Flowing[], head: Folio["head"], room: Extent): Folio[] {
  return pour(blocks, room.height).map((body, i) => i === 0 ? { body } : { body, head });
}

/** Of some ways to set one text, the first that takes the fewest pages. */
export function shortestOf(settings: readonly Folio[][]): Folio[] {
  return settings.reduce((best, folios) => folios.length < best.length ? folios : best);
}

/** Ruled lines to work on, for room that would otherwise be blank. */
export function notesBlock({ width, height }: Extent, job: Job): Block {
  const style = { width, size: job.type.note, bold: true, fill: MUTED_INK };
  const label = paragraph(job.speaker.say(MESSAGES.notes), style, job.measure);
  const pitch = Math.max(8 * MM, 2 * job.type.note);
  const lines = Array.from(
    { length: (height - label.height - 1) / pitch },
    (_, i) => shifted(rule(width, LEAST_LINE, FAINT_RULE), 0, label.height + (i + 1) * pitch),
  );
  return overlay([label, ...lines]);
}

/** A page's body with such lines under it, if at least a `share` of the page is free. */
export function notesUnder(body: Block, share: number, room: Extent, job: Job): Block | undefined {
  const gap = 2 * job.type.body;
  const height = room.height - body.height - gap;
  if (height < share * room.height) return undefined;
  return stack([body, notesBlock({ width: room.width, height }, job)], gap);
}

/** Pages of text, with such lines on the last if it would be half blank. */
export function endingInNotes<F extends Folio>(folios: readonly F[], room: Extent, job: Job): F[] {
  const last = folios.at(-1)!;
  return folios.with(-1, { ...last, body: notesUnder(last.body, 0.45, room, job) ?? last.body });
}
