import type { Finding } from "../../core/solving.ts";
import { oneLine } from "../../core/words.ts";
import { toAscii } from "../../core/words.ts";
import { nameOf } from "../../formats/read.ts";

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

const LABELS = { pass: "ok  ", fail: "FAIL", unknown: "UNKNOWN", error: "ERROR" };

/** One line a result, for a person. */
function textReporter(): Reporter {
  return {
    begin: () => "",
    add: (result) => `${LABELS[result.outcome]} ${oneLine(describeResult(result))}\n`,
    end: (tally) => `${describeTally(tally)}\n`,
  };
}

/** One JSON object, with one result a line and then the counts. */
function jsonReporter(): Reporter {
  let separator = "";
  return {
    begin: () => '{"results":[',
    add({ outcome, subject, file, line, number, id, message }) {
      const place = subject === "file" ? { file } : { file, line, number, id };
      const json = toAscii(JSON.stringify({ outcome, subject, ...place, message }));
      const text = `${separator}\n${json}`;
      separator = ",";
      return text;
    },
    end({ pass, fail, unknown, error }) {
      const total = pass + fail + unknown + error;
      const summary = { total, passed: pass, failed: fail, unknown, errors: error };
      return `\n],"summary":${JSON.stringify(summary)}}\n`;
    },
  };
}

// A suite states its counts before its cases, so a long file is cut into suites to keep streaming.
const MOST_CASES = 10_000;

/** XML 1.0 cannot hold control characters even as references, so they are spelt out. */
function xml(text: string): string {
  return oneLine(text).replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`);
}

function testCase(result: CheckResult): string {
  const { outcome, subject, file, line, number, id, message } = result;
  // Consumers merge cases of one name, and ids may repeat or differ only past where they are cut.
  const name = id === undefined ? subjectOf(result) : `${subject} ${number}: ${id}`;
  const open = `<testcase name="${xml(name)}" classname="${xml(file)}" file="${xml(file)}" ` +
    `line="${line}">`;
  const element = outcome === "fail" ? "failure" : "error";
  const body = outcome === "pass"
    ? `<system-out>${xml(message)}</system-out>`
    : `<${element} type="${outcome}" message="${xml(message)}">${xml(describeResult(result))}` +
      `</${element}>`;
  return `    ${open}${body}</testcase>\n`;
}

/** JUnit XML, with a suite for each file. A search that ended early is an error, not a skip. */
function junitReporter(): Reporter {
  let file = "", cases: string[] = [], tally = emptyTally();
  const closeSuite = (): string => {
    if (cases.length === 0) return "";
    const counts = `tests="${cases.length}" failures="${tally.fail}" ` +
      `errors="${tally.error + tally.unknown}" skipped="0"`;
    const suite = `  <testsuite name="${xml(file)}" ${counts}>\n${cases.join("")}  </testsuite>\n`;
    [cases, tally] = [[], emptyTally()];
    return suite;
  };
  return {
    begin: () => '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gridpress check">\n',
    add(result) {
      const closed = result.file !== file || cases.length === MOST_CASES ? closeSuite() : "";
      file = result.file;
      cases.push(testCase(result));
      tally[result.outcome]++;
      return closed;
    },
    end: () => `${closeSuite()}</testsuites>\n`,
  };
}

const TITLES = { fail: "Check failed", unknown: "Check unfinished", error: "Unreadable input" };

function percentEncoded(text: string, special: RegExp): string {
  return oneLine(text.replace(special, encodeURIComponent));
}

/** GitHub Actions annotations, which show beside the line of each puzzle that did not pass. */
function githubReporter(): Reporter {
  return {
    begin: () => "",
    add(result) {
      if (result.outcome === "pass") return "";
      const file = percentEncoded(result.file.replace(/^(\.\/)+/, ""), /[%\r\n:,]/g);
      const message = percentEncoded(`${subjectOf(result)}: ${result.message}`, /[%\r\n]/g);
      return `::error file=${file},line=${result.line},title=${
        TITLES[result.outcome]
      }::${message}\n`;
    },
    end: (tally) => `${describeTally(tally)}\n`,
  };
}

export type ReporterName = "text" | "json" | "junit" | "github";

export const REPORTERS: Readonly<Record<ReporterName, () => Reporter>> = {
  text: textReporter,
  json: jsonReporter,
  junit: junitReporter,
  github: githubReporter,
};
