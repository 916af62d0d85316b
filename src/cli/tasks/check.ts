import { idIn, readPuzzle } from "../../formats/read.ts";
import { within } from "../../formats/field_error.ts";
import { shortHash } from "../../core/hash.ts";
import type { Finding } from "../../core/kind.ts";
import { type Answer, check, type CheckOptions } from "../../puzzles/check.ts";
import { KINDS } from "../../kinds/mod.ts";
import type { Task } from "../batch/task.ts";
import { troubleOf } from "../exit_status.ts";
import { type Item, weighItem } from "../io/input.ts";
import type { CheckResult } from "../reporters/reporter.ts";

/** A puzzle to check, with its answer under `--answers`. */
export interface Case extends Item {
  readonly answer?: Answer;
  /** Where the answer stands, for a message about it. */
  readonly answerPlace?: string;
}

export interface CheckSettings {
  readonly options: Omit<CheckOptions, "answer">;
  readonly distinct?: boolean;
}

export interface Checked extends CheckResult {
  /** Under `--distinct`: a hash that is equal for puzzles that pose the same problem. */
  readonly board?: string;
}

/** The verdict on an item that could not be read. */
export function unreadableResult(item: Item, noun: "puzzle" | "answer", message: string): Checked {
  const { file, line, number } = item;
  const subject = number === 0 ? "file" : noun;
  return { outcome: "error", message, subject, file, line, number, id: idIn(item) };
}

export const task: Task<Case, CheckSettings, Checked> = {
  url: import.meta.url,
  weigh: weighItem,
  run(item, { options, distinct }) {
    const { file, line, number, answer, answerPlace } = item;
    try {
      const puzzle = readPuzzle(item);
      const judge = (): Finding => check(puzzle, answer ? { ...options, answer } : options);
      const { outcome, message } = answerPlace ? within(answerPlace, judge) : judge();
      const board = distinct
        ? shortHash(`${puzzle.kind} ${KINDS[puzzle.kind].fingerprint(puzzle)}`, 20)
        : undefined;
      return { outcome, message, subject: "puzzle", file, line, number, id: puzzle.id, board };
    } catch (error) {
      return unreadableResult(item, "puzzle", troubleOf(error).message);
    }
  },
};
