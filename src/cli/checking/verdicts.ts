// All that `check` must see in order, on one thread: the results, and what is a repeat.

import type { Pool } from "../batch/pool.ts";
import { tell } from "../io/streams.ts";
import { JUDGE, type Judged, type JudgeSettings } from "../tasks/judging.ts";
import type { Marks } from "./marks.ts";
import type { Matching } from "./matching.ts";
import { Repeats, withRepeat } from "./repeats.ts";
import type { CheckResult } from "./results.ts";

async function* inPuzzleOrder(
  { cases, errors, strays, gradebook }: Matching,
  settings: JudgeSettings,
  pool: Pool,
  marks?: Marks,
): AsyncGenerator<readonly CheckResult[]> {
  const marked = (results: readonly CheckResult[]): readonly CheckResult[] => {
    if (marks) results.forEach(marks.add, marks);
    return results;
  };
  const repeats = new Repeats();
  let hasSheets = false;
  const resultsOf = ({ results, puzzle, digest, isOnSheet }: Judged): readonly CheckResult[] => {
    const place = puzzle ?? results[0];
    if (isOnSheet) hasSheets = true;
    if (!gradebook && (puzzle || results[0].outcome !== "error")) marks?.addColumn(place.id);
    if (digest === undefined) return marked(results);
    const earlier = repeats.earlierThan(digest, place);
    return marked(results.map((result) => withRepeat(result, earlier, settings.symmetry)));
  };
  yield marked(errors);
  for await (const group of pool.run(cases, JUDGE, settings)) yield group.flatMap(resultsOf);
  yield marked(strays());
  if (hasSheets && !gradebook) {
    tell("these puzzles are on worksheets; add --by-sheet to mark each pupil on their own sheet");
  }
}

/**
 * The verdicts on each file of answers, one file after another, or, where there is none, on the
 * puzzles' own keys. They are entered in `marks` too.
 */
export async function* verdictsOn(
  matching: Matching,
  settings: JudgeSettings,
  pool: Pool,
  marks?: Marks,
): AsyncGenerator<readonly CheckResult[]> {
  const groups = inPuzzleOrder(matching, settings, pool, marks);
  if (matching.order.length <= 1) return yield* groups;
  const bySubmission = Map.groupBy(
    (await Array.fromAsync(groups)).flat(),
    ({ answers }) => answers,
  );
  for (const name of [undefined, ...matching.order]) yield bySubmission.get(name) ?? [];
}
