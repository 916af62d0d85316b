// Whose answer is whose: the ways in which `check` gives each puzzle the attempts at it.

import { InputError, within } from "../../core/errors.ts";
import { idIn, readPuzzle } from "../../formats/read.ts";
import { type Source, sourceOf } from "../batch/task.ts";
import { type Input, type Item, placeOf } from "../io/input.ts";
import type { Case } from "../tasks/judging.ts";
import { HandIns } from "./hand_ins.ts";
import { Marks } from "./marks.ts";
import type { CheckResult } from "./results.ts";
import { type HeldPuzzles, samplerFor } from "./samples.ts";
import { sheetOf, Sheets } from "./sheets.ts";
import { Submission } from "./submission.ts";

/** Puzzles, matched with the answers to them. */
export interface Matching {
  readonly cases: Source<Case>;
  /** The answers that could not be read or placed. */
  readonly errors: readonly CheckResult[];
  /** Those that no puzzle took, once the cases have all been asked for. */
  strays(): CheckResult[];
  /** The files whose results are to be told one after another. */
  readonly order: readonly string[];
  /** The table that the results are entered in, where it is settled beforehand. */
  readonly gradebook?: Marks;
}

/** Each puzzle with every submission's attempts at it. */
function withAttempts(puzzles: Source<Item>, submissions: readonly Submission[]): Source<Case> {
  const usesIds = submissions.some(({ usesIds }) => usesIds);
  /** Where each id was first seen. */
  const places = new Map<string, string>();
  const toCase = (item: Item): Case => {
    if (item.number === 0) return item;
    const id = usesIds ? idIn(item) : undefined;
    const first = id === undefined ? undefined : places.get(id);
    if (id !== undefined && !first) places.set(id, `${item.file}:${item.line}`);
    const fault = first &&
      `id: the puzzle at ${first} has it too, so answers cannot be matched by id`;
    const attempts = submissions.flatMap((submission) =>
      submission.attemptsAt(id).map((attempt) =>
        fault && submission.usesIds ? { whose: attempt.whose, fault } : attempt
      )
    );
    return { ...item, attempts };
  };
  return {
    estimate: () => puzzles.estimate(),
    async *[Symbol.asyncIterator](): AsyncGenerator<Case[]> {
      for await (const items of puzzles) yield items.map(toCase);
    },
  };
}

async function allOf(source: Source<Item>): Promise<Item[]> {
  return (await Array.fromAsync(source)).flat();
}

/** Each file of answers against all the puzzles. These are held at once only where they must be. */
export async function matchAll(
  puzzles: Source<Item>,
  answers: readonly Input[],
  hasSamples = false,
): Promise<Matching> {
  let held: HeldPuzzles | undefined;
  const hold = async (): Promise<HeldPuzzles> => {
    if (held) return held;
    const all = await allOf(puzzles);
    const items = all.filter(({ number }) => number > 0);
    puzzles = sourceOf(all);
    return held = { items, ids: items.map(idIn) };
  };
  const sampler = hasSamples ? samplerFor(await hold()) : undefined;
  const submissions = answers.map(({ name }) => new Submission(name, sampler));
  for (const [at, submission] of submissions.entries()) {
    for await (const items of answers[at]) for (const item of items) submission.add(item);
  }
  for (const submission of submissions) {
    if (submission.hasDoubtfulIds) submission.settleIds((await hold()).ids);
  }
  return {
    cases: submissions.length > 0 ? withAttempts(puzzles, submissions) : puzzles,
    errors: submissions.flatMap(({ errors }) => errors),
    strays: () => submissions.flatMap((submission) => submission.strays()),
    order: submissions.map(({ name }) => name),
  };
}

function sheetsIn(items: readonly Item[]): Sheets {
  // One puzzle that was passed over would shift the numbers of those after it.
  return new Sheets(
    items.map((item) =>
      within(() => `Cannot use --by-sheet: ${placeOf(item)}`, () => {
        const puzzle = readPuzzle(item);
        if (sheetOf(puzzle)) return puzzle;
        throw new InputError("it has no meta.sheet; give the puzzles.jsonl of some worksheets");
      })
    ),
  );
}

/** Each submission against its own sheet alone. */
export async function matchBySheet(
  puzzles: Source<Item>,
  answers: readonly Input[],
): Promise<Matching> {
  const files: Item[][] = [];
  for (const input of answers) files.push(await allOf(input));
  const items = await allOf(puzzles);
  const sheets = sheetsIn(items);
  const { submissions, errors } = new HandIns(sheets, files);
  const cases = sheets.places.map(({ sheet, printed }, at): Case => {
    const attempts = submissions.get(sheet)?.attemptsAt(sheet.ids[printed - 1]) ?? [];
    const on = { sheet: sheet.sheet, name: sheet.name, printed };
    return {
      ...items[at],
      attempts: attempts.map((attempt) => ({ ...attempt, whose: { ...attempt.whose, ...on } })),
    };
  });
  const ofEach = (resultsOf: (submission: Submission) => CheckResult[]): CheckResult[] =>
    [...submissions].flatMap(([{ sheet, name }, submission]) =>
      resultsOf(submission).map((result) => ({ ...result, sheet, name }))
    );
  return {
    cases: sourceOf(cases),
    errors: [...errors, ...ofEach(({ errors }) => errors)],
    strays: () => ofEach((submission) => submission.strays()),
    order: [],
    gradebook: Marks.ofSheets(sheets.all(), (sheet) => submissions.has(sheet)),
  };
}
