import type { Command } from "@commander-js/extra-typings";
import { examples, type Finish, JOBS, parsed, readPath } from "../flags.ts";
import { EXIT } from "../trouble.ts";

export function addBuild(program: Command, finish: Finish): void {
  program.command("build")
    .description("make all that a plan describes: a book, worksheets, a site or a test set")
    .argument("<plan-file>", 'a TOML file, such as "init" writes')
    .addOption(parsed("--out-dir <dir>", "write here (default: out, beside the plan)", readPath))
    .option("--until <date>", "leave a site's later days unpublished; as 2027-01-31")
    .addOption(JOBS)
    .addHelpText("after", examples("build book.toml", "build site.toml --until 2027-01-31"))
    .action(async (path, flags) => {
      const { buildOnDisk } = await import("../tasks/building.ts");
      await buildOnDisk(path, flags);
      finish(EXIT.ok);
    });
}
