import { Command, CommanderError } from "@commander-js/extra-typings";
import manifest from "../../deno.json" with { type: "json" };
import { GridpressError } from "../core/errors.ts";
import { listed } from "../core/error_wording.ts";
import { ALL_MAKERS } from "../kinds/lists/makers.ts";
import { examples, type Finish, warnOfRepeats } from "./flags.ts";
import { heedSignals } from "./io/atomic_file.ts";
import { ReaderGone, tell, writeStderr, writeStdout } from "./io/streams.ts";
import { attempt, EXIT, type ExitStatus, troubleOf } from "./trouble.ts";

type AddCommand = (program: Command, finish: Finish) => void;

// Help loads all of these, so each imports its readers and writers only in its action.
const COMMANDS = new Map<string, () => Promise<AddCommand>>([
  ["generate", async () => (await import("./commands/generate.ts")).addGenerate],
  ["scramble", async () => (await import("./commands/scramble.ts")).addScramble],
  ["solve", async () => (await import("./commands/solve.ts")).addSolve],
  ["check", async () => (await import("./commands/check.ts")).addCheck],
  ["mend", async () => (await import("./commands/mend.ts")).addMend],
  ["convert", async () => (await import("./commands/convert.ts")).addConvert],
  ["render-svg", async () => (await import("./commands/render.ts")).addRenderSvg],
  ["render-pdf", async () => (await import("./commands/render.ts")).addRenderPdf],
  ["play", async () => (await import("./commands/play.ts")).addPlay],
  ["element", async () => (await import("./commands/element.ts")).addElement],
  ["studio", async () => (await import("./commands/studio.ts")).addStudio],
  ["init", async () => (await import("./commands/init.ts")).addInit],
  ["build", async () => (await import("./commands/build.ts")).addBuild],
  ["rpc", async () => (await import("./commands/rpc.ts")).addRpc],
  ["catalogue", async () => (await import("./commands/catalogue.ts")).addCatalogue],
  ["schema", async () => (await import("./commands/schema.ts")).addSchema],
  ["completions", async () => (await import("./commands/completions.ts")).addCompletions],
]);

/** The command that a line plainly names, which starts sooner alone, or else all of them. */
function loadCommands(args: readonly string[]): Promise<AddCommand[]> {
  if (args[0] === "-C") return loadCommands(args.slice(2));
  const named = args[0] === "completions" ? undefined : COMMANDS.get(args[0]);
  return Promise.all((named ? [named] : [...COMMANDS.values()]).map((load) => load()));
}

const EXIT_HELP = `
Exit status:
  0  done, and everything checked holds
  1  a check failed, or a puzzle has no solution
  2  wrong usage, or input that cannot be read
  3  a search ran out of time, memory or attempts`;

/** Takes relative paths from this folder, as `-C` asks. */
function workIn(folder: string): void {
  if (folder !== Deno.cwd()) attempt(`Cannot work in ${folder}`, () => Deno.chdir(folder));
}

function describeProgram(): string {
  const titles = ALL_MAKERS.map(({ title }) => title);
  return `Make, solve, check and print ${listed(titles, "and")} puzzles.`;
}

function createProgram(commands: readonly AddCommand[], finish: Finish): Command {
  const program: Command = new Command("gridpress")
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
  program.hook("preSubcommand", (_, command) => warnOfRepeats(command));
  for (const add of commands) add(program, finish);
  for (const command of [program, ...program.commands]) {
    command.version(manifest.version, "-V, --version", "show the version");
  }
  // Worded only when it is shown, as the first list takes long; set last, so no command inherits it.
  return program.configureHelp({ commandDescription: describeProgram });
}

function statusAfter(error: unknown): ExitStatus {
  // The parser has already shown the help, or told of the fault in the line.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.badInput;
  if (error instanceof ReaderGone) return EXIT.ok;
  if (error instanceof GridpressError) {
    tell(error.message);
    return troubleOf(error).status;
  }
  // Left to Deno, a crash would exit with 1 and pass for a failed check.
  writeStderr(`gridpress: this is a fault in gridpress itself:\n${Deno.inspect(error)}\n`);
  return EXIT.bug;
}

/** Runs a command line, and returns its exit status. */
export async function run(args: readonly string[]): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.ok;
  try {
    const program = createProgram(await loadCommands(args), (result) => status = result);
    await program.parseAsync(args, { from: "user" });
    await heedSignals();
    return status;
  } catch (error) {
    return statusAfter(error);
  }
}
