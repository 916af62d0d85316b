import type { Position } from "../grid/position.ts";
import type { Message, Speaker, Values } from "../text/messages.ts";
import type { Block } from "./blocks.ts";
import type { Figure, Press } from "./figure.ts";
import type { Palette } from "./palette.ts";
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
  /** The signs that the rules speak of. */
  readonly legend: readonly LegendItem[];
  readonly example: readonly LessonStep[];
  /** Rules that only some boards have, each with a picture. */
  readonly variants: readonly LessonStep[];
}

/** A lesson's picture with its title and words, which may take `values`. */
export function lessonStep(
  figure: Figure,
  title: Message,
  words: Message,
  { speaker }: Look,
  values?: Values,
): LessonStep {
  return { figure, title: speaker.say(title), words: speaker.say(words, values) };
}

/**
 * A solved board in bright colours, for a cover to show part of. Each piece that has lettering is a
 * group, so that one near the cover's edge can be left out whole.
 */
export interface Poster extends Figure {
  /** The cells that are worth seeing. */
  readonly sights: readonly Position[];
  /** How well its kind fills a front, from 1 to 3. */
  readonly appeal: number;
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
  /** Only for a puzzle that has a solution. The palette is a dark one. */
  poster(puzzle: Puzzle, palette: Palette): Poster;
}
