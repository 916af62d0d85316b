import { CommanderError } from "@commander-js/extra-typings";
import { GridpressError } from "../grid/errors.ts";
import { EXIT, type ExitStatus, troubleOf } from "./exit_status.ts";
import { ReaderGone, tell, writeStderr } from "./io/streams.ts";
import { createProgram } from "./program.ts";

function statusAfter(error: unknown): ExitStatus {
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
    await createProgram((result) => status = result).parseAsync(args, { from: "user" });
    return status;
  } catch (error) {
    return statusAfter(error);
  }
}
