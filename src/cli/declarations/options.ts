import { Argument, Option } from "@commander-js/extra-typings";
import { DEFAULT_SEARCH_LIMITS } from "../../core/kind.ts";
import type { ExitStatus } from "../exit_status.ts";
import * as values from "./values.ts";

// What several commands declare alike.

/** Takes the exit status of the command that ran. */
export type Finish = (status: ExitStatus) => void;

type Parsed<Flags extends string, Value> = Option<Flags, undefined, undefined, Value>;

function parsed<Flags extends string, Value>(
  flags: Flags,
  description: string,
  read: (text: string) => Value,
): Parsed<Flags, Value> {
  return new Option(flags, description).argParser(read);
}

/** A flag that takes one of some words. Help and completions list them. */
export function choice<Flags extends string, const Word extends string>(
  flags: Flags,
  description: string,
  words: readonly Word[],
): Parsed<Flags, Word> {
  const option = new Option(flags, description);
  option.choices(words);
  return option.argParser(values.oneOf(words));
}

export const FILES: Argument<"[files...]"> = new Argument(
  "[files...]",
  'puzzles in any format; standard input for "-" or no file',
);

export const OUTPUT: Parsed<"-o, --output <file>", string> = parsed(
  "-o, --output <file>",
  "write here, in place of standard output",
  values.path,
);

export const JOBS: Parsed<"--jobs <n>", number> = parsed(
  "--jobs <n>",
  "the number of workers (default: every core, once the work is long)",
  values.countingNumber,
);

export const TIMEOUT: Parsed<"--timeout <seconds>", number> = parsed(
  "--timeout <seconds>",
  `give up on a puzzle after this long (default: ${DEFAULT_SEARCH_LIMITS.timeout})`,
  values.seconds,
);

export const MEMORY: Parsed<"--memory <megabytes>", number> = parsed(
  "--memory <megabytes>",
  `give up on a search that needs more (default: ${DEFAULT_SEARCH_LIMITS.memory})`,
  values.countingNumber,
);

export const JSON_FORMAT: Parsed<"--format <format>", "json" | "jsonl"> = choice(
  "--format <format>",
  "a set as a JSON array (the default) or as JSON Lines",
  ["json", "jsonl"],
);

/** `--out-dir`, for a command that writes one file for each `unit`. */
export function outDir(unit: string): Parsed<"--out-dir <dir>", string> {
  return parsed("--out-dir <dir>", `write one file a ${unit} here`, values.path)
    .conflicts("output");
}

/** The examples at the end of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  gridpress ${line}`).join("\n")}`;
}
