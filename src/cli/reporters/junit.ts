import { oneLine } from "../../core/words.ts";
import {
  type CheckResult,
  describeResult,
  emptyTally,
  type Reporter,
  subjectOf,
} from "./reporter.ts";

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
export function junitReporter(): Reporter {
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
