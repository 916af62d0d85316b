import { nameOf } from "../../formats/read.ts";
import type { Finding } from "../../core/kind.ts";

/** The verdict on one puzzle, on a stray answer, or on a file that could not be read. */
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
}

/** How many results had each outcome. */
export type Tally = Record<CheckResult["outcome"], number>;

/** Turns results into a report, piece by piece. Each method returns the text to write next. */
export interface Reporter {
  begin(): string;
  add(result: CheckResult): string;
  end(tally: Tally): string;
}

export function emptyTally(): Tally {
  return { pass: 0, fail: 0, unknown: 0, error: 0 };
}

/** What a result is about: `puzzle "a1"`, `answer 3`, or the name of a file. */
export function subjectOf({ subject, file, id, number }: CheckResult): string {
  return subject === "file" ? file : nameOf(subject, id, number);
}

/** A result as one sentence: its place, its subject and what was found. */
export function describeResult(result: CheckResult): string {
  const place = result.subject === "file" ? "" : `${result.file}:${result.line}: `;
  return `${place}${subjectOf(result)}: ${result.message}`;
}

/** The count that every run ends with. */
export function describeTally({ pass, fail, unknown, error }: Tally): string {
  return [
    `${pass} passed, ${fail} failed`,
    ...(unknown > 0 ? [`${unknown} unknown`] : []),
    ...(error > 0 ? [`${error} unreadable`] : []),
  ].join(", ");
}
