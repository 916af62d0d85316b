import type { Vetted } from "../puzzles/vet.ts";
import {
  type Block,
  type Flowing,
  type Panel,
  pour,
  row,
  rule,
  shifted,
  space,
  stack,
} from "../toolkit/graphics/blocks.ts";
import { INK, MUTED_INK } from "../toolkit/graphics/palette.ts";
import { paragraph, printable } from "../toolkit/graphics/paragraph.ts";
import type { Typefaces } from "../toolkit/graphics/pdf/typefaces.ts";
import { pdfBytes } from "../toolkit/graphics/pdf/writer.ts";
import { type Extent, LEAST_LINE, MM, type Page, text } from "../toolkit/graphics/shapes.ts";
import type { Measure } from "../toolkit/graphics/widths.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";
import { FAINT_RULE, notesBlock } from "./book/frame.ts";
import { answerCard, type PuzzleCard, puzzleDensity, questionCard } from "./cards.ts";
import { type Job, startJob } from "./job.ts";
import { COLUMN_GAP, paginate } from "./layout.ts";
import { MESSAGES } from "./messages.ts";
import { settlePlanned, type SheetSettings } from "./settings.ts";
import { exampleBlocks } from "./sheet_examples.ts";
import { roomUnder, sheetHeader, sheetPage, sheetWidth } from "./sheets.ts";
import { warnOfSmallCells } from "./small_cells.ts";

// A class set: a sheet for each pupil, and one key to mark them all from.

/** How a class set is made. Texts are as the user typed them. */
export interface WorksheetOptions {
  readonly title?: string;
  readonly subtitle?: string;
  readonly paper?: string;
  readonly perPage?: number;
  readonly largePrint?: boolean;
  /** Whether each sheet opens with a worked example of each of its kinds. */
  readonly example?: boolean;
  /** Whether grades are left off, as they would tell a sheet's level. */
  readonly hidesGrades?: boolean;
}

/** Validated options, with their defaults. */
export interface WorksheetSettings extends SheetSettings {
  readonly subtitle: string;
  readonly example?: boolean;
  readonly hidesGrades?: boolean;
}

/** One pupil's puzzles. Without a name, the sheet has a line for it. */
export interface Worksheet {
  readonly name?: string;
  readonly puzzles: readonly Vetted[];
}

/** The files of a class set. */
export interface ClassSet {
  readonly worksheets: Uint8Array;
  readonly key: Uint8Array;
  /** How many pages each sheet takes at most. With more than one, they are to be printed on both sides. */
  readonly pagesPerSheet: number;
  readonly warnings: string[];
}

/** A sheet with its number, and a job that holds only its puzzles. */
interface Copy {
  readonly number: number;
  readonly name: string;
  readonly job: Job;
}

export function settleWorksheets(options: WorksheetOptions, speaker: Speaker): WorksheetSettings {
  const { title, subtitle = "", paper, perPage, largePrint, example, hidesGrades } = options;
  return {
    // Class sets go through a photocopier.
    ...settlePlanned({ title, paper, perPage, largePrint, ink: "black" }, speaker),
    subtitle: printable(subtitle),
    example,
    hidesGrades,
  };
}

function cardsOf({ job }: Copy, card: typeof questionCard): PuzzleCard[] {
  return job.entries.map((entry, i) => card({ ...entry, number: i + 1 }, job));
}

/** A label, and beside it a line with any value on it. A long value shrinks, and then takes more lines. */
function field(label: string, value: string, width: number, { measure, type }: Job): Panel {
  const style = { size: type.body, fill: MUTED_INK };
  const indent = measure(label, style) + type.small;
  const setting = { width: width - indent, size: 1.1 * type.heading, bold: true, fill: INK };
  const line = paragraph(value, { ...setting, leastSize: type.body, mostLines: 1 }, measure);
  const words = line.isCut ? paragraph(value, { ...setting, size: type.body }, measure) : line;
  const height = Math.max(words.height + type.small, 2.2 * type.heading);
  return {
    width,
    height,
    draw: () => [
      text(label, 0, height - 0.45 * type.body, style),
      ...shifted(words, indent, height - words.height).draw(),
      ...shifted(rule(setting.width, LEAST_LINE), indent, height).draw(),
    ],
  };
}

