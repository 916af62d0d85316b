import { oneLine } from "../../core/words.ts";
import { describeTally, type Reporter, subjectOf } from "./reporter.ts";

const TITLES = { fail: "Check failed", unknown: "Check unfinished", error: "Unreadable input" };

function percentEncoded(text: string, special: RegExp): string {
  return oneLine(text.replace(special, encodeURIComponent));
}

/** GitHub Actions annotations, which show beside the line of each puzzle that did not pass. */
export function githubReporter(): Reporter {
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
