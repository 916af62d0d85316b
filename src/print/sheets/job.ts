import { InputError } from "../../core/errors.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { nameInSet } from "../../puzzles/names.ts";
import type { Measure } from "../../shapes/widths.ts";
import type { Extent, Shape } from "../../shapes/shapes.ts";
import type { SheetSettings } from "./options.ts";
import { vet, type Vetted } from "./vetting.ts";
import { defaultTitle } from "./views.ts";
import { Warnings } from "./warnings.ts";

/** What all the pages of one run share. */
export interface Job extends SheetSettings {
  readonly title: string;
  readonly entries: readonly Vetted[];
  readonly measure: Measure;
  /** Complete only when every page has been drawn. */
  readonly warnings: Warnings;
}

/** An entry in a reader's outline. */
export interface Bookmark {
  readonly title: string;
  /** Whether it lies under the last bookmark that is not nested. */
  readonly isNested?: boolean;
}

/** A page for either writer. It is drawn only when written, so a book is never in memory whole. */
export interface Page extends Extent {
  /** What the page is, for those who cannot see it. */
  readonly title: string;
  readonly bookmarks?: readonly Bookmark[];
  draw(): Shape[];
}

/** A board alone states nothing that a search could show to be wrong. */
function needsVetting(puzzle: Puzzle, { bare, solutions, style }: SheetSettings): boolean {
  const needsRadius = style === "tiles" && puzzle.kind === "lightemall" &&
    puzzle.radius === undefined;
  return !bare || solutions !== "none" || needsRadius;
}

/** The shapes of a larger board take gigabytes, and no paper or viewer could show them. */
const MOST_CELLS = 1_000_000;

function assertDrawable(puzzle: Puzzle, index: number): void {
  if (puzzle.width * puzzle.height <= MOST_CELLS) return;
  throw new InputError(
    `Cannot draw puzzle ${nameInSet(puzzle, index)} of size ${puzzle.width}x${puzzle.height}: ` +
      `the limit for a drawing is ${MOST_CELLS} cells`,
  );
}

/** Vets the puzzles. */
export function startJob(
  puzzles: readonly Puzzle[],
  settings: SheetSettings,
  measure: Measure,
): Job {
  if (puzzles.length === 0) throw new InputError("Cannot print an empty set: give a puzzle");
  puzzles.forEach(assertDrawable);
  const warnings = new Warnings();
  const entries = puzzles.map((puzzle, index): Vetted => {
    const name = nameInSet(puzzle, index);
    if (needsVetting(puzzle, settings)) return vet(puzzle, name, settings, warnings);
    return { puzzle: { ...puzzle, solution: undefined, analysis: undefined }, name };
  });
  const title = settings.title ?? defaultTitle(puzzles);
  return { ...settings, title, entries, measure, warnings };
}
