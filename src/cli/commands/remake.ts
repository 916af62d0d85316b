import { runBatch } from "../batch/run_batch.ts";
import type { ExitStatus } from "../exit_status.ts";
import { Input } from "../io/input.ts";
import { Originals } from "../io/originals.ts";
import { task } from "../tasks/remake.ts";
import { type WriteFlags, writePuzzles } from "./write_puzzles.ts";

export interface RemakeFlags extends WriteFlags {
  readonly solution: boolean;
  readonly format?: "json" | "jsonl";
}

/** The work of `generate --recipe`. */
export function remake(file: string, flags: RemakeFlags): Promise<ExitStatus> {
  const { solution: withKey, format = "json", output, outDir, jobs } = flags;
  const made = runBatch(new Input([file]), task, { withKey }, jobs);
  return writePuzzles(made, { format, output, outDir, originals: new Originals([file]) });
}
