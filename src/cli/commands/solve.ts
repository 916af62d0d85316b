import type { SolveOptions } from "../../core/kind.ts";
import { runBatch } from "../batch/run_batch.ts";
import type { ExitStatus } from "../exit_status.ts";
import { Input } from "../io/input.ts";
import { Originals } from "../io/originals.ts";
import { type SolveSettings, task } from "../tasks/solve.ts";
import { type WriteFlags, writePuzzles } from "./write_puzzles.ts";

export type SolveFlags = Partial<Omit<SolveSettings, "options">> & SolveOptions & WriteFlags;

export function solve(files: readonly string[], flags: SolveFlags): Promise<ExitStatus> {
  const { format = "json", only, output, jobs, ...options } = flags;
  if (format === "text") new Originals(files).assertSpared(output);
  const solved = runBatch(new Input(files), task, { options, format, only }, jobs);
  return writePuzzles(solved, { format, output });
}
