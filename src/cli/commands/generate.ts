import { assertIndexes, type GenerateOptions, planSet } from "../../puzzles/sets.ts";
import { indexes } from "../batch/indexes.ts";
import { runBatch } from "../batch/run_batch.ts";
import type { ExitStatus } from "../exit_status.ts";
import { tell } from "../io/streams.ts";
import type { Written } from "../tasks/written.ts";
import { type WriteFlags, writePuzzles } from "./write_puzzles.ts";

export interface GenerateFlags extends GenerateOptions, WriteFlags {
  readonly count?: number;
  readonly start?: number;
  readonly format?: "json" | "jsonl";
}

// Loading the other kind, and both solvers, would add a tenth to the time of one puzzle.
const TASKS = {
  lightemall: () => import("../tasks/generate_lightemall.ts"),
  ricochet: () => import("../tasks/generate_ricochet.ts"),
};

/** A request that fails once would most likely fail as slowly for every other index. */
async function* untilTrouble(groups: AsyncIterable<Written[]>): AsyncGenerator<Written[]> {
  for await (const group of groups) {
    const troubled = group.findIndex(({ trouble }) => trouble);
    yield troubled < 0 ? group : group.slice(0, troubled + 1);
    if (troubled >= 0) return;
  }
}

export async function generate(flags: GenerateFlags): Promise<ExitStatus> {
  const { count, start = 0, format = "json", output, outDir, jobs, ...options } = flags;
  assertIndexes(start, count ?? 1);
  const plan = planSet(options);
  if (options.seed === undefined) tell(`drew --seed ${plan.seed}`);
  const { task } = await TASKS[plan.kind]();
  const made = runBatch(indexes(start, count ?? 1), task, plan, jobs);
  return writePuzzles(untilTrouble(made), { format, output, outDir, isSet: count !== undefined });
}
