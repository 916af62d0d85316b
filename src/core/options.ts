// The one way to declare an option, whether a program, a flag or a plan gives it. Start from a type
// of value, and add what is particular: `{ ...SHARE, help: "of the cells", since: 2 }`.

import type { Size } from "../grid/position.ts";
import { InputError } from "./errors.ts";
import { BOOLEAN, DECIMAL, type Field, isObject, oneOf, TEXT, WHOLE } from "./fields.ts";
import { likelyWord, suggestion } from "./spelling.ts";
import { listed, quoted, shown } from "./error_wording.ts";

/** All that is known of one option. Its validation, flag and place in a recipe come from this. */
export interface Option<Value = unknown> {
  readonly fits: (value: unknown) => value is Value;
  /** What fits, as a message names it. */
  readonly expected: string;
  /** What to tell a program whose value does not fit; by default, to give what is expected. */
  readonly advice?: (value: unknown) => string;
  /** Whether a program may give `null` for none. */
  readonly mayBeNull?: boolean;
  /** Its settled value in a recipe, if it is ever stored in one. */
  readonly field?: Field;
  /** The version of the format and the generator that brought it, 1 by default. */
  readonly since?: number;

  /** Its line in a command's help. Without one it has no flag. */
  readonly help?: string;
  /** Whether it is a switch that is on by default, so that its flag starts with `--no-`. */
  readonly isOn?: boolean;
  /** The name of its value in the help. A switch has none. */
  readonly value?: string;
  readonly choices?: readonly string[];
  /** Turns the flag's text into a value, or throws. It checks the form, and not the range. */
  readonly read?: (text: string) => unknown;
  /** Whether the flag names a file, so that `read` is given the text of that file. */
  readonly readsFile?: boolean;
}

/** Options by their names in the library, in the order that help and recipes list them. */
export type Options = Readonly<Record<string, Option>>;

/** An option for each property of `T` but the size, so that none can go undeclared. */
export type OptionsOf<T> = Readonly<Record<Exclude<keyof T, keyof Size>, Option>>;

/** The values that some options take. */
export type ValuesOf<Declared extends Options> = {
  [Name in keyof Declared]?: Declared[Name] extends Option<infer Value> ? Value : never;
};

/** For a value that whoever uses it checks. */
export const UNCHECKED: Option = { fits: (_): _ is unknown => true, expected: "anything" };

export const SWITCH: Option<boolean> = {
  fits: (value) => typeof value === "boolean",
  expected: "true or false",
  mayBeNull: true,
  field: BOOLEAN,
};

export const STRING: Option<string> = {
  fits: (value) => typeof value === "string",
  expected: "text",
  field: TEXT,
  value: "text",
  read: String,
};

/** Text, which a program may give as a number. */
export const STRING_OR_NUMBER: Option<string | number | bigint> = {
  ...STRING,
  fits: (value): value is string | number | bigint =>
    typeof value === "string" || typeof value === "bigint" || Number.isFinite(value),
  mayBeNull: true,
};

export const SEED: Option = {
  ...STRING_OR_NUMBER,
  expected: "text or a number, or leave it out",
  mayBeNull: false,
};

/** A number from `least` to `most`. */
export function numberIn(least: number, most: number, expected: string): Option<number> {
  return {
    fits: (value): value is number => typeof value === "number" && value >= least && value <= most,
    expected,
    field: DECIMAL,
  };
}

export const SHARE: Option<number> = {
  ...numberIn(0, 1, "a share from 0 to 1"),
  value: "share",
  read: readShare,
};

/** A whole number from `least` to `most`. */
export function wholeIn(least: 0 | 1, most: number): Option<number> {
  return {
    fits: (value): value is number =>
      Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most,
    expected: most < Infinity
      ? `a whole number from ${least} to ${most}`
      : `a whole number, ${least} or more`,
    field: WHOLE,
    value: "n",
    read: least === 0 ? readWholeNumber : readCountingNumber,
  };
}

/** A whole number from 1 to `most`. */
export function countTo(most: number): Option<number> {
  return wholeIn(1, most);
}

export const COUNT: Option<number> = countTo(Infinity);

/** One of some words. A flag or a plan may give it in any case. */
export function choiceOf<const Word extends string>(choices: readonly Word[]): Option<Word> {
  return {
    fits: (word): word is Word => choices.includes(word as Word),
    expected: "text",
    advice: (word) =>
      likelyWord(String(word), choices)
        ? suggestion(String(word), choices)
        : `choose ${listed(choices, "or")}`,
    field: oneOf(choices),
    choices,
    read: readOneOf(choices),
  };
}

/** Refuses what is no object of options, before it is taken apart. */
export function assertIsOptions(options: unknown): void {
  if (isObject(options)) return;
  throw new InputError(`Cannot use ${shown(options)} as options: give an object`);
}

/**
 * Refuses an option that is not declared, or whose value does not fit. Callers in plain JavaScript
 * have no compiler to say so. `spell` gives an option's name as its user would write it.
 */
export function assertOptions(
  options: object,
  declared: Options,
  spell: (name: string) => string = String,
): void {
  assertIsOptions(options);
  for (const name in options) {
    const value = options[name as keyof object];
    if (value === undefined) continue;
    if (!Object.hasOwn(declared, name)) {
      const advice = suggestion(name, Object.keys(declared));
      throw new InputError(`Cannot use the unknown option ${quoted(name)}: ${advice}`);
    }
    const { fits, expected, advice, mayBeNull } = declared[name];
    if (fits(value) || (value === null && mayBeNull)) continue;
    refuseOption(spell(name), value, advice?.(value) ?? `give ${expected}`);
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
