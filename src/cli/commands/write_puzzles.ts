import { listed } from "../../core/words.ts";
import { EXIT, type ExitStatus, worse } from "../exit_status.ts";
import { isStdout } from "../io/output.ts";
import { type Destination, openSetWriter } from "../io/set_writer.ts";
import { ReaderGone, tell, warn } from "../io/streams.ts";
import type { Written } from "../tasks/written.ts";

/** The flags of every command that writes puzzles. */
export interface WriteFlags {
  readonly output?: string;
  readonly outDir?: string;
  readonly jobs?: number;
}

/** Writes a batch's puzzles, tells its troubles, and returns the worst status among them. */
export async function writePuzzles(
  groups: AsyncIterable<readonly Written[]>,
  destination: Destination,
): Promise<ExitStatus> {
  using writer = openSetWriter(destination);
  const allDropped = new Set<string>();
  let status: ExitStatus = EXIT.ok, isWhole = true;
  try {
    for await (const group of groups) {
      writer.write(group);
      for (const { text, dropped, trouble } of group) {
        dropped?.forEach((field) => allDropped.add(field));
        if (text === undefined) isWhole = false;
        if (!trouble) continue;
        tell(trouble.message);
        status = worse(status, trouble.status);
      }
    }
    writer.end(isWhole);
  } catch (error) {
    if (error instanceof ReaderGone) return status;
    throw error;
  }
  const { format, output } = destination;
  if (!isWhole && !isStdout(output)) tell(`${output} was not written`);
  else if (allDropped.size > 0) {
    warn(`the ${format} format does not keep ${listed([...allDropped], "or")}`);
  }
  return status;
}
