import type { Puzzle } from "../kinds/mod.ts";
import type { Figure } from "./figure.ts";
import type { Block } from "./blocks.ts";
import type { Measure } from "./widths.ts";
import type { Shape } from "./shapes.ts";
import type { Style } from "../print/sheets/options.ts";

/** The picture of one cell, and its name. */
export interface LegendItem {
  readonly label: string;
  readonly shapes: readonly Shape[];
}

/** All that a page shows of a puzzle, or of its answer, that depends on its kind. */
export interface View extends Figure {
  /** Whether rows and columns are numbered. */
  readonly hasLabels: boolean;
  /** The figure that the solver needs: a radius, or a number of moves. */
  readonly goal: string;
  /** The smallest cell, in points, that can be written in or read. */
  readonly leastCell: number;
  /** What the top of the page must say, as sentences that other puzzles may share. */
  readonly notes: readonly string[];
  /** Pictures that go beside the notes, where there is room. */
  legend?(): LegendItem[];
  /** What goes under the board. */
  below?(width: number, measure: Measure): Block;
}

/** How one kind of puzzle is printed. Its puzzles have been vetted. */
export interface KindViews<P extends Puzzle> {
  /** The name of the kind, as readers see it. */
  readonly name: string;
  question(puzzle: P, style: Style): View;
  /** Only for a puzzle that has a solution. */
  answer(puzzle: P, style: Style): View;
  /** A number that orders puzzles of one grade from easy to hard. */
  effort(puzzle: P): number;
}