function nameAndDate({ name, job }: Copy): Block {
  const { speaker, type } = job;
  const width = sheetWidth(job.paper) - 2 * type.body;
  const named = field(speaker.say(MESSAGES.pupilName), name, 0.66 * width, job);
  const dated = field(speaker.say(MESSAGES.date), "", 0.34 * width, job);
  const level = { ...shifted(dated, 0, named.height - dated.height), width: dated.width };
  return stack([row([named, level], 2 * type.body), space(0.6 * type.body)]);
}

export function sheetLabel(number: number, speaker: Speaker): string {
  return speaker.say(MESSAGES.worksheet, { number });
}

/** What is on each page of one sheet, and on the back of its last leaf should that be spare. */
function layOut(
  copy: Copy,
  { subtitle, example }: WorksheetSettings,
): { bodies: Block[]; spare(): Block } {
  const { job } = copy;
  const { paper } = job;
  const cards = cardsOf(copy, questionCard);
  const headerOn = (paper: Extent) => sheetHeader(paper, job, subtitle, nameAndDate(copy));
  const header = headerOn(paper);
  const roomFor = roomUnder(header, paper, job);
  const leaves = paginate(cards, roomFor, puzzleDensity(job));
  warnOfSmallCells(leaves, (other) => roomUnder(headerOn(other), other, job), job);
  const room = roomFor([]);
  const examples = example ? pour(exampleBlocks(room.width, job), room.height) : [];
  return {
    bodies: [
      ...examples.map((body) => stack([header([]), body])),
      ...leaves.map((leaf) => stack([header(leaf.cards), leaf.body])),
    ],
    spare: () => stack([header([]), notesBlock(room, job)]),
  };
}

/** Once any sheet has a second page, each starts on a new leaf, so no leaf has two pupils' work. */
function sheetPages(copies: readonly Copy[], settings: WorksheetSettings): Page[][] {
  const sheets = copies.map((copy) => layOut(copy, settings));
  const isTwoSided = sheets.some(({ bodies }) => bodies.length > 1);
  return sheets.map(({ bodies, spare }, i) => {
    const { job } = copies[i];
    const label = sheetLabel(copies[i].number, job.speaker);
    const all = isTwoSided && bodies.length % 2 === 1 ? [...bodies, spare()] : bodies;
    return all.map((body, page) => {
      const place = job.speaker.say(MESSAGES.pageOf, { page: page + 1, count: all.length });
      const foot = isTwoSided ? `${label}  ·  ${place}` : label;
      const bookmarks = page === 0 ? [{ title: `${label} ${copies[i].name}`.trim() }] : [];
      return { ...sheetPage(body, foot, foot, job), bookmarks };
    });
  });
}

/** A teacher compares a key's boards with a pupil's, so they are this wide at least. */
const LEAST_KEY_BOARD = 24 * MM;
/** Where a row has room to spare, they grow by up to this much. */
const KEY_GROWTH = 1.25;
/** Between sheets that stand side by side in a key. */
const SHEET_GAP = 2 * COLUMN_GAP;

/** Items in rows of a length. */
function inRows<T>(items: readonly T[], length: number): T[][] {
  const count = Math.ceil(items.length / length);
  return Array.from({ length: count }, (_, i) => items.slice(i * length, (i + 1) * length));
}

/** Whose answers follow. */
function keyHeading(copy: Copy, width: number): Block {
  const { name, job } = copy;
  const label = { text: sheetLabel(copy.number, job.speaker), bold: !name };
  // The gap is no part of the name, which may run from right to left.
  const spans = name ? [{ text: name, bold: true }, { text: "   " }, label] : [label];
  const words = paragraph(spans, { width, size: job.type.body + 1, fill: INK }, job.measure);
  return stack([words, rule(width, LEAST_LINE, FAINT_RULE)], 1);
}

/** Answers in one row, in columns `pitch` apart, and none over `side` wide. */
function keyRow(
  cards: readonly PuzzleCard[],
  pitch: number,
  side: number,
  mostHeight: number,
): Block {
  const heights = cards.map(({ extent, leastCell, leastWidth, captions }) => {
    const { above, below } = captions(leastWidth);
    return above.height + Math.max(side, leastCell * extent.height) + below.height;
  });
  const strip = {
    width: cards.length * pitch - COLUMN_GAP,
    height: Math.min(mostHeight, Math.max(...heights)),
  };
  const alike = cards.map((card) => ({ ...card, largestCell: side / card.extent.width }));
  const leaves = paginate(alike, () => strip, { perPage: cards.length, most: cards.length });
  return stack(leaves.map(({ body, headroom }) => shifted(body, 0, 5 - headroom)));
}

