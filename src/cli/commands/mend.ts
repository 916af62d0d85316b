import type { Command } from "@commander-js/extra-typings";
import { Pool } from "../batch/pool.ts";
import { examples, FILES, type Finish, JOBS, JSON_FORMAT, OUTPUT, TIMEOUT } from "../flags.ts";
import { Files } from "../io/files.ts";
import { writePuzzles } from "../io/set_writer.ts";

export function addMend(program: Command, finish: Finish): void {
  program.command("mend")
    .summary("add walls to wire boards until each has one solution")
    .description(
      "Add walls to wire boards until each has one solution: its key, or else the wiring as " +
        "drawn if that wins, or else the solver's. The tiles stay as they are.",
    )
    .addArgument(FILES)
    .addOption(JSON_FORMAT)
    .addOption(TIMEOUT)
    .addOption(OUTPUT)
    .addOption(JOBS)
    .addHelpText(
      "after",
      examples("mend drawn.txt -o fair.json", "mend drawn.txt | gridpress scramble > puzzle.json"),
    )
    .action(async (paths, { format = "json", output, jobs, ...limits }) => {
      const { MEND } = await import("../tasks/rewriting.ts");
      const files = new Files();
      using pool = new Pool(jobs);
      const mended = pool.run(await files.openInput(paths), MEND, limits);
      finish(await writePuzzles(mended, files, { format, output }));
    });
}
