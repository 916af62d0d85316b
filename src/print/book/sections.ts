import { DIFFICULTIES } from "../../core/puzzle.ts";
import { drawingOf } from "../../kinds/lists/drawings.ts";
import { kindOf, type Puzzle } from "../../kinds/mod.ts";
import {
  type Block,
  centred,
  overlay,
  type Panel,
  pour,
  shifted,
  space,
  stack,
} from "../../toolkit/graphics/blocks.ts";
import { extentOf } from "../../toolkit/graphics/figure.ts";
import { INK } from "../../toolkit/graphics/palette.ts";
import { paragraph } from "../../toolkit/graphics/paragraph.ts";
import { roundedRectangle } from "../../toolkit/graphics/paths.ts";
import { type Extent, inked, MM } from "../../toolkit/graphics/shapes.ts";
import {
  answerDensity,
  answersTo,
  gradeLabel,
  type Numbered,
  type PageOf,
  type PuzzleCard,
  questionCard,
} from "../cards.ts";
import { noteSetter, titleLines } from "../headings.ts";
import { type Hint, type HintLeaf, hintLeaves } from "../hints.ts";
import { type Entry, grouped, type Job, kindsIn, viewOf } from "../job.ts";
import { type Density, type Leaf, paginate } from "../layout.ts";
import { MESSAGES } from "../messages.ts";
import {
  chapterHeading,
  coloursOf,
  endingInNotes,
  type Folio,
  notesBlock,
  notesUnder,
} from "./frame.ts";
import { sideBySide } from "./front_pages.ts";
import { type Passage, proseBlocks } from "./prose.ts";
import type { Specimen } from "./specimens.ts";

/** Puzzles that a book prints under one title, in order. */
export interface Section {
  readonly title: string;
  /** The title of a run of sections, which the contents list under it. */
  readonly part?: string;
  readonly entries: readonly Numbered[];
  /** The publisher's own words, for its opener. */
  readonly text?: readonly Passage[];
  /** In place of the book's. */
  readonly perPage?: number;
}

/** A page of a section or of the answers. */
export interface BoardFolio extends Folio {
  readonly leaf: Leaf<PuzzleCard>;
}

/** Puzzles without a grade come after all the grades. */
function rankOf({ analysis }: Puzzle): number {
  if (analysis?.difficulty) return DIFFICULTIES.indexOf(analysis.difficulty);
  return DIFFICULTIES.length + (analysis?.status === "unsolvable" ? 0 : 1);
}

function easierFirst({ puzzle: a }: Entry, { puzzle: b }: Entry): number {
  const { effort } = kindOf(a);
  // Boards of one size stay together, which makes for even pages.
  return rankOf(a) - rankOf(b) || a.width * a.height - b.width * b.height || effort(a) - effort(b);
}

/** A section for each kind and grade: kinds as they first appear, each from easy to hard. */
export function sectionsByGrade({ entries, speaker }: Job): Section[] {
  let number = 0;
  return grouped(entries, ({ puzzle }) => drawingOf(puzzle)).flatMap(([{ name }, ofKind]) => {
    const sorted = ofKind.sort(easierFirst).map((entry) => ({ ...entry, number: ++number }));
    return grouped(sorted, ({ puzzle }) => gradeLabel(puzzle))
      .map(([grade, entries]) => ({ title: speaker.say(grade), part: speaker.say(name), entries }));
  });
}

/** The numbers of some puzzles in a row: `Puzzles 3–8`. */
export function numberRange(entries: readonly Numbered[], { speaker }: Job): string {
  const first = entries[0].number;
  const last = entries.at(-1)!.number;
  return speaker.say(MESSAGES.puzzleRange, { count: entries.length, first, last });
}

/** The smallest and the largest board. */
function sizeRange(entries: readonly Entry[], { speaker }: Job): string {
  const sizes = entries.map(({ puzzle }) => puzzle).sort((a, b) =>
    a.width * a.height - b.width * b.height
  );
  const [first, last] = [sizes[0], sizes.at(-1)!].map(({ width, height }) => `${width}×${height}`);
  return first === last ? first : speaker.say(MESSAGES.sizeRange, { first, last });
}

