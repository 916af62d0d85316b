import type { OutputFormat } from "../../formats/framing.ts";
import { ONE_ASP_PUZZLE } from "../../formats/write.ts";
import { InputError } from "../../core/errors.ts";
import { runBatch } from "../batch/run_batch.ts";
import type { ExitStatus } from "../exit_status.ts";
import { Input } from "../io/input.ts";
import { Originals } from "../io/originals.ts";
import { task } from "../tasks/convert.ts";
import type { Written } from "../tasks/written.ts";
import { type WriteFlags, writePuzzles } from "./write_puzzles.ts";

export interface ConvertFlags extends WriteFlags {
  readonly to?: OutputFormat;
}

/** The facts of two puzzles would run together and mean a third. */
async function* onlyOne(groups: AsyncIterable<Written[]>): AsyncGenerator<Written[]> {
  const facts: Written[] = [];
  for await (const group of groups) {
    yield group.filter(({ text }) => text === undefined);
    if (facts.push(...group.filter(({ text }) => text !== undefined)) > 1) {
      throw new InputError(`${ONE_ASP_PUZZLE}: use --out-dir to get a file for each`);
    }
  }
  yield facts;
}

export function convert(files: readonly string[], flags: ConvertFlags): Promise<ExitStatus> {
  const { to: format = "json", output, outDir, jobs } = flags;
  const converted = runBatch(new Input(files), task, format, jobs);
  const takesOne = format === "asp" && outDir === undefined;
  return writePuzzles(takesOne ? onlyOne(converted) : converted, {
    format,
    output,
    outDir,
    originals: new Originals(files),
  });
}
