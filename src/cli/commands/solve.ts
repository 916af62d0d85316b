import type { Command } from "@commander-js/extra-typings";
import { Pool } from "../batch/pool.ts";
import { choice, examples, FILES, type Finish, JOBS, MEMORY, OUTPUT, TIMEOUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles } from "../io/set_writer.ts";

const SOLVERS = [
  { name: "solve", what: "puzzles of either kind", file: "board.json", only: undefined },
  { name: "solve-ricochet", what: "Ricochet puzzles", file: "robots.json", only: "ricochet" },
] as const;

export function addSolve(program: Command, finish: Finish): void {
  for (const { name, what, file, only } of SOLVERS) {
    program.command(name)
      .description(`write ${what} back with a solution and analysis`)
      .addArgument(FILES)
      .addOption(
        choice("--format <format>", "json by default; text is for a person", [
          "json",
          "jsonl",
          "text",
        ]),
      )
      .option("--explain", "list the steps, each with its reason")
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
      .action(async (paths, { format = "json", output, jobs, ...options }) => {
        const { SOLVE } = await import("../tasks/rewriting.ts");
        const files = new Files();
        using pool = new Pool(jobs);
        const solved = pool.run(await files.openInput(paths), SOLVE, { options, format, only });
        const mayReplaceInput = format !== "text";
        finish(await writePuzzles(solved, files, { format, output, mayReplaceInput }));
      });
  }
}
