import { type Block, overlay, shifted } from "../../toolkit/graphics/blocks.ts";
import { type Extent, MM } from "../../toolkit/graphics/shapes.ts";
import {
  answerDensity,
  answersTo,
  type Numbered,
  type PageOf,
  type PuzzleCard,
  questionCard,
} from "../cards.ts";
import { type Hint, type HintLeaf, hintLeaves } from "../hints.ts";
import { type Entry, type Job, kindsIn } from "../job.ts";
import { type Density, type Leaf, paginate } from "../layout.ts";
import { MESSAGES } from "../messages.ts";
import { chapterHeading, endingInNotes, type Folio, notesBlock, notesUnder } from "./frame.ts";
import { opener, type Opening } from "./opener.ts";
import type { Passage } from "./prose.ts";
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
