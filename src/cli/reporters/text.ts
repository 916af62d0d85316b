import { oneLine } from "../../core/words.ts";
import { describeResult, describeTally, type Reporter } from "./reporter.ts";

const LABELS = { pass: "ok  ", fail: "FAIL", unknown: "UNKNOWN", error: "ERROR" };

/** One line a result, for a person. */
export function textReporter(): Reporter {
  return {
    begin: () => "",
    add: (result) => `${LABELS[result.outcome]} ${oneLine(describeResult(result))}\n`,
    end: (tally) => `${describeTally(tally)}\n`,
  };
}
