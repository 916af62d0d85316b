import { type Command, Option } from "@commander-js/extra-typings";
import { InputError } from "../../core/errors.ts";
import { ALL_KINDS } from "../../kinds/mod.ts";
import type { Demands } from "../../puzzles/check.ts";
import { Pool } from "../batch/pool.ts";
import type { Marks } from "../checking/marks.ts";
import type { ReporterName } from "../checking/reporters.ts";
import type { CheckResult } from "../checking/results.ts";
import {
  choice,
  examples,
  type Finish,
  JOBS,
  MEMORY,
  OUTPUT,
  pathList,
  TIMEOUT,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import type { Output } from "../io/output.ts";
import { isStdin, isStdout, ReaderGone, tell, warn } from "../io/streams.ts";
import { EXIT, type ExitStatus, worse } from "../trouble.ts";

const REPORTER_NAMES: readonly ReporterName[] = ["text", "json", "junit", "github", "csv"];

/** The reporter that the ending of a file's name suggests. */
const REPORTER_FOR = new Map<string | undefined, ReporterName>([
  ["csv", "csv"],
  ["json", "json"],
  ["xml", "junit"],
]);

const STATUSES = { pass: EXIT.ok, fail: EXIT.failed, unknown: EXIT.unknown, error: EXIT.badInput };

interface CheckFlags extends Demands {
  readonly distinct?: boolean;
  readonly symmetry?: boolean;
  readonly answers?: readonly string[];
  readonly bySheet?: boolean;
  readonly samples?: boolean;
  readonly reporter?: ReporterName;
  readonly quiet?: boolean;
  readonly output?: string;
  readonly jobs?: number;
}

export function addCheck(program: Command, finish: Finish): void {
  const byLength = ALL_KINDS.filter((kind) => kind.checkOptimal).map(({ title }) => title).join(
    " or ",
  );
  program.command("check")
    .summary("judge puzzles, or answers to them")
    .description(
      "Replay each puzzle's key, or its answer, by the rules. Any winning answer passes. A " +
        "puzzle with no key is solved instead.",
    )
    .argument("[paths...]", 'files or folders of puzzles; standard input for "-" or no path')
    .addOption(pathList(
      "--answers <path>",
      "judge these, matched by id or else by order; repeat it, or give a folder, for many submissions",
    ))
    .option("--by-sheet", "for worksheets: mark each pupil on their own sheet")
    .addOption(
      new Option("--samples", "take many answers to each puzzle, and report pass@k")
        .conflicts("bySheet"),
    )
    .option("--require-solution", "fail a puzzle that has no key")
    .option("--unique", `fail a puzzle with a second solution (${byLength}: second shortest)`)
    .option("--optimal", `fail a ${byLength} answer that takes more moves than needed`)
    .option("--distinct", "fail a puzzle that repeats an earlier one")
    .addOption(
      new Option("--symmetry", "with --distinct: also when turned, mirrored or with robots renamed")
        .implies({ distinct: true }),
    )
    .addOption(
      choice("--reporter <name>", "the form of the report; text by default", REPORTER_NAMES),
    )
    .option("-q, --quiet", "count the passes, but do not list them")
    .addOption(TIMEOUT)
    .addOption(MEMORY)
    .addOption(OUTPUT)
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples(
        "check board.json again.json",
        "check set.json --answers answers.json",
        "check set.json --answers submissions/ --optimal --reporter csv -o marks.csv",
        "check class/puzzles.jsonl --answers homework/ --by-sheet --optimal --reporter csv",
        "check test.jsonl --answers replies.jsonl --samples --optimal --quiet",
        "check train.json test.json --distinct --symmetry --quiet",
        "check puzzles/ --unique --optimal --reporter junit -o report.xml",
      ),
    )
    .action(async (paths, flags) => finish(await check(paths, flags)));
}

async function check(paths: readonly string[], flags: CheckFlags): Promise<ExitStatus> {
  const { answers = [], distinct, symmetry, output: path, jobs, reporter, ...rest } = flags;
  const { bySheet, samples, quiet: _, ...demands } = rest;
  if ((bySheet || samples) && answers.length === 0) {
    throw new InputError(`Cannot use ${bySheet ? "--by-sheet" : "--samples"} without --answers`);
  }
  if (answers.some(isStdin) && (paths.length === 0 || paths.some(isStdin))) {
    throw new InputError("Cannot read both puzzles and answers from standard input: name a file");
  }
  const ending = path?.split(".").at(-1)?.toLowerCase();
  const meant = REPORTER_FOR.get(ending);
  if (meant && !reporter) warn(`${path} gets the report as text; add --reporter ${meant}`);
  const { verdictsOn } = await import("../checking/verdicts.ts");
  const { matchAll, matchBySheet } = await import("../checking/matching.ts");
  const { Marks } = await import("../checking/marks.ts");
  const files = new Files();
  // These two come first, so that the search of a folder knows them when it meets them.
  using output = files.openOutput(path);
  const submissions = answers.length > 0 ? await files.openSubmissions(answers, paths) : [];
  const puzzles = await files.openInput(paths);
  const names = submissions.map(({ name }) => name);
  const isOneFile = names.length === 1 && (names[0] === answers[0] || isStdin(answers[0]));
  const matching =
    await (bySheet ? matchBySheet(puzzles, submissions) : matchAll(puzzles, submissions, samples));
  const hasTable = reporter === "csv" || (names.length > 0 && !isOneFile);
  const marks = matching.gradebook ?? (hasTable ? Marks.ofSubmissions(names) : undefined);
  using pool = new Pool(jobs);
  const verdicts = verdictsOn(matching, { demands, distinct, symmetry }, pool, marks);
  return await report(verdicts, marks, output, flags);
}

async function report(
  verdicts: AsyncIterable<readonly CheckResult[]>,
  marks: Marks | undefined,
  output: Output,
  flags: CheckFlags,
): Promise<ExitStatus> {
  const { describeResult, describeTally } = await import("../checking/results.ts");
  const { Summary } = await import("../checking/summary.ts");
  const { openReporter } = await import("../checking/reporters.ts");
  const { reporter: name = "text", quiet } = flags;
  const reporter = await openReporter(name, marks);
  // Standard error says nothing that the same screen or log already shows in words.
  const isOnScreen = isStdout(flags.output) && (name === "text" || name === "github");
  const summary = new Summary(flags.samples);
  let status: ExitStatus = EXIT.ok;
  let text = reporter.begin();
  try {
    for await (const results of verdicts) {
      for (const result of results) {
        const { outcome } = result;
        summary.add(result);
        status = worse(status, STATUSES[outcome]);
        if (outcome === "error" && !(isOnScreen && name === "github")) {
          output.write(text);
          text = "";
          tell(describeResult(result, marks !== undefined));
          if (isOnScreen) continue;
        }
        if (outcome !== "pass" || !quiet) text += reporter.add(result);
      }
      output.write(text);
      text = "";
    }
    output.write(text + reporter.end(summary));
    output.commit();
  } catch (error) {
    // Puzzles that were never looked at have not passed.
    if (error instanceof ReaderGone) return status === EXIT.ok ? EXIT.cutOff : status;
    throw error;
  }
  if (!isOnScreen) tell(describeTally(summary.tally));
  return status;
}
