import type { Message, Speaker } from "../text/messages.ts";
import type { Block } from "./blocks.ts";
import type { Figure, Press } from "./figure.ts";
import type { Shape } from "./shapes.ts";
import type { Measure } from "./widths.ts";

/** Boards to solve in pencil, or in the game's own look. */
export type Style = "pencil" | "tiles";

/** How a job's boards are drawn and captioned. */
export interface Look extends Press {
  readonly style: Style;
  readonly speaker: Speaker;
}

/** The picture of one cell, and its name. */
export interface LegendItem {
  readonly label: Message;
  readonly shapes: readonly Shape[];
}

/** All that a page shows of a puzzle, or of its answer, that depends on its kind. */
export interface View extends Figure {
  /** The figure that the solver needs, such as a number of moves. */
  readonly goal: string;
  /** The smallest cell, in points, that can be written in or read, at the least type size. */
  readonly leastCell: number;
  /** What the top of the page must say. A sentence that several boards need is said once. */
  readonly notes: readonly Message[];
  /** Pictures that go beside the notes, where there is room. */
  legend?(): LegendItem[];
  /** What goes under the board. */
  below?(width: number, measure: Measure): Block;
}

/** One stage of a worked example. */
export interface LessonStep {
  readonly figure: Figure;
  readonly title: string;
  readonly words: string;
}

/** How a book teaches a kind of puzzle. */
export interface Lesson {
  /** The rules, as paragraphs. */
  readonly rules: readonly string[];
  readonly example: readonly LessonStep[];
}

/** The part of a kind's table that prints it. Its puzzles have been vetted. */
export interface Drawing<Puzzle> {
  /** The name of the kind, as readers see it. */
  readonly name: Message;
  question(puzzle: Puzzle, look: Look): View;
  /** Only for a puzzle that has a solution. */
  answer(puzzle: Puzzle, look: Look): View;
  /** Whether even the board alone shows something that only a search can tell. */
  needsSolving?(puzzle: Puzzle, style: Style): boolean;
  /** A number that orders puzzles of one grade from easy to hard. */
  effort(puzzle: Puzzle): number;
  /** Covers the rules that these puzzles need, and no others. */
  lesson(puzzles: readonly Puzzle[], look: Look): Lesson;
  /** A solved board for a title page. It gives no puzzle away. */
  emblem(look: Look): Figure;
}
