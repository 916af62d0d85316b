import { type Block, overlay, shifted, space, stack } from "../shapes/blocks.ts";
import { figurePanel } from "../shapes/figure.ts";
import { INK, MUTED_INK } from "../shapes/palette.ts";
import { printable } from "../shapes/paragraph.ts";
import { type Extent, INCH, type Page, text } from "../shapes/shapes.ts";
import {
  answerCard,
  answerDensity,
  answersTo,
  type PuzzleCard,
  puzzleDensity,
  questionCard,
} from "./cards.ts";
import { noteSetter, rule, titleLines } from "./headings.ts";
import { drawingOf, type Job } from "./job.ts";
import { type Density, type Leaf, paginate } from "./layout/paginate.ts";
import { warnOfSmallCells } from "./layout/small_cells.ts";
import { MESSAGES } from "./messages.ts";
import { LONGEST_SIDE } from "./paper.ts";

const MARGIN = 0.45 * INCH;
const FOOTER = 15;

/** The parts of a sheet around its boards. */
function frameOn(paper: Extent, job: Job, holdsAnswers: boolean) {
  const width = paper.width - 2 * MARGIN, answers = job.speaker.say(MESSAGES.answers);
  const tag = { size: 12, bold: true, fill: MUTED_INK, anchor: "end" } as const;
  const title = titleLines(job, {
    width: holdsAnswers ? width - job.measure(answers, tag) - 10 : width,
    size: 18,
    leastSize: 8,
    mostLines: 3,
    bold: true,
    fill: INK,
  });
  const tagLine: Block = {
    height: 0,
    draw: () => holdsAnswers ? [text(answers, width, title.height - 5, tag)] : [],
  };
  const notesFor = noteSetter(width, job, job.title);
  const header = (cards: readonly PuzzleCard[]): Block =>
    stack([overlay([title, tagLine]), rule(width, 1.5), space(4), notesFor(cards), space(9)]);
  const roomFor = (cards: readonly PuzzleCard[]): Extent => {
    return { width, height: paper.height - 2 * MARGIN - FOOTER - header(cards).height };
  };
  return { header, roomFor };
}

/** One sheet, before it has a number. */
interface Sheet extends Leaf<PuzzleCard> {
  readonly header: Block;
  readonly holdsAnswers: boolean;
}

function sheetsOf(cards: PuzzleCard[], job: Job, density: Density, holdsAnswers: boolean): Sheet[] {
  const { header, roomFor } = frameOn(job.paper, job, holdsAnswers);
  return paginate(cards, roomFor, density)
    .map((leaf) => ({ ...leaf, header: header(leaf.cards), holdsAnswers }));
}

/** Loose sheets: each has the title, the rules that it needs, its boards and its number. */
export function sheetPages(job: Job): Page[] {
  const { paper, solutions, speaker, title } = job;
  const answersOnly = solutions === "only";
  const cards = job.entries.map((entry, i) =>
    (answersOnly ? answerCard : questionCard)({ ...entry, number: i + 1 }, job)
  );
  const density = answersOnly
    ? { ...answerDensity(job), perPage: job.perPage }
    : puzzleDensity(job);
  const first = sheetsOf(cards, job, density, answersOnly);
  warnOfSmallCells(first, (other) => frameOn(other, job, answersOnly).roomFor, job);
  const sheets = solutions !== "append"
    ? first
    : first.concat(sheetsOf(answersTo(first, job), job, answerDensity(job), true));

  return sheets.map(({ header, arrangement, holdsAnswers }, i): Page => {
    const place = { title, page: i + 1, count: sheets.length };
    const style = { size: 8, fill: MUTED_INK, anchor: "middle" } as const;
    return {
      width: paper.width,
      height: paper.height,
      title: speaker.say(holdsAnswers ? MESSAGES.answerSheetName : MESSAGES.sheetName, place),
      draw: () => [
        ...shifted(stack([header, arrangement]), MARGIN, MARGIN).draw(),
        text(speaker.say(MESSAGES.pageOf, place), paper.width / 2, paper.height - MARGIN, style),
      ],
    };
  });
}

const BARE_CELL = 40;

/** Each board alone, on a page of its own size. Any answers follow all the puzzles. */
export function barePages(job: Job): Page[] {
  const { entries, solutions, speaker, title } = job;
  const sides = [
    ...solutions === "only" ? [] : ["question"] as const,
    ...solutions === "none" ? [] : ["answer"] as const,
  ];
  return sides.flatMap((side) =>
    entries.map(({ puzzle }, i) => {
      const cell = Math.min(BARE_CELL, LONGEST_SIDE / (Math.max(puzzle.width, puzzle.height) + 1));
      const id = printable(puzzle.id ?? `${i + 1}`);
      return {
        ...figurePanel(drawingOf(puzzle)[side](puzzle, job), cell),
        title: speaker.say(MESSAGES[`${side}Name`], { title, id }),
      };
    })
  );
}
