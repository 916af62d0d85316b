import type { Command } from "@commander-js/extra-typings";
import { choice, examples, type Finish, JOBS, MEMORY, OUTPUT, TIMEOUT } from "./options.ts";
import * as values from "./values.ts";

export function declareCheck(program: Command, finish: Finish): void {
  program.command("check")
    .summary("judge puzzles, or answers to them")
    .description(
      "Replay each puzzle's key, or its answer, by the rules. Any winning answer passes. A " +
        "puzzle with no key is solved instead.",
    )
    .argument("[paths...]", 'files or folders of puzzles; standard input for "-" or no path')
    .option("--answers <file>", "judge these, matched by id or else by order", values.path)
    .option("--require-solution", "fail a puzzle that has no key")
    .option("--unique", "fail a puzzle with a second solution (Ricochet: second shortest)")
    .option("--optimal", "fail a Ricochet answer that takes more moves than needed")
    .option("--distinct", "fail a puzzle that repeats an earlier one")
    .addOption(
      choice("--reporter <name>", "the form of the report; text by default", [
        "text",
        "json",
        "junit",
        "github",
      ]),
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
        "check puzzles/ --unique --optimal --reporter junit -o report.xml",
      ),
    )
    .action(async (paths, options) => {
      const { check } = await import("../commands/check.ts");
      finish(await check(paths, options));
    });
}
