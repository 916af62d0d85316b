import { space } from "../../toolkit/graphics/blocks.ts";
import { type Bookmark, type Extent, INCH, type Page } from "../../toolkit/graphics/shapes.ts";
import type { Message } from "../../toolkit/i18n/messages.ts";
import type { Numbered, PageOf } from "../cards.ts";
import { type Hint, hintsFor } from "../hints.ts";
import { byLesson, grouped, type Job, kindsIn, lessonFor, type TypeSizes } from "../job.ts";
import { MESSAGES } from "../messages.ts";
import { warnOfSmallCells } from "../small_cells.ts";
import { bodyRoom, boundPage, type Folio, marginsFor, notesBlock } from "./frame.ts";
import {
  contentsFolios,
  type ContentsLine,
  copyrightPages,
  type Imprint,
  titlePage,
} from "./front_pages.ts";
import { lessonFolios, type Taught, techniquesBefore } from "./lessons.ts";
import { isRightHand, type Printer, PRINTERS } from "./printers.ts";
import { type Prose, proseFolios } from "./prose.ts";
import {
  answerFolios,
  type BoardFolio,
  entriesOn,
  hintFolios,
  numberRange,
  type Section,
  sectionFolios,
} from "./sections.ts";
import { type Specimen, Specimens } from "./specimens.ts";

/** All that a book holds. */
export interface Book extends Imprint {
  readonly introduction?: Prose;
  readonly sections: readonly Section[];
  readonly afterword?: Prose;
  /** Whose margins it has; by default, those of KDP. */
  readonly printer?: Printer;
  /** The most puzzles that a page takes of its own accord. */
  readonly mostPerPage?: number;
}

/** Pages that the contents and the bookmarks list as one item. */
interface Chapter {
  readonly title: string;
  /** The heading that it is listed under, with its neighbours that have the same one. */
  readonly part?: string;
  readonly detail?: string;
  readonly isMinor?: boolean;
  readonly folios: readonly Folio[];
}

/** The lines that list a chapter: its own, after its part's if it is the first of that. */
function headingsOf({ title, part }: Chapter, before: Chapter | undefined): Bookmark[] {
  if (part === undefined) return [{ title }];
  return [...before?.part === part ? [] : [{ title: part }], { title, isNested: true }];
}

/** A text of the publisher's own, if there is one, under its own title or else the usual one. */
function proseChapters(
  prose: Prose | undefined,
  usual: Message,
  room: Extent,
  job: Job,
): Chapter[] {
  if (!prose) return [];
  const title = prose.title ?? job.speaker.say(usual);
  return [{ title, folios: proseFolios(prose, title, room, job) }];
}

function textChapters({ introduction }: Book, room: Extent, job: Job): Chapter[] {
  const { speaker } = job;
  const part = speaker.say(MESSAGES.howToPlay);
  const lessons = byLesson(job).flatMap(([title, entries]) => {
    const lesson = lessonFor(entries, job);
    return lesson ? { title, part, folios: lessonFolios(lesson, title, part, room, job) } : [];
  });
  return [...proseChapters(introduction, MESSAGES.introduction, room, job), ...lessons];
}

function techniqueChapter(
  { title, kind, lesson }: Taught,
  { part }: Section,
  room: Extent,
  job: Job,
): Chapter {
  const technique = (name: string): string => job.speaker.say(MESSAGES.technique, { name });
  const folios = lessonFolios(lesson, title, technique(kind), room, job);
  return { title: technique(title), part, isMinor: true, folios };
}

function detailOf({ title, part, entries }: Section, job: Job): string {
  const range = numberRange(entries, job);
  const kinds = kindsIn(entries, job.speaker);
  return kinds === title || kinds === part ? range : `${kinds}  ·  ${range}`;
}

/** The title and copyright pages, and the contents that list some chapters. */
function frontChapters(
  book: Book,
  listed: readonly Chapter[],
  pageOf: (folio: Folio) => number,
  room: Extent,
  job: Job,
): Chapter[] {
  const lines = listed.flatMap((chapter, i) =>
    headingsOf(chapter, listed[i - 1]).map((heading, j, all): ContentsLine => ({
      ...heading,
      detail: j === all.length - 1 ? chapter.detail : undefined,
      isMinor: j === all.length - 1 && chapter.isMinor,
      page: () => pageOf(chapter.folios[0]),
    }))
  );
  const opening = [titlePage(book, room, job), ...copyrightPages(book, room, job)]
    .map((body) => ({ body, isUnnumbered: true }));
  return [
    { title: job.speaker.say(MESSAGES.titlePage), folios: opening },
    { title: job.speaker.say(MESSAGES.contents), folios: contentsFolios(lines, room, job) },
  ];
}

/** Bookmarks the pages on which the answers to each part, or each section outside one, start. */
function markAnswers(answers: readonly BoardFolio[], sections: readonly Section[]): BoardFolio[] {
  const starts = grouped(sections, (section) => section.part ?? section)
    .map(([, [{ part, title, entries }]]) => ({ title: part ?? title, first: entries[0] }));
  return answers.map((folio) => ({
    ...folio,
    bookmarks: starts.filter(({ first }) => entriesOn(folio.leaf).includes(first))
      .map(({ title }) => ({ title, isNested: true })),
  }));
}

