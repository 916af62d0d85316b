import { InputError } from "../../core/errors.ts";
import type { CheckOptions } from "../../puzzles/check.ts";
import { runBatch } from "../batch/run_batch.ts";
import { AnswerSheet } from "../checking/answer_sheet.ts";
import { Repeats } from "../checking/repeats.ts";
import { EXIT, type ExitStatus, worse } from "../exit_status.ts";
import { expandFolders } from "../io/folders.ts";
import { Input, isStdin } from "../io/input.ts";
import { Originals } from "../io/originals.ts";
import { isStdout, openOutput } from "../io/output.ts";
import { ReaderGone, tell } from "../io/streams.ts";
import { githubReporter } from "../reporters/github.ts";
import { jsonReporter } from "../reporters/json.ts";
import { junitReporter } from "../reporters/junit.ts";
import {
  type CheckResult,
  describeResult,
  describeTally,
  emptyTally,
} from "../reporters/reporter.ts";
import { textReporter } from "../reporters/text.ts";
import { task } from "../tasks/check.ts";

const REPORTERS = {
  text: textReporter,
  json: jsonReporter,
  junit: junitReporter,
  github: githubReporter,
};

const STATUSES = { pass: EXIT.ok, fail: EXIT.failed, unknown: EXIT.unknown, error: EXIT.badInput };

export interface CheckFlags extends Omit<CheckOptions, "answer"> {
  readonly distinct?: boolean;
  readonly answers?: string;
  readonly reporter?: keyof typeof REPORTERS;
  readonly quiet?: boolean;
  readonly output?: string;
  readonly jobs?: number;
}

async function* judge(paths: readonly string[], flags: CheckFlags): AsyncGenerator<CheckResult[]> {
  const { answers, distinct, output, jobs, reporter: _, quiet: __, ...options } = flags;
  if (answers !== undefined && isStdin(answers) && (paths.length === 0 || paths.some(isStdin))) {
    throw new InputError("Cannot read both puzzles and answers from standard input: name a file");
  }
  const puzzles = new Input(expandFolders(paths, new Originals([answers, output])));
  const sheet = answers === undefined ? undefined : await AnswerSheet.read(answers);
  if (sheet) yield sheet.errors;
  if (sheet?.isEmpty) return;
  const repeats = new Repeats();
  for await (
    const group of runBatch(sheet?.pairWith(puzzles) ?? puzzles, task, { options, distinct }, jobs)
  ) {
    yield group.map((checked) => repeats.judge(checked));
  }
  if (sheet) yield sheet.strays();
}

export async function check(paths: readonly string[], flags: CheckFlags): Promise<ExitStatus> {
  const { reporter: name = "text", quiet } = flags;
  using output = openOutput(flags.output, [...paths, flags.answers]);
  const reporter = REPORTERS[name]();
  // Standard error says nothing that the same screen or log already shows in words.
  const isOnScreen = isStdout(flags.output) && (name === "text" || name === "github");
  const tally = emptyTally();
  let status: ExitStatus = EXIT.ok, text = reporter.begin();
  try {
    for await (const results of judge(paths, flags)) {
      for (const result of results) {
        const { outcome } = result;
        tally[outcome]++;
        status = worse(status, STATUSES[outcome]);
        if (outcome === "error" && !(isOnScreen && name === "github")) {
          output.write(text);
          text = "";
          tell(describeResult(result));
          if (isOnScreen) continue;
        }
        if (outcome !== "pass" || !quiet) text += reporter.add(result);
      }
      output.write(text);
      text = "";
    }
    output.write(text + reporter.end(tally));
    output.commit();
  } catch (error) {
    // Puzzles that were never looked at have not passed.
    if (error instanceof ReaderGone) return status === EXIT.ok ? EXIT.cutOff : status;
    throw error;
  }
  if (!isOnScreen) tell(describeTally(tally));
  return status;
}
