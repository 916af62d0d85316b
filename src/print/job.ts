import { GaveUpError, InputError, UnsolvableError } from "../core/errors.ts";
import type { AnalysisBase } from "../core/puzzle.ts";
import { kindOf, type Puzzle } from "../kinds/mod.ts";
import { createContext } from "../puzzles/solve.ts";
import { nameInSet, vet, type Vetted } from "../puzzles/vet.ts";
import type { Drawing, Look } from "../shapes/drawing.ts";
import type { Measure } from "../shapes/widths.ts";
import type { Speaker } from "../text/messages.ts";
import type { SheetSettings } from "./options.ts";
import { Warnings } from "./warnings.ts";

/** A puzzle whose `solution` and `analysis` are known to be true, or are absent. */
export interface Entry {
  readonly puzzle: Puzzle;
  /** Its place in the input and its id, for messages. */
  readonly name: string;
}

/** What all the pages of one run share. */
export interface Job extends SheetSettings, Look {
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly measure: Measure;
  /** Complete only when every page has been drawn. */
  readonly warnings: Warnings;
}

export function drawingOf(puzzle: Puzzle): Drawing<Puzzle> {
  return kindOf(puzzle).drawing;
}

/** The names of the kinds in a set, as a sentence lists them. */
export function kindsIn(entries: readonly Entry[], speaker: Speaker): string {
  const drawings = new Set(entries.map(({ puzzle }) => drawingOf(puzzle)));
  return speaker.list(Array.from(drawings, ({ name }) => speaker.say(name)), "and");
}

/** A board alone seldom states anything that a search could show to be wrong. */
function needsVetting(puzzle: Puzzle, { bare, solutions, style }: SheetSettings): boolean {
  return !bare || solutions !== "none" ||
    (drawingOf(puzzle).needsSolving?.(puzzle, style) ?? false);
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

const KEY_WARNINGS = {
  loses: "the stored key does not win, so it is not used",
  long: "the stored key takes more moves than needed, so a shortest one is used",
};

function whyUngraded({ status, reason }: AnalysisBase): string {
  if (status === "unsolvable") return "there is no solution";
  return reason === undefined
    ? "there are several solutions, so no grade is printed"
    : "the solver gave up, so no grade is printed; a longer --timeout may help";
}

/** Warns of what vetting found, and refuses a puzzle that lacks an answer which is to be printed. */
function admit(
  { puzzle, badKey }: Vetted,
  name: string,
  { solutions }: SheetSettings,
  warnings: Warnings,
): Entry {
  const { status, reason, difficulty } = puzzle.analysis;
  if (badKey) warnings.add(KEY_WARNINGS[badKey.fault], name);
  if (!puzzle.solution && solutions !== "none") {
    const action = `Cannot print the answer to puzzle ${name}`;
    throw status === "unsolvable"
      ? new UnsolvableError(`${action}: it has no solution, as ${reason}`)
      : new GaveUpError(`${action}: ${reason}; raise --timeout, or store a key`);
  }
  if (difficulty === undefined) warnings.add(whyUngraded(puzzle.analysis), name);
  return { puzzle, name };
}

/** Vets the puzzles. */
export function startJob(
  puzzles: readonly Puzzle[],
  settings: SheetSettings,
  measure: Measure,
): Job {
  if (puzzles.length === 0) throw new InputError("Cannot print an empty set: give a puzzle");
  puzzles.forEach(assertDrawable);
  const warnings = new Warnings(), context = createContext(), { speaker } = context;
  const entries = puzzles.map((puzzle, index): Entry => {
    const name = nameInSet(puzzle, index);
    if (!needsVetting(puzzle, settings)) {
      return { puzzle: { ...puzzle, solution: undefined, analysis: undefined }, name };
    }
    return admit(vet(puzzle, { timeout: settings.timeout }, context), name, settings, warnings);
  });
  const title = settings.title ?? kindsIn(entries, speaker);
  return { ...settings, title, entries, speaker, measure, warnings };
}
