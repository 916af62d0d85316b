// The task of `check`.

import { within } from "../../core/errors.ts";
import { shortHash } from "../../core/hash.ts";
import type { Finding } from "../../core/solving.ts";
import { idIn, readPuzzle } from "../../formats/read.ts";
import { type Answer, KINDS, type Puzzle } from "../../kinds/mod.ts";
import { type CheckOptions, checkWith } from "../../puzzles/check.ts";
import { contextIn } from "../../puzzles/solve.ts";
import type { Task } from "../batch/task.ts";
import type { CheckResult } from "../checking/reporters.ts";
import { type Item, weighItem } from "../io/input.ts";
import { troubleOf } from "../trouble.ts";

/** One submission's answer to a puzzle. */
interface Attempt {
  readonly answer: Answer;
  /** Where the answer stands, for a message about it. */
  readonly place?: string;
}

/** A puzzle to check. All the answers to it travel with it, so that one thread sees them all. */
export interface Case extends Item {
  /** Without these, its own key is judged. */
  readonly attempts?: readonly Attempt[];
}

export interface JudgeSettings {
  readonly options: Omit<CheckOptions, "answer">;
  readonly distinct?: boolean;
}

export interface Judged {
  /** One for each attempt, or one alone for a key or for a puzzle that cannot be read. */
  readonly results: readonly CheckResult[];
  /** Under `--distinct`: a hash that is equal for puzzles that pose the same problem. */
  readonly board?: string;
}

/** The verdict on an item that could not be read. */
export function unreadableResult(
  item: Item,
  noun: "puzzle" | "answer",
  message: string,
): CheckResult {
  const { file, line, number } = item;
  const subject = number === 0 ? "file" : noun;
  return { outcome: "error", message, subject, file, line, number, id: idIn(item) };
}

function verdictOn(item: Item, puzzle: Puzzle, judge: () => Finding): CheckResult {
  const { file, line, number } = item;
  try {
    const { outcome, message } = judge();
    return { outcome, message, subject: "puzzle", file, line, number, id: puzzle.id };
  } catch (error) {
    return unreadableResult(item, "puzzle", troubleOf(error).message);
  }
}

export const JUDGE: Task<Case, JudgeSettings, Judged> = {
  url: import.meta.url,
  name: "judge",
  weigh: (item) => weighItem(item) * (item.attempts?.length ?? 1),
  run(item, { options, distinct }, workspace) {
    let puzzle: Puzzle;
    try {
      puzzle = readPuzzle(item);
    } catch (error) {
      return { results: [unreadableResult(item, "puzzle", troubleOf(error).message)] };
    }
    const context = contextIn(workspace);
    const results = item.attempts?.map(({ answer, place }) => {
      const judge = (): Finding => checkWith(puzzle, { ...options, answer }, context);
      return verdictOn(item, puzzle, place ? () => within(place, judge) : judge);
    }) ?? [verdictOn(item, puzzle, () => checkWith(puzzle, options, context))];
    const board = distinct && results.some(({ outcome }) => outcome !== "error")
      ? shortHash(`${puzzle.kind} ${KINDS[puzzle.kind].fingerprint(puzzle)}`, 20)
      : undefined;
    return { results, board };
  },
};
