import type { Position } from "../../grid/position.ts";
import type { Tiling } from "../../grid/tiling.ts";
import type { Message, Messages, Speaker, Values } from "../i18n/messages.ts";
import type { Block } from "./blocks.ts";
import type { Figure, Press } from "./figure.ts";
import type { Palette } from "./palette.ts";
import type { Setting } from "./paragraph.ts";
import type { Shape } from "./shapes.ts";

/** Boards to solve in pencil, or in the game's own look. */
export type Style = "pencil" | "tiles";

/** How a job's boards are drawn and captioned. */
export interface Look extends Press {
  readonly style: Style;
  readonly speaker: Speaker;
  /**
   * With `false`, a board whose solver would place a station goes without. A lesson may be for boards
   * of which `some` do.
   */
  readonly station?: boolean | "some";
}

/** The picture of one cell, and its name. */
export interface LegendItem {
  readonly label: string;
  readonly shapes: readonly Shape[];
  /** The height of its cell, where that is not {@linkcode CELL}, as its width is. */
  readonly height?: number;
}

/** Breaks text into lines, in the job's fonts. */
export type TextSetter = (text: string, setting: Setting) => Block;

/** All that a page shows of a puzzle, or of its answer, that depends on its kind. */
export interface View extends Figure {
  /** The figure that the solver needs, such as a number of moves. */
  readonly goal: string;
  /** The smallest cell, in points, that can be written in or read, at the least type size. */
  readonly leastCell: number;
  /** What the top of the page must say. A sentence that several boards need is said once. */
  readonly notes: readonly Message[];
  /** What it must also say where this board stands among others that differ from it in this. */
  readonly exception?: Message;
  /** What goes under the board. */
  below?(width: number, setText: TextSetter): Block;
}

/** One stage of a worked example. */
export interface LessonStep {
  readonly figure: Figure;
  readonly title: Message;
  readonly words: Message;
  /** What fills the placeholders of its words. */
  readonly values?: Values;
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

/** A way of reasoning. A book shows it once, by its title, before the first puzzle that needs it. */
export interface Technique {
  readonly title: Message;
  lesson(look: Look): Lesson;
}

/** A line or two for a solver who is stuck. */
export interface Nudge {
  readonly words: string;
  /** The cell that the words are about, and then any other that they name. */
  readonly places: readonly Position[];
  /** How to read it. A sentence that several nudges need is said once. */
  readonly notes: readonly Message[];
}

/** How a kind helps its solvers on paper. */
export interface Teaching<Puzzle> {
  /** What a puzzle takes beyond the rules, the simplest first. */
  techniquesFor(puzzle: Puzzle): Technique[];
  /** Only for a puzzle that has a solution. */
  nudge(puzzle: Puzzle, look: Look): Nudge;
  /** The options of `generate` for small puzzles that resemble one, the closest first. */
  likenesses(puzzle: Puzzle): object[];
  readonly messages: readonly Messages[];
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

/** A board for a vision model. With its prompt, it holds all that is needed to answer. */
export interface Illustration {
  readonly figure: Figure;
  /** What each of its signs means, in plain English. */
  readonly caption: string;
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
  /** The signs that these boards hold, and no others. */
  legend?(puzzles: readonly Puzzle[], look: Look): LegendItem[];
  /** Covers the rules that these puzzles need, and no others. They are all of one tiling. */
  lesson?(puzzles: readonly Puzzle[], look: Look): Lesson;
  /** A solved board for a title page. It gives no puzzle away. */
  emblem?(look: Look, tiling: Tiling): Figure;
  /** Only for a puzzle that has a solution. The palette is a dark one. */
  poster?(puzzle: Puzzle, palette: Palette): Poster;
  /** It gives nothing of the key away. */
  illustration?(puzzle: Puzzle, look: Look): Illustration;
  readonly messages: readonly Messages[];
}
