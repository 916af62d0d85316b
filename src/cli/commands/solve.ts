import { runBatch } from "../batch/run_batch.ts";
import type { ExitStatus } from "../exit_status.ts";
import { Input } from "../io/input.ts";
import { type SolveSettings, task } from "../tasks/solve.ts";
import { type WriteFlags, writePuzzles } from "./write_puzzles.ts";

export type SolveFlags = Partial<SolveSettings> & WriteFlags;

export function solve(files: readonly string[], flags: SolveFlags): Promise<ExitStatus> {
  const { format = "json", output, jobs, ...options } = flags;
  const solved = runBatch(new Input(files), task, { ...options, format }, jobs);
  return writePuzzles(solved, { format, output });
}