/** Every sheet's answers under its heading, in one set of columns. Short sheets stand side by side. */
function keyBlocks(copies: readonly Copy[], answers: PuzzleCard[][], room: Extent): Flowing[] {
  const widest = answers.flat().reduce(
    (most, card) => Math.max(most, card.leastWidth, card.leastCell * card.extent.width),
    LEAST_KEY_BOARD,
  );
  const timesIn = (width: number, gap: number): number =>
    Math.max(1, Math.floor((room.width + gap) / (width + gap)));
  const count = answers.reduce((most, cards) => Math.max(most, cards.length), 0);
  const columns = Math.min(count, timesIn(widest, COLUMN_GAP));
  const abreast = timesIn(columns * (widest + COLUMN_GAP) - COLUMN_GAP, SHEET_GAP);
  const width = (room.width + SHEET_GAP) / abreast - SHEET_GAP;
  const pitch = (width + COLUMN_GAP) / columns;
  const side = Math.min(pitch - COLUMN_GAP, KEY_GROWTH * widest);
  const groups = copies.map((copy, i) => {
    const heading = keyHeading(copy, width);
    const height = room.height - heading.height - 5;
    return [
      heading,
      ...inRows(answers[i], columns).map((cards) => keyRow(cards, pitch, side, height)),
    ];
  });
  const bands = abreast === 1 ? groups : inRows(groups, abreast).map((
    band,
  ) => [row(band.map((group) => ({ ...stack(group), width })), SHEET_GAP)]);
  return bands.flatMap((band) =>
    band.map((block, i) => ({
      ...block,
      gap: i === 0 ? 14 : 2,
      staysWithNext: i < band.length - 1,
    }))
  );
}

function keyPages(copies: readonly Copy[], subtitle: string, job: Job): Page[] {
  const { paper, speaker } = job;
  const answers = copies.map((copy) => cardsOf(copy, answerCard));
  const tag = [subtitle, speaker.say(MESSAGES.answers)].filter(Boolean).join("  ·  ");
  const header = sheetHeader(paper, job, tag);
  const cards = answers.flat();
  const room = roomUnder(header, paper, job)(cards);
  const top = header(cards);
  return pour(keyBlocks(copies, answers, room), room.height).map((body, i, all) => {
    const foot = speaker.say(MESSAGES.pageOf, { page: i + 1, count: all.length });
    return sheetPage(stack([top, body]), foot, foot, job);
  });
}

/** The pages of each sheet and of the key. Sheets are numbered in order, and puzzles within each. */
export function classSetPages(
  sheets: readonly Worksheet[],
  settings: WorksheetSettings,
  measure: Measure,
): { sheets: Page[][]; key: Page[]; job: Job } {
  const job = startJob(sheets.flatMap(({ puzzles }) => puzzles), settings, measure);
  const entries = job.entries.map((entry) =>
    settings.hidesGrades ? { ...entry, label: "" } : entry
  );
  const copies = sheets.map(({ name = "", puzzles }, i): Copy => ({
    number: i + 1,
    name: printable(name),
    job: { ...job, entries: entries.splice(0, puzzles.length) },
  }));
  return {
    sheets: sheetPages(copies, settings),
    key: keyPages(copies, settings.subtitle, job),
    job,
  };
}

export async function printWorksheets(
  pupils: readonly Worksheet[],
  settings: WorksheetSettings,
  fonts: Typefaces,
): Promise<ClassSet> {
  const { sheets, key, job } = classSetPages(pupils, settings, fonts.measure);
  const frame = { title: job.title, language: job.speaker.language };
  const files = {
    worksheets: await pdfBytes(sheets.flat(), frame, fonts),
    key: await pdfBytes(key, frame, fonts),
  };
  job.warnings.addMissing(fonts.missing(), job.optionText("font", "FILE"));
  const pagesPerSheet = sheets.reduce((most, { length }) => Math.max(most, length), 0);
  return { ...files, pagesPerSheet, warnings: job.warnings.list() };
}
