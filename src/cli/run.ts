import { GridpressError } from "../core/errors.ts";
import { readPlainLine } from "./declarations/puzzle_flags.ts";
import { EXIT, type ExitStatus, troubleOf } from "./exit_status.ts";
import { ReaderGone, tell, writeStderr } from "./io/streams.ts";
import { workIn } from "./io/working_folder.ts";

function statusAfter(error: unknown): ExitStatus {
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
  const folder = args[0] === "-C" ? args[1] : undefined;
  const [command, ...words] = folder === undefined ? args : args.slice(2);
  const flags = command === "generate" ? readPlainLine(words) : undefined;
  try {
    if (!flags) return await (await import("./program.ts")).parseAndRun(args);
    if (folder !== undefined) workIn(folder);
    return await (await import("./commands/generate.ts")).generate(flags);
  } catch (error) {
    return statusAfter(error);
  }
}
