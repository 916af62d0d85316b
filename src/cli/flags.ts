// What several commands declare alike, and flags made from the library's declarations.

import {
  Argument,
  type CommandUnknownOpts,
  InvalidArgumentError,
  Option,
} from "@commander-js/extra-typings";
import { InputError } from "../core/errors.ts";
import { type Options, readCountingNumber, readOneOf, readSeconds } from "../core/options.ts";
import { DEFAULT_SEARCH_LIMITS } from "../core/solving.ts";
import { flagFor } from "../core/error_wording.ts";
import { ALL_MAKERS } from "../kinds/lists/makers.ts";
import type { Flag } from "../puzzles/declarations.ts";
import { LANGUAGES } from "../toolkit/i18n/messages.ts";
import type { Files } from "./io/files.ts";
import { warn } from "./io/streams.ts";
import { attempt, type ExitStatus } from "./trouble.ts";

/** Takes the exit status of the command that ran. */
export type Finish = (status: ExitStatus) => void;

export function readPath(text: string): string {
  if (text === "") throw new InputError("Expected a path.");
  return text;
}

type Parsed<Flags extends string, Value> = Option<Flags, undefined, undefined, Value>;

/** A flag with a value. The parser tells what `read` refuses, beside the flag's name. */
export function parsed<Flags extends string, Value>(
  flags: Flags,
  description: string,
  read: (text: string) => Value,
): Parsed<Flags, Value> {
  return new Option(flags, description).argParser((text) => {
    try {
      return read(text);
    } catch (error) {
      throw error instanceof InputError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

/** A flag that may be given many times, each with a path. */
export function pathList<Flags extends string>(
  flags: Flags,
  description: string,
): Parsed<Flags, string[]> {
  const { parseArg } = parsed(flags, description, readPath);
  const option = new Option(flags, description)
    .argParser((text, earlier: string[] | undefined) => [...earlier ?? [], parseArg!(text, text)]);
  return Object.assign(option, { isRepeatable: true });
}

/** Makes a command warn of any other flag that is given again, as its earlier value is dropped. */
export function warnOfRepeats(command: CommandUnknownOpts): void {
  for (const option of command.options) {
    if ("isRepeatable" in option) continue;
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times === 2) warn(`${option.long} is given more than once; the last one counts`);
    });
  }
}

/** A flag that takes one of some words. Help and completions list them. */
export function choice<Flags extends string, const Word extends string>(
  flags: Flags,
  description: string,
  words: readonly Word[],
): Parsed<Flags, Word> {
  const option = parsed(flags, description, readOneOf(words));
  option.argChoices = [...words];
  return option;
}

/** The flag of an option that the library declares. One that some kinds lack has its own group. */
export function declared(
  { name, help = "", isOn, value, choices, read, readsFile, only }: Flag,
): Option {
  const flag = flagFor(name);
  const option: Option = read
    ? parsed(`${flag} <${value}>`, help, readsFile ? readPath : read)
    : new Option(isOn ? flag.replace("--", "--no-") : flag, help);
  option.argChoices = choices && [...choices];
  return option.helpGroup(only ? `${only.join(" and ")} only:` : "Options:");
}

/** Gives a command a flag for each of the options that has help. */
export function addFlags(command: CommandUnknownOpts, options: Options): void {
  for (const [name, option] of Object.entries(options)) {
    if (option.help) command.addOption(declared({ ...option, name }));
  }
}

export const FILES: Argument<"[files...]"> = new Argument(
  "[files...]",
  'files or folders of puzzles in any format; standard input for "-" or no file',
);

export const OUTPUT: Parsed<"-o, --output <file>", string> = parsed(
  "-o, --output <file>",
  "write here, in place of standard output",
  readPath,
);

export const JOBS: Parsed<"--jobs <n>", number> = parsed(
  "--jobs <n>",
  "the number of workers (default: every core, once the work is long)",
  readCountingNumber,
);

export const TIMEOUT: Parsed<"--timeout <seconds>", number> = parsed(
  "--timeout <seconds>",
  `give up on a puzzle after this long (default: ${DEFAULT_SEARCH_LIMITS.timeout})`,
  readSeconds,
);

export const MEMORY: Parsed<"--memory <megabytes>", number> = parsed(
  "--memory <megabytes>",
  `give up on a search that needs more (default: ${DEFAULT_SEARCH_LIMITS.memory})`,
  readCountingNumber,
);

/** `files.readLang` turns its value into the library's `lang`. */
export const LANG: Parsed<"--lang <code|file>", string> = parsed(
  "--lang <code|file>",
  `what a solver reads: ${LANGUAGES.join(", ")}, or a catalogue's file (default: en)`,
  readPath,
);

export const JSON_FORMAT: Parsed<"--format <format>", "json" | "jsonl"> = choice(
  "--format <format>",
  "a set as a JSON array (the default) or as JSON Lines",
  ["json", "jsonl"],
);

/** `--out-dir`, for a command that writes one file for each `unit`. */
export function outDir(unit: string): Parsed<"--out-dir <dir>", string> {
  return parsed("--out-dir <dir>", `write one file a ${unit} here`, readPath)
    .conflicts("output");
}

/** The values of flags, with each path that a flag `readsFile` from replaced by what it holds. */
export async function withFilesRead<Values extends object>(
  values: Values,
  flags: readonly Flag[],
  files: Files,
): Promise<Values> {
  for (const { name, read, readsFile } of flags) {
    const path = values[name as keyof Values];
    if (!readsFile || !read || typeof path !== "string") continue;
    const text = await files.readText(path, `the ${name}`);
    values = { ...values, [name]: attempt(`Cannot use the ${name} ${path}`, () => read(text)) };
  }
  return values;
}

/** The examples of a command that the kinds give. */
export function kindsExamples(command: string): string[] {
  return ALL_MAKERS.flatMap(({ help }) => help.examples).filter((line) =>
    line.startsWith(`${command} `)
  );
}

/** The examples at the end of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  gridpress ${line}`).join("\n")}`;
}
