import { Command, CommanderError } from "@commander-js/extra-typings";
import manifest from "../../deno.json" with { type: "json" };
import { declareCheck } from "./declarations/check.ts";
import { declareCompletions } from "./declarations/completions.ts";
import { declareConvert } from "./declarations/convert.ts";
import { declareGenerate } from "./declarations/generate.ts";
import { examples, type Finish } from "./declarations/options.ts";
import { declarePlay } from "./declarations/play.ts";
import { declareRender } from "./declarations/render.ts";
import { declareSchema } from "./declarations/schema.ts";
import { declareScramble } from "./declarations/scramble.ts";
import { declareSolve } from "./declarations/solve.ts";
import { EXIT, type ExitStatus } from "./exit_status.ts";
import { writeStderr, writeStdout } from "./io/streams.ts";
import { workIn } from "./io/working_folder.ts";

const DECLARATIONS = [
  declareGenerate,
  declareScramble,
  declareSolve,
  declareCheck,
  declareConvert,
  declareRender,
  declarePlay,
  declareSchema,
  declareCompletions,
];

const EXIT_HELP = `
Exit status:
  0  done, and everything checked holds
  1  a check failed, or a puzzle has no solution
  2  wrong usage, or input that cannot be read
  3  a search ran out of time, memory or attempts`;

/** The command line. Each command's work is loaded only when it runs, to keep the start quick. */
function createProgram(finish: Finish): Command {
  const program: Command = new Command("gridpress")
    .description("Make, solve, check and print LightEmAll and Ricochet puzzles.")
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({
      writeOut: writeStdout,
      writeErr: writeStderr,
      outputError: (text, write) => write(text.replace(/^error:/, "gridpress:")),
      // The default reads the environment, which would need a permission.
      getOutHasColors: () => false,
      getErrHasColors: () => false,
    })
    .addHelpText("afterAll", EXIT_HELP)
    .addHelpText(
      "after",
      examples(
        "generate --size 16 --seed 42 > board.json",
        "render-svg board.json > board.svg",
        "check board.json",
      ),
    );
  program.option("-C, --directory <dir>", "take relative paths from this folder")
    .on("option:directory", workIn);
  for (const declare of DECLARATIONS) declare(program, finish);
  for (const command of [program, ...program.commands]) {
    command.version(manifest.version, "-V, --version", "show the version");
  }
  return program;
}

/** Runs any command line. The parser has already told the user of any fault in it. */
export async function parseAndRun(args: readonly string[]): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.ok;
  try {
    await createProgram((result) => status = result).parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  }
}