/** What the panel that opens a section says. */
interface Opening {
  readonly title: string;
  /** Lines above and below the title. */
  readonly over: string;
  readonly under: string;
  readonly cards: readonly PuzzleCard[];
  readonly specimens: readonly Specimen[];
  readonly text?: readonly Passage[];
}

/** For each kind, the closest of its specimens that can be read in this room. */
function pictureOf(specimens: readonly Specimen[], room: Extent, job: Job): Panel {
  const side = Math.min(room.height, 0.95 * room.width / specimens.length);
  const figures = specimens.flatMap((likenesses) => {
    const views = likenesses.map((entry) => viewOf(entry, "answer", job));
    return views.find((view) => extentOf(view).width * view.leastCell <= side) ?? views.slice(-1);
  });
  return sideBySide(figures, room, job);
}

/**
 * A tinted panel with the title, and under it any text and the rules. It stretches to a height by
 * adding a picture. What the page cannot hold of them runs on, as its `overflow`.
 */
function opener(
  { title, over, under, cards, specimens, text = [] }: Opening,
  room: Extent,
  job: Job,
) {
  const { measure, type } = job;
  const { accent, tint } = coloursOf(job);
  const padding = 0.055 * room.width;
  const width = room.width - 2 * padding;
  const size = Math.max(type.title, Math.min(0.095 * room.width, 0.07 * room.height));
  const line = { width, size: type.body, fill: INK, mostLines: 2 };
  const words = stack([
    paragraph(over, { ...line, bold: true }, measure),
    titleLines(title, { width, size, fill: accent, mostLines: 2 }, job),
    paragraph(under, line, measure),
  ], 0.2 * type.body);
  const least = words.height + 2 * padding;
  const rules = { ...noteSetter(room.width, job, over || title)(cards), gap: type.body };
  const [first, ...rest] = proseBlocks(text, type.body, room, job);
  // The lesson has the rules too, so a page that is too small goes without.
  const hasRules = least + rules.gap + rules.height < room.height;
  const matter = [
    ...first ? [{ ...first, gap: type.body }, ...rest] : [],
    ...hasRules ? [rules] : [],
  ];
  const [page, ...overflow] = pour([space(least), ...matter], room.height);
  const notes = shifted(page, 0, -least);
  const gap = 1.6 * type.body;
  return {
    overflow,
    leastHeight: overflow.length > 0 ? room.height : least + notes.height + gap,
    above({ cards: below, headroom }: Leaf<PuzzleCard>): Block {
      const height = Math.max(least, headroom - notes.height - (below.length > 0 ? gap : 0));
      const free = height - least - padding;
      const isAlone = below.length === 0;
      const box = { width, height: Math.min(isAlone ? free : free + 0.2 * padding, 0.72 * width) };
      const picture = pictureOf(specimens, box, job);
      const panel = roundedRectangle({ x: 0, y: 0, width: room.width, height }, 5);
      return stack([
        overlay([
          { height, draw: () => [inked(panel, { fill: tint })] },
          shifted(words, padding, picture.width > 0 ? padding : height - padding - words.height),
          isAlone
            ? shifted(centred(picture, room.width), 0, least + (free - picture.height) / 2)
            : shifted(picture, padding + width - picture.width, height - padding - picture.height),
        ]),
        notes,
      ]);
    },
  };
}

/** A short page gets lines to write on when this much of it is free. */
const ROOM_FOR_NOTES = 0.14;

function boardFolios(opening: Opening, density: Density, room: Extent, job: Job): BoardFolio[] {
  const { leastHeight, above, overflow } = opener(opening, room, job);
  const [leaf, ...leaves] = paginate(opening.cards, () => room, {
    ...density,
    opening: leastHeight,
  });
  return [
    { leaf, body: overlay([above(leaf), leaf.body]) },
    // An opener that runs on has no boards.
    ...overflow.map((body): BoardFolio => ({ leaf, body, head: [opening.title, ""] })),
    ...leaves.map((leaf) => ({ leaf, body: leaf.body })),
  ];
}

