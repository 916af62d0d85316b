// The task of `check`.

import type { Task } from "../../core/task.ts";
import { readPuzzle } from "../../formats/read.ts";
import type { Context } from "../../kinds/kind.ts";
import type { Answer, Puzzle, Solution } from "../../kinds/mod.ts";
import { solutionIn } from "../../puzzles/answers.ts";
import { checkKey, checkSolutions, type Demands, type Verdict } from "../../puzzles/check.ts";
import { exactDigest, symmetricDigest } from "../../puzzles/digest.ts";
import { contextIn } from "../../puzzles/solve.ts";
import { type CheckResult, unreadableResult } from "../checking/results.ts";
import { type Item, weighItem } from "../io/input.ts";
import { troubleOf } from "../trouble.ts";

/** One submission's answer to a puzzle. */
export interface Attempt {
  /** The submission's name. */
  readonly answers: string;
  readonly answer: Answer;
  /** Where the answer stands in its file. */
  readonly line?: number;
  /** Why it cannot be judged. */
  readonly fault?: string;
}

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
  /** Under `--distinct`: what it shares with any puzzle that it repeats. */
  readonly digest?: string;
}

function resultOf(
  { file, line, number }: Item,
  { id }: Puzzle,
  { outcome, message, score }: Verdict,
  answers?: string,
): CheckResult {
  return { outcome, message, subject: "puzzle", file, line, number, id, answers, score };
}

function judgeAttempts(
  item: Item,
  puzzle: Puzzle,
  attempts: readonly Attempt[],
  demands: Demands,
  context: Context,
): CheckResult[] {
  const faults = attempts.map(({ fault }) => fault);
  const solutions = attempts.map(({ answers, answer, line, fault }, at): Solution | string => {
    try {
      return fault ?? solutionIn(answer, puzzle);
    } catch (error) {
      return faults[at] = `its answer at ${answers}:${line}: ${troubleOf(error).message}`;
    }
  });
  return checkSolutions(puzzle, solutions, demands, context).map((verdict, at) => {
    const result = resultOf(item, puzzle, verdict, attempts[at].answers);
    return faults[at] === undefined ? result : { ...result, outcome: "error" };
  });
}

export const JUDGE: Task<Case, JudgeSettings, Judged> = {
  url: import.meta.url,
  name: "judge",
  weigh: (item) => weighItem(item) * (item.attempts?.length || 1),
  run(item, { demands, distinct, symmetry }, workspace) {
    try {
      const puzzle = readPuzzle(item), context = contextIn(workspace);
      const digest = distinct
        ? (symmetry ? symmetricDigest : exactDigest)(puzzle, workspace)
        : undefined;
      const { attempts, file, line, number } = item;
      if (!attempts) {
        return { results: [resultOf(item, puzzle, checkKey(puzzle, demands, context))], digest };
      }
      const results = judgeAttempts(item, puzzle, attempts, demands, context);
      return { results, puzzle: { file, line, number, id: puzzle.id }, digest };
    } catch (error) {
      return { results: [unreadableResult(item, "puzzle", troubleOf(error).message)] };
    }
  },
};