/** What a book works out from its puzzles, which is the same at any size of page. */
interface Aids {
  /** For each section. */
  readonly techniques: readonly Taught[][];
  /** For each section, and then for the answers. */
  readonly specimens: readonly Specimen[][];
  readonly hints: readonly Hint[];
}

function aidsFor({ sections }: Book, job: Job): Aids {
  const runs = sections.map(({ entries }) => entries);
  const specimens = new Specimens(job.entries);
  return {
    techniques: techniquesBefore(runs, job),
    specimens: [...runs, job.entries].map((entries) => specimens.of(entries)),
    hints: job.hints ? hintsFor(runs.flat(), job) : [],
  };
}

/** Lays out the whole book in pages of one size. */
function compose(book: Book, { techniques, specimens, hints }: Aids, room: Extent, job: Job) {
  // References are looked up as pages are drawn, by which time these are filled in.
  const numbers = new Map<Folio, number>();
  const puzzleHomes = new Map<Numbered, Folio>();
  const answerHomes = new Map<Numbered, Folio>();
  const pageOf = (folio: Folio): number => numbers.get(folio)!;
  const puzzlePage: PageOf = (entry) => pageOf(puzzleHomes.get(entry)!);
  const answerPage: PageOf = (entry) => pageOf(answerHomes.get(entry)!);
  const housed = (folios: BoardFolio[], homes: Map<Numbered, Folio>): BoardFolio[] => {
    for (const folio of folios) entriesOn(folio.leaf).forEach((entry) => homes.set(entry, folio));
    return folios;
  };

  const hasAnswers = job.solutions !== "none";
  const { mostPerPage = 6 } = book;
  const hinting = hints.length > 0 ? hintFolios(hints, room, job, puzzlePage) : [];
  const withHintPage = (folio: BoardFolio): BoardFolio => {
    const [first] = entriesOn(folio.leaf);
    const home = hinting.find(({ entries }) => entries.includes(first));
    return { ...folio, hintPage: home && (() => pageOf(home)) };
  };
  const sections = book.sections.map((section, i) => {
    const folios = sectionFolios(
      section,
      specimens[i],
      mostPerPage,
      room,
      job,
      hasAnswers ? answerPage : undefined,
    ).map(withHintPage);
    return { ...section, detail: detailOf(section, job), folios: housed(folios, puzzleHomes) };
  });
  const leaves = sections.flatMap(({ folios }) => folios.map(({ leaf }) => leaf));
  const chapters: Chapter[] = [
    ...textChapters(book, room, job),
    ...sections.flatMap((section, i) => [
      ...techniques[i].map((taught) => techniqueChapter(taught, section, room, job)),
      section,
    ]),
    ...hinting.length > 0 ? [{ title: job.speaker.say(MESSAGES.hints), folios: hinting }] : [],
  ];
  if (hasAnswers) {
    const folios = markAnswers(
      answerFolios(leaves, specimens.at(-1)!, room, job, puzzlePage),
      sections,
    );
    chapters.push({
      title: job.speaker.say(MESSAGES.answers),
      folios: housed(folios, answerHomes),
    });
  }
  chapters.push(...proseChapters(book.afterword, MESSAGES.afterword, room, job));
  chapters.unshift(...frontChapters(book, chapters, pageOf, room, job));

  const folios = chapters.flatMap((chapter, i) =>
    chapter.folios.map((folio, j): Folio => {
      numbers.set(folio, numbers.size + 1);
      const headings = j === 0 ? headingsOf(chapter, chapters[i - 1]) : [];
      return { ...folio, bookmarks: [...headings, ...folio.bookmarks ?? []] };
    })
  );
  // A leaf has two sides.
  const last = book.printer?.endsBlank ? [{ body: space(0), isUnnumbered: true }] : [];
  if (isRightHand(folios.length + last.length)) folios.push({ body: notesBlock(room, job) });
  return { folios: [...folios, ...last], leaves };
}

/** Ordinary type grows a little with the page. */
function typeFor({ type, paper, largePrint }: Job): TypeSizes {
  const scale = largePrint
    ? 1
    : Math.max(1, Math.min(1.15, paper.width / (7 * INCH), paper.height / (9 * INCH)));
  const { small, note, body, heading, title } = type;
  return {
    small,
    note: scale * note,
    body: scale * body,
    heading: scale * heading,
    title: scale ** 2 * title,
  };
}

/** A whole book: title, copyright, contents, introduction, lessons, sections, hints, answers, afterword. */
export function bookPages(book: Book, given: Job): Page[] {
  const job = { ...given, type: typeFor(given) };
  const { printer = PRINTERS.kdp } = book;
  const aids = aidsFor(book, job);
  // A thicker book needs a wider margin, which may make it thicker still.
  for (let margins = marginsFor(0, printer);;) {
    const { folios, leaves } = compose(book, aids, bodyRoom(job.paper, margins, job), job);
    if (marginsFor(folios.length, printer).inner <= margins.inner) {
      warnOfSmallCells(leaves, (paper) => () => bodyRoom(paper, margins, job), job);
      return folios.map((folio, i) => boundPage(folio, i + 1, margins, job));
    }
    margins = marginsFor(folios.length, printer);
  }
}
