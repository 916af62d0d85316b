import type { Finding } from "../../core/solving.ts";
import { idIn, nameOf } from "../../formats/read.ts";
import type { Item } from "../io/input.ts";

/** The verdict on one puzzle, on a stray or unreadable answer, or on a file that could not be read. */
export interface CheckResult {
  /** `error` is for input that cannot be read. */
  readonly outcome: Finding["outcome"] | "error";
  readonly message: string;
  readonly subject: "puzzle" | "answer" | "file";
  readonly file: string;
  readonly line: number;
  /** The subject's place in its file, from 1; 0 for a file. */
  readonly number: number;
  readonly id?: string;
  /** The submission that it belongs to. */
  readonly answers?: string;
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
  const subject = number === 0 ? "file" : noun, score = number === 0 ? undefined : 0;
  return { outcome: "error", message, subject, file, line, number, id: idIn(item), answers, score };
}

/** What a result is about: `puzzle "a1"`, `answer 3`, or the name of a file. */
export function subjectOf({ subject, file, id, number }: CheckResult): string {
  return subject === "file" ? file : nameOf(subject, id, number);
}

/** A result as one sentence: whose it is, its place, its subject and what was found. */
export function describeResult(result: CheckResult, namesSubmission: boolean): string {
  const { subject, file, line, message, answers = file } = result;
  const whose = namesSubmission && answers !== file ? `${answers}: ` : "";
  const place = subject === "file" ? "" : `${file}:${line}: `;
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
