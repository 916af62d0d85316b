// The task of `check`.

import { InputError } from "../../core/errors.ts";
import type { Task } from "../../core/task.ts";
import { readPuzzle } from "../../formats/read.ts";
import type { Context } from "../../kinds/kind.ts";
import type { Answer, Puzzle } from "../../kinds/mod.ts";
import { type Found, solutionIn } from "../../puzzles/answers.ts";
import { checkKey, checkSolutions, type Demands, type Verdict } from "../../puzzles/check.ts";
import { exactDigest, symmetricDigest } from "../../puzzles/digest.ts";
import { contextIn } from "../../puzzles/solve.ts";
import { type CheckResult, unreadableResult, type Whose } from "../checking/results.ts";
import { sheetOf } from "../checking/sheets.ts";
import { type Item, weighItem } from "../io/input.ts";
import { troubleOf } from "../trouble.ts";

/** An answer as it was given, or the JSON of what was found in it, or why it cannot be judged. */
export type Reading =
  | { readonly answer: Answer }
  | { readonly foundJson: string }
  | { readonly fault: string };

/** One answer to a puzzle. */
export type Attempt = Reading & {
  readonly whose: Whose;
  /** Where it stands in its file. */
  readonly line?: number;
};

/** A puzzle to check. All the answers to it travel with it, so that it is solved only once. */
export interface Case extends Item {
  /** Without these, its own key is judged. */
  readonly attempts?: readonly Attempt[];
}

export interface JudgeSettings {
  readonly demands: Demands;
  readonly distinct?: boolean;
  readonly symmetry?: boolean;
}

export interface Judged {
  /** One for each attempt, or one alone for a key or for a puzzle that cannot be read. */
  readonly results: readonly CheckResult[];
  /** Which puzzle the attempts were at, as there may be none. */
  readonly puzzle?: Pick<CheckResult, "file" | "line" | "number" | "id">;
  /** Whether those were attempts at a puzzle of some worksheets. */
  readonly isOnSheet?: boolean;
  /** Under `--distinct`: what it shares with any puzzle that it repeats. */
  readonly digest?: string;
}

function resultOf(
  { file, line, number }: Item,
  { id, kind, analysis }: Puzzle,
  { outcome, message, score }: Verdict,
  whose?: Whose,
): CheckResult {
  const difficulty = analysis?.difficulty;
  return {
    outcome,
    message,
    subject: "puzzle",
    file,
    line,
    number,
    id,
    score,
    kind,
    difficulty,
    ...whose,
  };
}

function foundIn(attempt: Attempt, puzzle: Puzzle): Found {
  if ("fault" in attempt) throw new InputError(attempt.fault);
  return "answer" in attempt ? solutionIn(attempt.answer, puzzle) : JSON.parse(attempt.foundJson);
}

function judgeAttempts(
  item: Item,
  puzzle: Puzzle,
  attempts: readonly Attempt[],
  demands: Demands,
  context: Context,
): CheckResult[] {
  // Many samples give the same solution, which is then replayed once.
  const keyOf = (attempt: Attempt) => "foundJson" in attempt ? attempt.foundJson : attempt;
  const distinct = [...new Map(attempts.map((attempt) => [keyOf(attempt), attempt])).values()];
  const faulty = new Set<Attempt>();
  const solutions = distinct.map((attempt): Found => {
    try {
      return foundIn(attempt, puzzle);
    } catch (error) {
      faulty.add(attempt);
      const { whose, line } = attempt;
      const { message } = troubleOf(error);
      return line === undefined ? message : `its answer at ${whose.answers}:${line}: ${message}`;
    }
  });
  const verdicts = new Map(
    checkSolutions(puzzle, solutions, demands, context)
      .map((verdict, at) => [keyOf(distinct[at]), verdict]),
  );
  return attempts.map((attempt) => {
    const result = resultOf(item, puzzle, verdicts.get(keyOf(attempt))!, attempt.whose);
    return faulty.has(attempt) ? { ...result, outcome: "error" } : result;
  });
}

export const JUDGE: Task<Case, JudgeSettings, Judged> = {
  url: import.meta.url,
  name: "judge",
  weigh: (item) => weighItem(item) * (item.attempts?.length || 1),
  run(item, { demands, distinct, symmetry }, workspace) {
    try {
      const puzzle = readPuzzle(item);
      const context = contextIn(workspace);
      const digest = distinct
        ? (symmetry ? symmetricDigest : exactDigest)(puzzle, workspace)
        : undefined;
      const { attempts, file, line, number } = item;
      if (!attempts) {
        return { results: [resultOf(item, puzzle, checkKey(puzzle, demands, context))], digest };
      }
      const results = judgeAttempts(item, puzzle, attempts, demands, context);
      const isOnSheet = sheetOf(puzzle) !== undefined;
      return { results, puzzle: { file, line, number, id: puzzle.id }, digest, isOnSheet };
    } catch (error) {
      return { results: [unreadableResult(item, "puzzle", troubleOf(error).message)] };
    }
  },
};
