import type { Puzzle } from "../../kinds/mod.ts";
import { type Block, overlay, pour, shifted, space, stack } from "../../shapes/blocks.ts";
import type { Drawing, Lesson } from "../../shapes/drawing.ts";
import { figurePanel } from "../../shapes/figure.ts";
import { INK } from "../../shapes/palette.ts";
import { paragraph } from "../../shapes/paragraph.ts";
import type { Extent } from "../../shapes/shapes.ts";
import {
  answerDensity,
  answersTo,
  type PageOf,
  type PuzzleCard,
  puzzleDensity,
  questionCard,
} from "../cards.ts";
import { noteSetter } from "../headings.ts";
import type { Job } from "../job.ts";
import { type Leaf, paginate, type RoomFor } from "../layout/paginate.ts";
import { MESSAGES } from "../messages.ts";
import type { Folio } from "./frame.ts";
import { numberRange, type Section } from "./sections.ts";

/** Pages that the contents and the bookmarks list as one item of a chapter. */
export interface Part {
  readonly title: string;
  readonly detail?: string;
  readonly folios: readonly Folio[];
  /** The boards on each of its pages, if it has any. */
  readonly leaves?: readonly Leaf<PuzzleCard>[];
}

/** Parts under one title. */
export interface Chapter {
  readonly title: string;
  readonly parts: readonly Part[];
}

function byKind(sections: readonly Section[]): [Drawing<Puzzle>, Section[]][] {
  return [...Map.groupBy(sections, ({ drawing }) => drawing)];
}

function rangeOf(cards: readonly PuzzleCard[]): string {
  return numberRange(cards.map(({ entry }) => entry));
}

function detailOf(cards: readonly PuzzleCard[], { speaker }: Job): string {
  return speaker.say(MESSAGES.puzzleRange, { count: cards.length, range: rangeOf(cards) });
}

/** The rules, then each step with its board beside it. Type and boards grow with the page. */
function lessonBlocks(
  { rules, example }: Lesson,
  room: Extent,
  { measure, speaker }: Job,
): Block[] {
  const unit = Math.max(0.85, Math.min(room.width / 360, room.height / 545));
  const plain = { width: room.width, size: 9.5 * unit, fill: INK }, bold = { ...plain, bold: true };
  const side = 94 * unit, indent = side + 14 * unit, width = room.width - indent;
  const stepBlocks = example.map(({ figure, title, words }, i) => {
    const caption = stack([
      paragraph(`${i + 1}. ${title}`, { ...bold, width }, measure),
      paragraph(words, { ...plain, width }, measure),
    ], 2);
    return overlay([
      figurePanel(figure, side / figurePanel(figure, 1).width),
      shifted(caption, indent),
    ]);
  });
  const heading = paragraph(
    speaker.say(MESSAGES.workedExample),
    { ...bold, size: 11.5 * unit },
    measure,
  );
  return [
    ...rules.map((rule) => paragraph(rule, plain, measure)),
    stack([heading, stepBlocks[0]], 5),
    ...stepBlocks.slice(1),
  ];
}

export function lessonChapter(sections: readonly Section[], room: Extent, job: Job): Chapter {
  const title = job.speaker.say(MESSAGES.howToPlay);
  const parts = byKind(sections).map(([drawing, ofKind]): Part => {
    const puzzles = ofKind.flatMap(({ entries }) => entries.map(({ puzzle }) => puzzle));
    const name = job.speaker.say(drawing.name);
    const blocks = lessonBlocks(drawing.lesson(puzzles, job), room, job);
    const folios = pour(blocks, room.height, 8).map((body): Folio => ({
      heading: [title, name],
      body,
    }));
    return { title: name, folios };
  });
  return { title, parts };
}

/** A chapter for each kind, with a part for each grade. */
export function puzzleChapters(
  sections: readonly Section[],
  room: Extent,
  job: Job,
  answerPage: PageOf | undefined,
): Chapter[] {
  return byKind(sections).map(([drawing, ofKind]) => {
    const name = job.speaker.say(drawing.name);
    const parts = ofKind.map(({ grade, entries }): Part => {
      const title = job.speaker.say(grade);
      const cards = entries.map((entry) => questionCard(entry, job, answerPage));
      const leaves = paginate(cards, () => room, puzzleDensity(job));
      const folios = leaves.map(({ arrangement }): Folio => ({
        heading: [name, title],
        body: arrangement,
      }));
      return { title, detail: detailOf(cards, job), folios, leaves };
    });
    return { title: name, parts };
  });
}

/** The boards on each page of a chapter. */
export function leavesOf({ parts }: Chapter): Leaf<PuzzleCard>[] {
  return parts.flatMap(({ leaves = [] }) => leaves);
}

/** The answers to some chapters, with a part for each. */
export function answerChapter(
  chapters: readonly Chapter[],
  { width, height }: Extent,
  job: Job,
  puzzlePage: PageOf,
): Chapter {
  const title = job.speaker.say(MESSAGES.answers), setNotes = noteSetter(width, job);
  const notesFor = (cards: readonly PuzzleCard[]) => stack([setNotes(cards), space(8)]);
  const roomFor: RoomFor<PuzzleCard> = (cards) => ({
    width,
    height: height - notesFor(cards).height,
  });
  const parts = chapters.map((chapter): Part => {
    const answers = answersTo(leavesOf(chapter), job, puzzlePage);
    const leaves = paginate(answers, roomFor, answerDensity(job));
    const folios = leaves.map(({ cards, arrangement }): Folio => ({
      heading: [title, rangeOf(cards)],
      body: stack([notesFor(cards), arrangement]),
    }));
    return { title: chapter.title, detail: detailOf(answers, job), folios, leaves };
  });
  return { title, parts };
}
