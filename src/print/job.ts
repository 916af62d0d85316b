import { GaveUpError, InputError, UnsolvableError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { type AnalysisBase, weighPuzzle } from "../core/puzzle.ts";
import type { Task } from "../core/task.ts";
import { HEX, tilingOf } from "../grid/tiling.ts";
import type { Context } from "../kinds/kind.ts";
import { drawingOf } from "../kinds/lists/drawings.ts";
import type { Puzzle, Puzzles } from "../kinds/mod.ts";
import { puzzlesIn } from "../puzzles/arguments.ts";
import { contextIn, createContext } from "../puzzles/solve.ts";
import { KEY_FAULTS, nameInSet, vet, type Vetted, warningIfSolved } from "../puzzles/vet.ts";
import type { Lesson, Look, View } from "../toolkit/graphics/drawing.ts";
import { LEAST_TYPE } from "../toolkit/graphics/shapes.ts";
import type { Measure } from "../toolkit/graphics/widths.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";
import type { SheetOptions } from "./options.ts";
import type { SheetSettings } from "./settings.ts";
import { MESSAGES } from "./messages.ts";
import { Warnings } from "./warnings.ts";

/** A puzzle whose `solution` and `analysis` are known to be true, or are absent. */
export interface Entry {
  readonly puzzle: Puzzle;
  /** Its place in the input and its id, for messages. */
  readonly name: string;
  /** The grade to print, in place of the measured one. */
  readonly label?: string;
  /** In place of the job's. */
  readonly station?: boolean;
}

/** The sizes of a job's type, in points. */
export interface TypeSizes {
  /** Ids, references and labels. */
  readonly small: number;
  /** Rules above boards, and heads and feet of pages. */
  readonly note: number;
  /** Running text. */
  readonly body: number;
  readonly heading: number;
  readonly title: number;
}

const ORDINARY_TYPE: TypeSizes = { small: 7.5, note: 9, body: 10.5, heading: 13, title: 26 };
const LARGE_TYPE: TypeSizes = { small: 16, note: 16, body: 16, heading: 20, title: 30 };
/** The least that counts as large print. */
const LEAST_LARGE_TYPE = 16;

/** What all the pages of one run share. */
export interface Job extends SheetSettings, Look {
  readonly station?: boolean;
  readonly title: string;
  readonly entries: readonly Entry[];
  readonly type: TypeSizes;
  readonly measure: Measure;
  /** Complete only when every page has been drawn. */
  readonly warnings: Warnings;
}

/** Items by the key that each has, in the order that keys first appear. */
export function grouped<T, Key>(items: readonly T[], keyOf: (item: T) => Key): [Key, T[]][] {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (groups.has(key)) groups.get(key)!.push(item);
    else groups.set(key, [item]);
  }
  return [...groups];
}

/** A puzzle or its answer, as a job prints it. */
export function viewOf({ puzzle, station }: Entry, side: "question" | "answer", job: Job): View {
  return drawingOf(puzzle)[side](puzzle, { ...job, station: station ?? job.station });
}

/** The rules and the example for some puzzles, which are of one kind and one tiling. */
export function lessonFor(entries: readonly Entry[], job: Job): Lesson | undefined {
  const stations = new Set(entries.map(({ station = job.station }) => station ?? true));
  const station = stations.size > 1 ? "some" : stations.has(true);
  const puzzles = entries.map(({ puzzle }) => puzzle);
  return drawingOf(puzzles[0]).lesson?.(puzzles, { ...job, station });
}

/** The puzzles that each lesson is for, under its name. */
export function byLesson({ entries, speaker }: Job): [string, Entry[]][] {
  return grouped(entries, ({ puzzle }) => drawingOf(puzzle)).flatMap(([{ name }, ofKind]) =>
    grouped(ofKind, ({ puzzle }) => tilingOf(puzzle))
      .sort(([a], [b]) => a.sideCount - b.sideCount)
      .map(([tiling, alike]): [string, Entry[]] => {
        const kind = speaker.say(name);
        return [tiling === HEX ? speaker.say(MESSAGES.onHexagons, { kind }) : kind, alike];
      })
  );
}

