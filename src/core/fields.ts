// What a stored file may hold, as plain data. Validation, the JSON Schema, key order and a puzzle's
// version are all made from it, and making a puzzle does not have to load a validator.

/** Text of a fixed form, such as a row of tiles. */
export interface Spelling {
  /** What is expected, for a value that is not text. */
  readonly what: string;
  readonly pattern: RegExp;
  /** Why text that does not match is refused. */
  whyNot(text: string): string;
  /** The one clean form of text that matches. */
  clean(text: string): unknown;
  /** A quick test for text that matches and is clean already. */
  isClean?(text: string): boolean;
}

type Form =
  | { readonly type: "whole" | "decimal" | "text" | "label" | "boolean" | "anything" }
  | { readonly type: "choice"; readonly meanings: ReadonlyMap<string, string> }
  | { readonly type: "spelling"; readonly spelling: Spelling }
  | { readonly type: "list"; readonly item: Field }
  | {
    readonly type: "object";
    readonly fields: Fields;
    /** Those that can raise a puzzle's version. */
    readonly later: readonly (readonly [name: string, field: Field])[];
  }
  | { readonly type: "either"; readonly forms: readonly Field[]; readonly what: string };

/** One value in a file. */
export type Field = Form & {
  /** Whether it may be left out, or be `null` as well. */
  readonly presence?: "optional" | "nullable";
  /** The version of the format that brought it, 1 by default. */
  readonly since?: number;
  /** The latest version that brought any part of it. */
  readonly partsSince?: number;
};

/** The fields of an object, in the order that they are written. */
export type Fields = Readonly<Record<string, Field>>;

/** A field for each property of `T`, so that the compiler notices one that is not declared. */
export type FieldsOf<T> = { readonly [Name in keyof T]-?: Field };

/** A whole number from 0, which may be given as a string. */
export const WHOLE: Field = { type: "whole" };
/** A number, which may be given as a string. */
export const DECIMAL: Field = { type: "decimal" };
export const TEXT: Field = { type: "text" };
/** Text, which may be given as a number. */
export const LABEL: Field = { type: "label" };
export const BOOLEAN: Field = { type: "boolean" };
export const ANYTHING: Field = { type: "anything" };

/** One of some words in any case, or of the spellings that a map gives a meaning. */
export function oneOf(choices: readonly string[] | ReadonlyMap<string, string>): Field {
  const meanings = "get" in choices ? choices : new Map(choices.map((word) => [word, word]));
  return { type: "choice", meanings };
}

export function spelt(spelling: Spelling): Field {
  return { type: "spelling", spelling };
}

export function listOf(item: Field): Field {
  return { type: "list", item, partsSince: latestVersion([item]) };
}

/** An object in which any other field is an error. */
export function objectOf(fields: Fields): Field {
  const later = Object.entries(fields).filter(([, field]) => latestVersion([field]) > 1);
  return { type: "object", fields, later, partsSince: latestVersion(Object.values(fields)) };
}

/** The first of some forms that fits. `what` names them all in a message. */
export function either(what: string, ...forms: Field[]): Field {
  return { type: "either", forms, what };
}

export function optional(field: Field): Field {
  return { ...field, presence: "optional" };
}

export function nullable(field: Field): Field {
  return { ...field, presence: "nullable" };
}

/** An optional field that a later version brought. Only a puzzle that uses it has that version. */
export function since(version: number, field: Field): Field {
  return { ...optional(field), since: version };
}

/** The latest version that brought any of the fields, or any part of one. */
export function latestVersion(fields: readonly Field[]): number {
  return Math.max(1, ...fields.map(({ since = 1, partsSince = 1 }) => Math.max(since, partsSince)));
}

/** Whether a value is an object with fields, and not `null` or a list. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value says more than leaving it out does. */
export function isUsed(value: unknown): boolean {
  return Array.isArray(value) ? value.length > 0 : (value ?? false) !== false;
}

/** The earliest version of the format that can hold a clean value of the field. */
export function versionUsed(field: Field, value: unknown): number {
  if (!isUsed(value)) return 1;
  let version = field.since ?? 1;
  if ((field.partsSince ?? 1) <= version) return version;
  if (field.type === "list") {
    for (const item of value as unknown[]) {
      version = Math.max(version, versionUsed(field.item, item));
    }
  } else if (field.type === "object") {
    for (const [name, part] of field.later) {
      version = Math.max(version, versionUsed(part, (value as Record<string, unknown>)[name]));
    }
  }
  return version;
}

/** The declared properties that an object has, in the order of their declaration. */
export function inOrder(object: object, declared: object): Record<string, unknown> {
  const ordered: Record<string, unknown> = {};
  for (const name in declared) {
    const value = object[name as keyof object];
    if (value !== undefined) ordered[name] = value;
  }
  return ordered;
}

export const POSITION_FIELDS = { row: WHOLE, col: WHOLE };
export const POSITION: Field = objectOf(POSITION_FIELDS);

/** Walls as people may give them: on any side of a square, or on one of some further `sides`. */
export function wallsField(...sides: string[]): Field {
  const side = oneOf(["right", "bottom", "left", "top", ...sides]);
  return listOf(objectOf({ ...POSITION_FIELDS, side }));
}
