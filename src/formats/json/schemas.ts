import * as v from "valibot";
import {
  ANYTHING,
  type Fields,
  LABEL,
  nullable,
  objectOf,
  optional,
  TEXT,
} from "../../core/fields.ts";
import { ANSWER_FIELDS, SOLUTION_FIELDS } from "../../puzzles/answers.ts";
import { FORMAT_VERSION, PUZZLE_FIELDS } from "../../puzzles/declarations.ts";
import {
  objectSchema,
  type Purpose,
  type Schema,
  schemasOf,
  withShortcut,
} from "../../core/validator.ts";

// The shape of a puzzle file and of an answer file, both to validate input and for the JSON Schema.

/** What may stand as a puzzle's `version`. */
export const VERSIONS: readonly (number | string)[] = Array
  .from({ length: FORMAT_VERSION }, (_, index) => [index + 1, String(index + 1)]).flat();

/** An editor finds the JSON Schema by this field, which says nothing about the puzzle. */
const EDITOR_FIELDS: Fields = { $schema: optional(TEXT) };

export function puzzleSchema(kind: string, purpose: Purpose): Schema {
  const { version: _, kind: name, ...rest } = schemasOf(PUZZLE_FIELDS[kind], purpose);
  const version = v.union(VERSIONS.map((version) => v.literal(version)));
  const general = objectSchema({
    kind: name,
    ...schemasOf(EDITOR_FIELDS, purpose),
    version,
    ...rest,
  });
  return withShortcut(general, objectOf(PUZZLE_FIELDS[kind]), purpose);
}

/** What an answer may have that says nothing to its judge, as in a line of `--to prompt`. */
const ASIDES = ["kind", "difficulty", "prompt", "meta"];

export const ANSWER_LINE_FIELDS: Fields = {
  id: optional(LABEL),
  ...ANSWER_FIELDS,
  ...Object.fromEntries(ASIDES.map((name) => [name, optional(ANYTHING)])),
};

/** A whole puzzle as an answer. Its own copy of the board is never used, so it is not judged. */
export const PUZZLE_AS_ANSWER_FIELDS: Fields = {
  ...Object.fromEntries(
    [{ kind: ANYTHING }, EDITOR_FIELDS, ...Object.values(PUZZLE_FIELDS)].flatMap(Object.keys)
      .map((name) => [name, optional(ANYTHING)]),
  ),
  id: optional(LABEL),
  solution: nullable(objectOf(SOLUTION_FIELDS)),
};
