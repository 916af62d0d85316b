import type { Difficulty } from "../../core/puzzle.ts";
import type { Finding } from "../../core/solving.ts";
import { idIn, nameOf } from "../../formats/read.ts";
import type { Item } from "../io/input.ts";

/** Whose answer a result is about. */
export interface Whose {
  /** The file of answers. */
  readonly answers?: string;
  /** Which it is of the puzzle's `samples` in that file, from 1. */
  readonly sample?: number;
  readonly samples?: number;
  /** The sheet's number, the name on it, and the number that the puzzle has there. */
  readonly sheet?: number;
  readonly name?: string;
  readonly printed?: number;
}

/** The verdict on one puzzle, on a stray or unreadable answer, or on a file that could not be read. */
export interface CheckResult extends Whose {
  /** `error` is for input that cannot be read. */
  readonly outcome: Finding["outcome"] | "error";
  readonly message: string;
  readonly subject: "puzzle" | "answer" | "file";
  readonly file: string;
  readonly line: number;
  /** The subject's place in its file, from 1; 0 for a file. */
  readonly number: number;
  readonly id?: string;
  /** That of a puzzle that could be read. */
  readonly kind?: string;
  /** The grade that it states. */
  readonly difficulty?: Difficulty;
  /** A puzzle's mark, from 0 to 1. */
  readonly score?: number;
}

/** The verdict on an item that could not be read. */
export function unreadableResult(
  item: Item,
  noun: "puzzle" | "answer",
  message: string,
  answers?: string,
): CheckResult {
  const { file, line, number } = item;
  const subject = number === 0 ? "file" : noun;
  const score = number === 0 ? undefined : 0;
  return { outcome: "error", message, subject, file, line, number, id: idIn(item), answers, score };
}

/** The verdict on a file of answers that cannot be marked. */
export function submissionError(file: string, message: string): CheckResult {
  return { outcome: "error", message, subject: "file", file, line: 1, number: 0, answers: file };
}

export function describeSheet({ sheet, name }: Pick<Whose, "sheet" | "name">): string {
  return name === undefined ? `sheet ${sheet}` : `sheet ${sheet} (${name})`;
}

/** What a result is about: `puzzle "a1"`, `answer 3`, or the name of a file. */
export function subjectOf({ subject, file, id, number, printed, sample }: CheckResult): string {
  if (subject === "file") return file;
  if (printed !== undefined) return `puzzle ${printed}`;
  return nameOf(subject, id, number) + (sample === undefined ? "" : `, sample ${sample}`);
}

/** A result as one sentence: whose it is, its place, its subject and what was found. */
export function describeResult(result: CheckResult, namesSubmission: boolean): string {
  const { subject, file, line, message, answers = file } = result;
  const submission = namesSubmission && answers !== file ? `${answers}: ` : "";
  const whose = result.sheet === undefined ? submission : `${describeSheet(result)}: `;
  // A teacher looks for a puzzle on its sheet, and not in a file.
  const place = subject === "file" || result.printed ? "" : `${file}:${line}: `;
  return `${whose}${place}${subjectOf(result)}: ${message}`;
}

/** How many results had each outcome. */
export type Tally = Record<CheckResult["outcome"], number>;

export function emptyTally(): Tally {
  return { pass: 0, fail: 0, unknown: 0, error: 0 };
}

/** The count that every run ends with. */
export function describeTally({ pass, fail, unknown, error }: Tally): string {
  return [
    `${pass} passed, ${fail} failed`,
    ...(unknown > 0 ? [`${unknown} unknown`] : []),
    ...(error > 0 ? [`${error} unreadable`] : []),
  ].join(", ");
}
