import type { Size } from "../grid/position.ts";
import { InputError } from "./errors.ts";
import { BOOLEAN, DECIMAL, type Field, isObject, oneOf } from "./fields.ts";
import { suggestion } from "./spelling.ts";
import { listed, quoted, shown } from "./error_wording.ts";

/** How the command line takes an option. */
export interface OptionSyntax {
  readonly help: string;
  /** The name of its value in the help. A switch has none. */
  readonly value?: string;
  readonly choices?: readonly string[];
  /** Turns the flag's text into a value, or throws. It checks the form, and not the range. */
  readonly read?: (text: string) => unknown;
  /** Whether the flag names a file, so that `read` is given the text of that file. */
  readonly readsFile?: boolean;
}

/** All that is known of one option. Its flag, validation and place in a recipe come from this. */
export interface Option extends OptionSyntax {
  /** What to give instead, if a value from a flag, a program or a plan will not do. */
  readonly whyNot: (value: unknown) => string | undefined;
  /** Its settled value in a recipe. */
  readonly field: Field;
  /** The version of the format and the generator that brought it, 1 by default. */
  readonly since?: number;
}

/** Options by their names in the library, in the order that a recipe holds them. */
export type Options = Readonly<Record<string, Option>>;

/** An option for each property of `T` but the size, so that none can go undeclared. */
export type OptionsOf<T> = Readonly<Record<Exclude<keyof T, keyof Size>, Option>>;

/** An option that is on or off. */
export function switchOption(help: string): Option {
  const whyNot: Option["whyNot"] = (value) =>
    typeof value === "boolean" ? undefined : "give true or false";
  return { help, whyNot, field: BOOLEAN };
}

/** An option that is a number from 0 to 1. */
export function shareOption(help: string): Option {
  const whyNot: Option["whyNot"] = (value) =>
    typeof value === "number" && value >= 0 && value <= 1 ? undefined : "give a share from 0 to 1";
  return { help, value: "share", read: readShare, whyNot, field: DECIMAL };
}

/** An option that is one of some words. */
export function choiceOption(value: string, choices: readonly string[], help: string): Option {
  const whyNot: Option["whyNot"] = (word) =>
    choices.includes(word as string) ? undefined : `choose ${listed(choices, "or")}`;
  return { help, value, choices, read: readOneOf(choices), whyNot, field: oneOf(choices) };
}

/** Refuses a value that its option's declaration does not allow. */
export function assertValues(options: object, declared: Options): void {
  for (const name in declared) {
    const value = options[name as keyof object];
    const cause = value === undefined ? undefined : declared[name].whyNot(value);
    if (cause) refuseOption(name, value, cause);
  }
}

function isAmount(value: unknown): boolean {
  return typeof value === "number" && value >= 0;
}

function isLabel(value: unknown): boolean {
  return typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);
}

const SWITCHES = [
  "all",
  "bare",
  "book",
  "explain",
  "largePrint",
  "optimal",
  "requireSolution",
  "solution",
  "unique",
];

/** What to give instead, for the options that mean the same to every function that takes them. */
function whyNotShared(name: string, value: unknown): string | false {
  if (name === "timeout") return !isAmount(value) && "give a number of seconds";
  if (name === "memory") return !isAmount(value) && "give a number of megabytes";
  if (name === "seed") return !isLabel(value) && "give text or a number, or leave it out";
  if (value === null) return false;
  if (name === "title" || name === "paper") return !isLabel(value) && "give text";
  return SWITCHES.includes(name) && typeof value !== "boolean" && "give true or false";
}

/** Refuses what is no object of options, before it is taken apart. */
export function assertOptions(options: unknown): void {
  if (isObject(options)) return;
  throw new InputError(`Cannot use ${shown(options)} as options: give an object`);
}

/** Refuses an option that is not known. Callers in plain JavaScript have no compiler to say so. */
export function assertKnownOptions(options: object, known: readonly string[]): void {
  assertOptions(options);
  for (const name in options) {
    const value = options[name as keyof object];
    if (value === undefined) continue;
    if (!known.includes(name)) {
      throw new InputError(
        `Cannot use the unknown option ${quoted(name)}: ${suggestion(name, known)}`,
      );
    }
    const cause = whyNotShared(name, value);
    if (cause) refuseOption(name, value, cause);
  }
}

/** Throws an error that shows an option with its value, and what is wrong with it. */
export function refuseOption(option: string, value: unknown, cause: string): never {
  const isQuoted = typeof value === "string" || typeof value === "object";
  throw new InputError(
    `Cannot use ${option} ${isQuoted ? JSON.stringify(value) : shown(value)}: ${cause}`,
  );
}

/** The parts of a flag's text, which must have the form. */
export function readForm(text: string, form: RegExp, expected: string): RegExpMatchArray {
  const match = text.trim().match(form);
  if (!match) throw new InputError(`Expected ${expected}.`);
  return match;
}

export function readWholeNumber(text: string): number {
  return Number(readForm(text, /^\d+$/, "a whole number, 0 or more")[0]);
}

export function readCountingNumber(text: string): number {
  return Number(readForm(text, /^0*[1-9]\d*$/, "a whole number, 1 or more")[0]);
}

const NUMBER = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;

function readShare(text: string): number {
  return Number(readForm(text, NUMBER, "a share from 0 to 1, such as 0.2")[0]);
}

export function readSeconds(text: string): number {
  const value = Number(readForm(text, NUMBER, "seconds, such as 60 or 0.5")[0]);
  if (value === 0) throw new InputError("Expected more than 0 seconds.");
  return value;
}

export function readSize(text: string): Size {
  const [, width, height = width] = readForm(text, /^(\d+)(?:[x×](\d+))?$/i, "N or WxH, as 13x9");
  return { width: Number(width), height: Number(height) };
}

/** A reader of one of some words, in any case. */
export function readOneOf<Word extends string>(words: readonly Word[]): (text: string) => Word {
  return (text) => {
    const word = words.find((word) => word === text.toLowerCase());
    if (word !== undefined) return word;
    throw new InputError(suggestion(text, words).replace(/^./, (c) => c.toUpperCase()));
  };
}
