import { Argument, type Command } from "@commander-js/extra-typings";
import { InputError } from "../../core/errors.ts";
import { examples, type Finish, OUTPUT } from "../flags.ts";
import { statIfPresent } from "../io/atomic_file.ts";
import { Files } from "../io/files.ts";
import { isStdout } from "../io/streams.ts";
import { attempt, EXIT } from "../trouble.ts";

const STARTERS = ["book", "worksheets", "site", "dataset"] as const;

/** A plan is the user's own work, and a starter must not take its place. */
function assertLosesNothing(path: string, starter: string): void {
  attempt(`Cannot write ${path}`, () => {
    if (!statIfPresent(path)?.isFile || ["", starter].includes(Deno.readTextFileSync(path))) return;
    throw new InputError("it is there already; delete it first, or name another file");
  });
}

export function addInit(program: Command, finish: Finish): void {
  program.command("init")
    .description('write a commented plan to start from, for "build"')
    .addArgument(new Argument("<starter>", "what the plan makes").choices(STARTERS))
    .addOption(OUTPUT)
    .addHelpText("after", examples("init book -o book.toml", "init worksheets -o class.toml"))
    .action((name, flags) => {
      const url = new URL(`../starters/${name}.toml`, import.meta.url);
      const starter = attempt("Cannot read the starter", () => Deno.readTextFileSync(url));
      if (!isStdout(flags.output)) assertLosesNothing(flags.output, starter);
      using output = new Files().openOutput(flags.output);
      output.write(starter);
      output.commit();
      finish(EXIT.ok);
    });
}
