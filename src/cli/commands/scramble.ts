import { drawSeed } from "../../core/random.ts";
import { runBatch } from "../batch/run_batch.ts";
import type { ExitStatus } from "../exit_status.ts";
import { Input } from "../io/input.ts";
import { tell } from "../io/streams.ts";
import { task } from "../tasks/scramble.ts";
import type { Written } from "../tasks/written.ts";
import { type WriteFlags, writePuzzles } from "./write_puzzles.ts";

export interface ScrambleFlags extends WriteFlags {
  readonly seed?: string;
  readonly format?: "json" | "jsonl";
}

/** Shows the seed once it has dealt something, so that bad input gets one message only. */
async function* showing(seed: string, groups: AsyncIterable<Written[]>): AsyncGenerator<Written[]> {
  let isShown = false;
  for await (const group of groups) {
    if (!isShown && (isShown = group.some(({ text }) => text))) tell(`drew --seed ${seed}`);
    yield group;
  }
}

export function scramble(files: readonly string[], flags: ScrambleFlags): Promise<ExitStatus> {
  const { seed = drawSeed(), format = "json", output, jobs } = flags;
  const dealt = runBatch(new Input(files), task, { seed }, jobs);
  return writePuzzles(flags.seed === undefined ? showing(seed, dealt) : dealt, { format, output });
}
