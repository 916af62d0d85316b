import { stringifyPuzzle } from "../../formats/json/write.ts";
import { readPuzzle } from "../../formats/read.ts";
import { writeSolutionText } from "../../formats/text/solution.ts";
import { InputError } from "../../core/errors.ts";
import type { SolveOptions } from "../../core/kind.ts";
import type { KindName } from "../../kinds/mod.ts";
import { solve } from "../../puzzles/solve.ts";
import { EXIT } from "../exit_status.ts";
import { rewriting, type RewritingTask } from "./rewrite.ts";

export interface SolveSettings {
  readonly options: SolveOptions;
  readonly format: "json" | "jsonl" | "text";
  /** Refuse the other kind. */
  readonly only?: KindName;
}

export const task: RewritingTask<SolveSettings> = rewriting(import.meta.url, (item, settings) => {
  const puzzle = readPuzzle(item);
  if (settings.only && puzzle.kind !== settings.only) {
    throw new InputError(
      `kind: this is a ${puzzle.kind} puzzle; the solve command takes both kinds`,
    );
  }
  const solved = solve(puzzle, settings.options);
  const text = settings.format === "text" ? writeSolutionText(solved) : stringifyPuzzle(solved);
  const { status, reason } = solved.analysis;
  if (status === "solved") return { text };
  return status === "unsolvable"
    ? { text, trouble: { status: EXIT.failed, message: `no solution: ${reason}` } }
    : { text, trouble: { status: EXIT.unknown, message: `not known: ${reason}` } };
});
