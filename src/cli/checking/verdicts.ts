// All that `check` must see in order, on one thread: whose answer is whose, and what is a repeat.

import { idIn } from "../../formats/read.ts";
import type { Pool } from "../batch/pool.ts";
import { type Source, sourceOf } from "../batch/task.ts";
import type { Input, Item } from "../io/input.ts";
import { type Case, JUDGE, type Judged, type JudgeSettings } from "../tasks/judging.ts";
import type { Marks } from "./marks.ts";
import { Repeats, withRepeat } from "./repeats.ts";
import type { CheckResult } from "./results.ts";
import { Submission } from "./submission.ts";

/** Each puzzle with every submission's attempt at it. */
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
    const attempts = submissions.flatMap((submission) => {
      const attempt = submission.attemptAt(id);
      return attempt && fault && submission.usesIds ? { ...attempt, fault } : attempt ?? [];
    });
    return { ...item, attempts };
  };
  return {
    estimate: () => puzzles.estimate(),
    async *[Symbol.asyncIterator](): AsyncGenerator<Case[]> {
      for await (const items of puzzles) yield items.map(toCase);
    },
  };
}

async function* inPuzzleOrder(
  puzzles: Source<Item>,
  submissions: readonly Submission[],
  settings: JudgeSettings,
  pool: Pool,
  marks?: Marks,
): AsyncGenerator<readonly CheckResult[]> {
  const marked = (results: readonly CheckResult[]): readonly CheckResult[] => {
    if (marks) results.forEach(marks.add, marks);
    return results;
  };
  const repeats = new Repeats();
  const resultsOf = ({ results, puzzle, digest }: Judged): readonly CheckResult[] => {
    const place = puzzle ?? results[0];
    if (puzzle || results[0].outcome !== "error") marks?.addColumn(place.id);
    if (digest === undefined) return marked(results);
    const earlier = repeats.earlierThan(digest, place);
    return marked(results.map((result) => withRepeat(result, earlier, settings.symmetry)));
  };
  for (const { errors } of submissions) yield marked(errors);
  const cases = submissions.length > 0 ? withAttempts(puzzles, submissions) : puzzles;
  for await (const group of pool.run(cases, JUDGE, settings)) yield group.flatMap(resultsOf);
  for (const submission of submissions) yield marked(submission.strays());
}

/**
 * The verdicts on each file of `answers`, one file after another, or, where there is none, on the
 * puzzles' own keys. They are entered in `marks` too.
 */
export async function* verdictsOn(
  puzzles: Source<Item>,
  answers: readonly Input[],
  settings: JudgeSettings,
  pool: Pool,
  marks?: Marks,
): AsyncGenerator<readonly CheckResult[]> {
  const submissions = new Map<string | undefined, Submission>();
  for (const input of answers) submissions.set(input.name, await Submission.read(input));
  const doubtful = [...submissions.values()].filter(({ hasDoubtfulIds }) => hasDoubtfulIds);
  if (doubtful.length > 0) {
    const items = (await Array.fromAsync(puzzles)).flat();
    const ids = items.filter(({ number }) => number > 0).map(idIn);
    for (const submission of doubtful) submission.settleIds(ids);
    puzzles = sourceOf(items);
  }
  const groups = inPuzzleOrder(puzzles, [...submissions.values()], settings, pool, marks);
  if (submissions.size <= 1) return yield* groups;
  const bySubmission = Map.groupBy(
    (await Array.fromAsync(groups)).flat(),
    ({ answers }) => answers,
  );
  for (const name of [undefined, ...submissions.keys()]) yield bySubmission.get(name) ?? [];
}
