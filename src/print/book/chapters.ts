import type { KindName } from "../../kinds/mod.ts";
import { pour, space, stack } from "../../shapes/blocks.ts";
import { type Leaf, paginate, type RoomFor } from "../layout/paginate.ts";
import type { Extent } from "../../shapes/shapes.ts";
import { type PageOf, type PuzzleCard, questionCard } from "../sheets/cards.ts";
import type { Job } from "../sheets/job.ts";
import { noteSetter } from "../sheets/notes.ts";
import { answerDensity, answersTo, puzzleDensity } from "../sheets/runs.ts";
import { VIEWS } from "../sheets/views.ts";
import type { Folio } from "./frame.ts";
import { lessonBlocks } from "./lesson.ts";
import { LESSONS } from "./lessons.ts";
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

function byKind(sections: readonly Section[]): [KindName, Section[]][] {
  return [...Map.groupBy(sections, ({ kind }) => kind)];
}

function rangeOf(cards: readonly PuzzleCard[]): string {
  return numberRange(cards.map(({ entry }) => entry));
}

function detailOf(cards: readonly PuzzleCard[]): string {
  return `${cards.length === 1 ? "puzzle" : "puzzles"} ${rangeOf(cards)}`;
}

export function lessonChapter(sections: readonly Section[], room: Extent, job: Job): Chapter {
  const title = "How to play";
  const parts = byKind(sections).map(([kind, ofKind]): Part => {
    const puzzles = ofKind.flatMap(({ entries }) => entries.map(({ puzzle }) => puzzle));
    const { rules, example } = LESSONS[kind], { name } = VIEWS[kind];
    const blocks = lessonBlocks(
      rules(puzzles, job.style),
      example(puzzles, job.style),
      room,
      job.measure,
    );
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
  return byKind(sections).map(([kind, ofKind]) => {
    const { name } = VIEWS[kind];
    const parts = ofKind.map(({ grade, entries }): Part => {
      const cards = entries.map((entry) => questionCard(entry, job, answerPage));
      const leaves = paginate(cards, () => room, puzzleDensity(job));
      const folios = leaves.map(({ arrangement }): Folio => ({
        heading: [name, grade],
        body: arrangement,
      }));
      return { title: grade, detail: detailOf(cards), folios, leaves };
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
  const title = "Answers", setNotes = noteSetter(width, job.measure);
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
    return { title: chapter.title, detail: detailOf(answers), folios, leaves };
  });
  return { title, parts };
}
