// What several commands declare alike, and the readers of flags' values. A reader checks the form;
// what is in range is for the library to say.

import { Argument, InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { DEFAULT_SEARCH_LIMITS } from "../core/kind.ts";
import { suggestion } from "../core/spelling.ts";
import type { Size } from "../grid/position.ts";
import type { ExitStatus } from "./trouble.ts";

/** Takes the exit status of the command that ran. */
export type Finish = (status: ExitStatus) => void;

function matching(text: string, form: RegExp, expected: string): RegExpMatchArray {
  const match = text.trim().match(form);
  if (!match) throw new InvalidArgumentError(`Expected ${expected}.`);
  return match;
}

export function wholeNumber(text: string): number {
  return Number(matching(text, /^\d+$/, "a whole number, 0 or more")[0]);
}

export function countingNumber(text: string): number {
  return Number(matching(text, /^0*[1-9]\d*$/, "a whole number, 1 or more")[0]);
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

export function share(text: string): number {
  return Number(matching(text, DECIMAL, "a share from 0 to 1, such as 0.2")[0]);
}

export function seconds(text: string): number {
  const value = Number(matching(text, DECIMAL, "seconds, such as 60 or 0.5")[0]);
  if (value === 0) throw new InvalidArgumentError("Expected more than 0 seconds.");
  return value;
}

export function size(text: string): Size {
  const [, width, height = width] = matching(text, /^(\d+)(?:[x×](\d+))?$/i, "N or WxH, as 13x9");
  return { width: Number(width), height: Number(height) };
}

export function range(text: string): { min: number; max: number } {
  const [, min, max = min] = matching(text, /^(\d+)(?:-(\d+))?$/, "N or A-B, as 8-12");
  return { min: Number(min), max: Number(max) };
}

export function path(text: string): string {
  if (text === "") throw new InvalidArgumentError("Expected a path.");
  return text;
}

/** A reader of one of some words, in any case. */
function oneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((word) => word === text.toLowerCase());
    if (word !== undefined) return word;
    throw new InvalidArgumentError(suggestion(text, words).replace(/^./, (c) => c.toUpperCase()));
  };
}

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
  return option.argParser(oneOf(words));
}

export const FILES: Argument<"[files...]"> = new Argument(
  "[files...]",
  'puzzles in any format; standard input for "-" or no file',
);

export const OUTPUT: Parsed<"-o, --output <file>", string> = parsed(
  "-o, --output <file>",
  "write here, in place of standard output",
  path,
);

export const JOBS: Parsed<"--jobs <n>", number> = parsed(
  "--jobs <n>",
  "the number of workers (default: every core, once the work is long)",
  countingNumber,
);

export const TIMEOUT: Parsed<"--timeout <seconds>", number> = parsed(
  "--timeout <seconds>",
  `give up on a puzzle after this long (default: ${DEFAULT_SEARCH_LIMITS.timeout})`,
  seconds,
);

export const MEMORY: Parsed<"--memory <megabytes>", number> = parsed(
  "--memory <megabytes>",
  `give up on a search that needs more (default: ${DEFAULT_SEARCH_LIMITS.memory})`,
  countingNumber,
);

export const JSON_FORMAT: Parsed<"--format <format>", "json" | "jsonl"> = choice(
  "--format <format>",
  "a set as a JSON array (the default) or as JSON Lines",
  ["json", "jsonl"],
);

/** `--out-dir`, for a command that writes one file for each `unit`. */
export function outDir(unit: string): Parsed<"--out-dir <dir>", string> {
  return parsed("--out-dir <dir>", `write one file a ${unit} here`, path)
    .conflicts("output");
}

/** The examples at the end of a command's help. */
export function examples(...lines: readonly string[]): string {
  return `\nExamples:\n${lines.map((line) => `  gridpress ${line}`).join("\n")}`;
}
