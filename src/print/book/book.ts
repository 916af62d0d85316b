import { pour, space } from "../../shapes/blocks.ts";
import type { Page } from "../../shapes/shapes.ts";
import type { Numbered } from "../cards.ts";
import type { Job } from "../job.ts";
import { warnOfSmallCells } from "../layout/small_cells.ts";
import { MESSAGES } from "../messages.ts";
import {
  answerChapter,
  type Chapter,
  leavesOf,
  lessonChapter,
  type Part,
  puzzleChapters,
} from "./chapters.ts";
import { bodyRoom, boundPage, type Folio, gutterFor, printedArea } from "./frame.ts";
import { contentsBlock, type ContentsLine, titlePage } from "./front_pages.ts";
import { type Section, sectionsOf } from "./sections.ts";

/** The title page, its blank back and the contents. */
function frontFolios(
  chapters: readonly Chapter[],
  gutter: number,
  job: Job,
  pageOf: (part: Part) => number,
): Folio[] {
  const { width, height } = bodyRoom(job.paper, gutter);
  const lines = chapters.flatMap(({ title, parts }): ContentsLine[] => [
    { title, page: () => pageOf(parts[0]) },
    ...parts.map((part) => ({ ...part, isNested: true, page: () => pageOf(part) })),
  ]);
  const title = job.speaker.say(MESSAGES.contents);
  const contents = pour(lines.map((line) => contentsBlock(line, width, job.measure)), height, 0);
  return [
    {
      body: titlePage(job, printedArea(job.paper, gutter, 1)),
      bookmarks: [{ title: job.speaker.say(MESSAGES.titlePage) }],
    },
    { body: space(0) },
    ...contents.map((body, i): Folio => {
      return { heading: [title, ""], body, bookmarks: i === 0 ? [{ title }] : [] };
    }),
  ];
}

/** Lays out the whole book for one inner margin. */
function compose(sections: readonly Section[], gutter: number, job: Job) {
  const room = bodyRoom(job.paper, gutter), hasAnswers = job.solutions !== "none";
  // References are looked up as pages are drawn, by which time these are filled in.
  const puzzlePages = new Map<Numbered, number>(), answerPages = new Map<Numbered, number>();
  const partPages = new Map<Part, number>();

  const puzzles = puzzleChapters(
    sections,
    room,
    job,
    hasAnswers ? (entry) => answerPages.get(entry)! : undefined,
  );
  const chapters = [lessonChapter(sections, room, job), ...puzzles];
  if (hasAnswers) {
    chapters.push(answerChapter(puzzles, room, job, (entry) => puzzlePages.get(entry)!));
  }

  const folios = frontFolios(chapters, gutter, job, (part) => partPages.get(part)!);
  for (const chapter of chapters) {
    const cardPages = puzzles.includes(chapter) ? puzzlePages : answerPages;
    for (const part of chapter.parts) {
      partPages.set(part, folios.length + 1);
      const opening = part === chapter.parts[0] ? [{ title: chapter.title }] : [];
      const bookmarks = [...opening, { title: part.title, isNested: true }];
      part.folios.forEach((folio, i) => {
        folios.push(i === 0 ? { ...folio, bookmarks } : folio);
        for (const { entry } of part.leaves?.[i].cards ?? []) cardPages.set(entry, folios.length);
      });
    }
  }
  return { folios, puzzleLeaves: puzzles.flatMap(leavesOf) };
}

/** A whole book: title page, contents, how to play, sections from easy to hard, and answers. */
export function bookPages(job: Job): Page[] {
  const sections = sectionsOf(job.entries);
  let gutter = gutterFor(0), book = compose(sections, gutter, job);
  // A thicker book needs a wider margin, which may make it thicker still.
  while (gutterFor(book.folios.length) > gutter) {
    gutter = gutterFor(book.folios.length);
    book = compose(sections, gutter, job);
  }
  warnOfSmallCells(book.puzzleLeaves, (paper) => () => bodyRoom(paper, gutter), job);
  return book.folios.map((folio, i) => boundPage(folio, i + 1, gutter, job));
}
