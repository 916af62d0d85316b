// Boards with no page around them, for a newspaper, a layout program or a web page.

import { centred, space, stack } from "../toolkit/graphics/blocks.ts";
import type { View } from "../toolkit/graphics/drawing.ts";
import { extentOf, figurePanel } from "../toolkit/graphics/figure.ts";
import { INK } from "../toolkit/graphics/palette.ts";
import { paragraph, printable } from "../toolkit/graphics/paragraph.ts";
import { MM, type Page } from "../toolkit/graphics/shapes.ts";
import { type Entry, type Job, viewOf } from "./job.ts";
import { MESSAGES } from "./messages.ts";
import { LONGEST_SIDE } from "./paper.ts";
import { millimetres } from "./small_cells.ts";

/** A puzzle, and as much of it as is asked for. */
export interface LoosePuzzle<Drawn = Page> {
  readonly entry: Entry;
  /** Its own, or else its number in the set. */
  readonly id: string;
  /** What a solver needs beside the board, such as its radius. */
  readonly caption: string;
  readonly question?: Drawn;
  readonly answer?: Drawn;
}

/** The size of a cell where no width is given. */
const BARE_CELL = 40;
/** A caption grows with its board, from the size of a note to that of a heading. */
const CAPTION_OVER_WIDTH = 1 / 22;
/** A narrow board's caption may be this many times as wide as its type. */
const CAPTION_WIDTH = 8;

function cellOf(view: View, { column }: Job): number {
  const { width, height } = extentOf(view);
  const wanted = column ? column.points / width : BARE_CELL;
  return Math.min(wanted, LONGEST_SIDE / (Math.max(width, height) + 1));
}

function loosePage(view: View, side: "question" | "answer", id: string, job: Job): Page {
  const { column, caption, type, measure, speaker, title } = job;
  const board = figurePanel(view, cellOf(view, job), job);
  const size = Math.max(type.note, Math.min(type.heading, CAPTION_OVER_WIDTH * board.width));
  const width = column?.points ?? Math.max(board.width, caption ? CAPTION_WIDTH * size : 0);
  const setting = { width, size, bold: true, fill: INK, anchor: "middle" } as const;
  // Under a question there are only lines to write on, but an answer may go on there.
  const below = side === "answer" &&
    view.below?.(width, (text, own) => paragraph(text, { ...own, anchor: "middle" }, measure));
  const words = caption
    ? [space(0.3 * size), paragraph(view.goal, setting, measure), below || space(0)]
    : [];
  const whole = stack([centred(board, width), ...words]);
  return { ...whole, width, title: speaker.say(MESSAGES[`${side}Name`], { title, id }) };
}

function warnIfCramped(view: View, { name }: Entry, job: Job): void {
  if (cellOf(view, job) >= 0.999 * view.leastCell) return;
  const enough = Math.ceil(view.leastCell * extentOf(view).width / MM);
  job.warnings.add(
    `cells of ${millimetres(cellOf(view, job))} are too small, as they take ` +
      `${millimetres(view.leastCell)}; ${job.optionText("width", `${enough}mm`)} would fit`,
    name,
  );
}

/** Each puzzle with its board alone on a page of its own size, and its answer on another. */
export function loosePuzzles(job: Job): LoosePuzzle[] {
  const { solutions, column } = job;
  return job.entries.map((entry, i) => {
    const id = entry.puzzle.id || `${i + 1}`;
    const question = viewOf(entry, "question", job);
    const answer = solutions === "none" ? undefined : viewOf(entry, "answer", job);
    if (column) warnIfCramped(solutions === "only" ? answer! : question, entry, job);
    return {
      entry,
      id,
      caption: question.goal,
      question: solutions === "only"
        ? undefined
        : loosePage(question, "question", printable(id), job),
      answer: answer && loosePage(answer, "answer", printable(id), job),
    };
  });
}

/** The same in one row, in which any answers follow all the puzzles. */
export function barePages(job: Job): Page[] {
  const puzzles = loosePuzzles(job);
  return [...puzzles.map(({ question }) => question), ...puzzles.map(({ answer }) => answer)]
    .filter((page) => page !== undefined);
}