function withNotes({ body, leaf: { vacancy } }: BoardFolio, room: Extent, job: Job): Block {
  const ruled = notesUnder(body, ROOM_FOR_NOTES, room, job);
  if (ruled || !vacancy) return ruled ?? body;
  return overlay([body, shifted(notesBlock(vacancy, job), vacancy.x, vacancy.y)]);
}

export function entriesOn({ cards }: Leaf<PuzzleCard>): Numbered[] {
  return cards.map(({ entry }) => entry);
}

/** In large print, boards share a page only with cells of this size, and only so many do. */
const LARGE_PRINT_CELL = 13 * MM;
const MOST_IN_LARGE_PRINT = 4;

function roomy(card: PuzzleCard): PuzzleCard {
  return { ...card, comfortableCell: Math.max(card.comfortableCell, LARGE_PRINT_CELL) };
}

/** A section's opener and its puzzles, of which a page takes up to `most` of its own accord. */
export function sectionFolios(
  { title, entries, text, perPage }: Section,
  specimens: readonly Specimen[],
  most: number,
  room: Extent,
  job: Job,
  answerPage?: PageOf,
): BoardFolio[] {
  const namesKind = entries.some(({ puzzle }) => puzzle.kind !== entries[0].puzzle.kind);
  const cards = entries.map((entry) => questionCard(entry, job, { pageOf: answerPage, namesKind }))
    .map((card) => job.largePrint ? roomy(card) : card);
  const kinds = kindsIn(entries, job.speaker);
  const under = `${numberRange(entries, job)}  ·  ${sizeRange(entries, job)}`;
  const opening = { title, over: kinds === title ? "" : kinds, under, cards, specimens, text };
  const density = {
    perPage: perPage ?? job.perPage,
    most: job.largePrint ? Math.min(most, MOST_IN_LARGE_PRINT) : most,
  };
  return boardFolios(opening, density, room, job).map(
    ({ leaf, body, head }, i) => {
      const shown = entriesOn(leaf);
      const names = kindsIn(shown, job.speaker);
      if (shown.length === 0) return { leaf, body, head };
      return {
        leaf,
        body: withNotes({ leaf, body }, room, job),
        head: i === 0 ? undefined : [title, names === title ? "" : names],
        answerPages: answerPage && (() => [answerPage(shown[0]), answerPage(shown.at(-1)!)]),
      };
    },
  );
}

/** The hints, and the puzzles that each page of them serves. */
export function hintFolios(
  hints: readonly Hint[],
  room: Extent,
  job: Job,
  puzzlePage: PageOf,
): (Folio & HintLeaf)[] {
  const title = job.speaker.say(MESSAGES.hints);
  const heading = chapterHeading(title, room.width, job);
  const folios = hintLeaves(hints, [heading], room, job, puzzlePage).map((leaf, i) => {
    const range = leaf.entries.length > 0 ? numberRange(leaf.entries, job) : "";
    return { ...leaf, head: i === 0 ? undefined : [title, range] as const };
  });
  return endingInNotes(folios, room, job);
}

/** The answers to the puzzles on some pages, after an opener that says how to read them. */
export function answerFolios(
  leaves: readonly Leaf<PuzzleCard>[],
  specimens: readonly Specimen[],
  room: Extent,
  job: Job,
  puzzlePage: PageOf,
): BoardFolio[] {
  const title = job.speaker.say(MESSAGES.answers);
  const cards = answersTo(leaves, job, { pageOf: puzzlePage });
  const under = numberRange(leaves.flatMap(entriesOn), job);
  const opening = { title, over: "", under, cards, specimens };
  return boardFolios(opening, answerDensity(job), room, job).map((folio, i, all) => ({
    leaf: folio.leaf,
    body: i === all.length - 1 ? withNotes(folio, room, job) : folio.body,
    head: i === 0 ? undefined : [title, numberRange(entriesOn(folio.leaf), job)],
  }));
}
