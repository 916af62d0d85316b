import type { Command } from "@commander-js/extra-typings";
import { ALL_KINDS } from "../../kinds/mod.ts";
import { SOLVE_FLAGS } from "../../puzzles/declarations.ts";
import { Pool } from "../batch/pool.ts";
import {
  choice,
  declared,
  examples,
  FILES,
  type Finish,
  JOBS,
  LANG,
  MEMORY,
  OUTPUT,
  TIMEOUT,
} from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles } from "../io/set_writer.ts";

/** `solve`, and each command that solves one kind alone. */
const SOLVERS = [
  { name: "solve", what: "puzzles of any kind", exampleFile: "board.json", only: undefined },
  ...ALL_KINDS.flatMap(({ name, title, solveCommand }) =>
    solveCommand ? [{ ...solveCommand, what: `${title} puzzles`, only: name }] : []
  ),
];

export function addSolve(program: Command, finish: Finish): void {
  for (const { name, what, exampleFile: file, only } of SOLVERS) {
    const command = program.command(name)
      .description(`write ${what} back with a solution and analysis`)
      .addArgument(FILES)
      .addOption(
        choice("--format <format>", "json by default; text is for a person", [
          "json",
          "jsonl",
          "text",
        ]),
      );
    for (const flag of SOLVE_FLAGS) command.addOption(declared(flag));
    command
      .addOption(LANG)
      .addOption(TIMEOUT)
      .addOption(MEMORY)
      .addOption(OUTPUT)
      .addOption(JOBS)
      .addHelpText(
        "after",
        examples(
          `${name} ${file} --timeout 5 -o solved.json`,
          `${name} ${file} --format text --explain`,
        ),
      )
      .action(async (paths, { format = "json", output, jobs, lang: language, ...options }) => {
        const { SOLVE } = await import("../tasks/rewriting.ts");
        const files = new Files();
        const lang = await files.readLang(language);
        const settings = { options, lang, format, only };
        using pool = new Pool(jobs);
        const solved = pool.run(await files.openInput(paths), SOLVE, settings);
        const mayReplaceInput = format !== "text";
        finish(await writePuzzles(solved, files, { format, output, mayReplaceInput }));
      });
  }
}
