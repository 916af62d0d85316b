import { toAscii } from "../../formats/json/write.ts";
import type { Reporter } from "./reporter.ts";

/** One JSON object, with one result a line and then the counts. */
export function jsonReporter(): Reporter {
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