/** The names of the kinds in a set, as a sentence lists them. */
export function kindsIn(entries: readonly Entry[], speaker: Speaker): string {
  const drawings = new Set(entries.map(({ puzzle }) => drawingOf(puzzle)));
  return speaker.list(Array.from(drawings, ({ name }) => speaker.say(name)), "and");
}

/** A vetted puzzle, or for a bare board one that has neither key nor analysis. It is plain data. */
export type Proof = Vetted | { readonly puzzle: Puzzle; readonly badKey?: undefined };

/** Vets a puzzle, unless nothing will be printed that a search could show to be wrong. */
function proofOf(puzzle: Puzzle, options: SheetOptions, context: Context): Proof {
  const { bare, caption, solutions = "none", style = "pencil", timeout } = options;
  const statesMore = !bare || caption || solutions !== "none" ||
    drawingOf(puzzle).needsSolving?.(puzzle, style);
  if (statesMore && puzzle.width * puzzle.height <= LIMITS.drawnCells) {
    return vet(puzzle, { timeout }, context);
  }
  return { puzzle: { ...puzzle, solution: undefined, analysis: undefined } };
}

export const PROOF: Task<Puzzle, SheetOptions, Proof> = {
  url: import.meta.url,
  name: "proof",
  weigh: weighPuzzle,
  run: (puzzle, options, workspace) => proofOf(puzzle, options, contextIn(workspace)),
};

export function proofsOf(puzzles: Puzzles, options: SheetOptions): Proof[] {
  const context = createContext();
  return puzzlesIn(puzzles).map((puzzle) => proofOf(puzzle, options, context));
}

function whyUngraded({ status, reason }: AnalysisBase): string {
  if (status === "unsolvable") return "there is no solution";
  return reason === undefined
    ? "there are several solutions, so no grade is printed"
    : "the solver gave up, so no grade is printed; a longer --timeout may help";
}

/** Warns of what vetting found, and refuses a puzzle that cannot be printed as asked. */
function admit(
  { puzzle, badKey }: Proof,
  index: number,
  { solutions, hints }: SheetSettings,
  warnings: Warnings,
): Entry {
  const { width, height, analysis } = puzzle;
  const name = nameInSet(puzzle, index);
  if (width * height > LIMITS.drawnCells) {
    throw new InputError(
      `Cannot draw puzzle ${name} of size ${width}x${height}: ` +
        `the limit for a drawing is ${LIMITS.drawnCells} cells`,
    );
  }
  const solved = warningIfSolved(puzzle);
  if (solved) warnings.add(solved, name);
  if (!analysis) return { puzzle, name };
  if (badKey) warnings.add(KEY_FAULTS[badKey.fault], name);
  if (!puzzle.solution && (solutions !== "none" || hints)) {
    const wanted = solutions === "none" ? "a hint for" : "the answer to";
    const action = `Cannot print ${wanted} puzzle ${name}`;
    throw analysis.status === "unsolvable"
      ? new UnsolvableError(`${action}: it has no solution, as ${analysis.reason}`)
      : new GaveUpError(`${action}: ${analysis.reason}; raise --timeout, or store a key`);
  }
  if (analysis.difficulty === undefined) warnings.add(whyUngraded(analysis), name);
  return { puzzle, name };
}

export function startJob(proofs: readonly Proof[], settings: SheetSettings, measure: Measure): Job {
  if (proofs.length === 0) throw new InputError("Cannot print an empty set: give a puzzle");
  const { largePrint, speaker } = settings;
  const warnings = new Warnings();
  const entries = proofs.map((proof, index) => admit(proof, index, settings, warnings));
  return {
    ...settings,
    title: settings.title ?? kindsIn(entries, speaker),
    entries,
    type: largePrint ? LARGE_TYPE : ORDINARY_TYPE,
    leastType: largePrint ? LEAST_LARGE_TYPE : LEAST_TYPE,
    measure,
    warnings,
  };
}
