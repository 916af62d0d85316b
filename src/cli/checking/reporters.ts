import { counted, oneLine, toAscii } from "../../core/error_wording.ts";
import { type Marks, rounded } from "./marks.ts";
import {
  type CheckResult,
  describeResult,
  describeSheet,
  describeTally,
  emptyTally,
  subjectOf,
} from "./results.ts";
import type { Group, Summary } from "./summary.ts";

/** Turns results into a report, piece by piece. Each method returns the text to write next. */
export interface Reporter {
  begin(): string;
  add(result: CheckResult): string;
  end(summary: Summary): string;
}

const LABELS = { pass: "ok  ", fail: "FAIL", unknown: "UNKNOWN", error: "ERROR" };

function lineFor(result: CheckResult, namesSubmission: boolean): string {
  return `${LABELS[result.outcome]} ${oneLine(describeResult(result, namesSubmission))}\n`;
}

/** A line for each submission or sheet. */
function markLines(marks: Marks | undefined): string[] {
  return marks?.rows().map(({ label, isMissing, passed, score, total = marks.columns.length }) => {
    const mark = `${rounded(passed)} of ${total} passed, score ${rounded(score)}`;
    return `MARK ${oneLine(label)}: ${isMissing ? "not handed in" : mark}`;
  }) ?? [];
}

/** A line for each kind and grade, where there are several. */
function groupLines(groups: readonly Group[]): string[] {
  if (groups.length < 2) return [];
  return groups.map(({ kind, difficulty, passed, total, score }) =>
    `GROUP ${kind}${difficulty ? ` ${difficulty}` : ""}: ${passed} of ${total} passed, ` +
    `mean score ${rounded(score)}`
  );
}

/** What stands between the last result and the count. A class's marks are best seen last. */
function closingLines(summary: Summary, marks: Marks | undefined): string {
  const chances = Object.entries(summary.samples?.passAt() ?? {})
    .map(([k, chance]) => `pass@${k}: ${rounded(chance)}`);
  const lines = [...groupLines(summary.groups()), ...markLines(marks), ...chances];
  return lines.map((line) => `${line}\n`).join("");
}

/** One line a result, for a person. */
function textReporter(marks?: Marks): Reporter {
  return {
    begin: () => "",
    add: (result) => lineFor(result, marks !== undefined),
    end: (summary) => `${closingLines(summary, marks)}${describeTally(summary.tally)}\n`,
  };
}

/** One JSON object, with one result a line and then the counts. */
function jsonReporter(): Reporter {
  let separator = "";
  return {
    begin: () => '{"results":[',
    add({ outcome, subject, file, line, number, id, message, answers, samples: _, ...rest }) {
      const place = subject === "file" ? { file } : { file, line, number, id };
      const json = JSON.stringify({ outcome, subject, ...place, message, answers, ...rest });
      const text = `${separator}\n${toAscii(json)}`;
      separator = ",";
      return text;
    },
    end(summary) {
      const { pass, fail, unknown, error } = summary.tally;
      const total = pass + fail + unknown + error;
      const counts = { total, passed: pass, failed: fail, unknown, errors: error };
      const all = { ...counts, groups: summary.groups(), passAt: summary.samples?.passAt() };
      return `\n],"summary":${JSON.stringify(all)}}\n`;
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
  const { outcome, subject, file, line, number, id, sample, message, answers = file } = result;
  // Consumers merge cases of one name, and ids may repeat or differ only past where they are cut.
  const name = id === undefined
    ? subjectOf(result)
    : `${subject} ${number}: ${id}${sample ? `, sample ${sample}` : ""}`;
  const source = answers === file ? "" : ` (${file})`;
  // Jenkins splits a class name at its last dot, and would show `set.json` as the class `json`.
  const className = answers.replace(/^(\.\/)+/, "").replaceAll(".", "_");
  const open = `<testcase name="${xml(name + source)}" classname="${xml(className)}" ` +
    `file="${xml(file)}" line="${line}">`;
  const element = outcome === "fail" ? "failure" : "error";
  const body = outcome === "pass"
    ? `<system-out>${xml(message)}</system-out>`
    : `<${element} type="${outcome}" message="${xml(message)}">${
      xml(describeResult(result, true))
    }` +
      `</${element}>`;
  return `    ${open}${body}</testcase>\n`;
}

/** JUnit XML, with a suite for each file or submission. A search that ended early is an error, not a skip. */
function junitReporter(): Reporter {
  let suiteName = "";
  let cases: string[] = [];
  let tally = emptyTally();
  const closeSuite = (): string => {
    if (cases.length === 0) return "";
    const counts = `tests="${cases.length}" failures="${tally.fail}" ` +
      `errors="${tally.error + tally.unknown}" skipped="0"`;
    const suite = `  <testsuite name="${xml(suiteName)}" ${counts}>\n${
      cases.join("")
    }  </testsuite>\n`;
    [cases, tally] = [[], emptyTally()];
    return suite;
  };
  return {
    begin: () => '<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="gridpress check">\n',
    add(result) {
      const next = result.sheet ? describeSheet(result) : result.answers ?? result.file;
      const closed = next !== suiteName || cases.length === MOST_CASES ? closeSuite() : "";
      suiteName = next;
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

/** GitHub shows ten errors a step and drops the rest, so the tenth is kept for the total. */
const MOST_ANNOTATIONS = 9;

/** GitHub Actions annotations, which show beside the line of each puzzle that did not pass. */
function githubReporter(marks?: Marks): Reporter {
  let count = 0;
  // The runner takes this for a command anywhere in a plain line.
  const inert = (lines: string): string => lines.replaceAll("##[", "## [");
  return {
    begin: () => "",
    add(result) {
      if (result.outcome === "pass") return "";
      if (++count > MOST_ANNOTATIONS) return inert(lineFor(result, true));
      const file = percentEncoded(result.file.replace(/^(\.\/)+/, ""), /[%\r\n:,]/g);
      const message = percentEncoded(describeResult(result, true), /[%\r\n]/g);
      const title = TITLES[result.outcome];
      return `::error file=${file},line=${result.line},title=${title}::${message}\n`;
    },
    end(summary) {
      const total = describeTally(summary.tally);
      const unshown = count - MOST_ANNOTATIONS;
      const annotation = unshown > 0
        ? `::error title=Check total::${total}; the log has ${counted(unshown, "more result")}\n`
        : `::notice title=Check total::${total}\n`;
      // The log of a workflow keeps to what did not pass, and to the marks.
      const closing = marks || summary.samples ? closingLines(summary, marks) : "";
      return `${inert(closing)}${count > 0 ? annotation : ""}${total}\n`;
    },
  };
}

const REPORTERS = {
  text: textReporter,
  json: jsonReporter,
  junit: junitReporter,
  github: githubReporter,
};

export type ReporterName = keyof typeof REPORTERS | "csv";

/** With `marks`, which `csv` needs, it reports on several submissions. */
export async function openReporter(name: ReporterName, marks?: Marks): Promise<Reporter> {
  if (name !== "csv") return REPORTERS[name](marks);
  const { marksAsCsv } = await import("./spreadsheet.ts");
  return { begin: () => "", add: () => "", end: () => marksAsCsv(marks!) };
}
