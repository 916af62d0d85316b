import * as v from "valibot";
import {
  ANYTHING,
  type Field,
  type Fields,
  LABEL,
  nullable,
  objectOf,
  optional,
  TEXT,
} from "../../core/fields.ts";
import { ALL_KINDS } from "../../kinds/mod.ts";
import { FORMAT_VERSION, PUZZLE_FIELDS } from "../../puzzles/declarations.ts";
import { objectSchema, type Purpose, type Schema, schemasOf } from "./validator.ts";

// The shape of a puzzle file and of an answer file, both to validate input and for the JSON Schema.

/** What may stand as a puzzle's `version`. */
export const VERSIONS: readonly (number | string)[] = Array
  .from({ length: FORMAT_VERSION }, (_, index) => [index + 1, String(index + 1)]).flat();

/** An editor finds the JSON Schema by this field, which says nothing about the puzzle. */
const EDITOR_FIELDS: Fields = { $schema: optional(TEXT) };

export function puzzleSchema(kind: string, purpose: Purpose): Schema {
  const { version: _, kind: name, ...rest } = schemasOf(PUZZLE_FIELDS[kind], purpose);
  const version = v.union(VERSIONS.map((version) => v.literal(version)));
  return objectSchema({ kind: name, ...schemasOf(EDITOR_FIELDS, purpose), version, ...rest });
}

function mapAll(all: readonly Fields[], change: (field: Field) => Field): Fields {
  return Object.fromEntries(
    all.flatMap((fields) => Object.entries(fields)).map(([name, field]) => [name, change(field)]),
  );
}

/** An answer does not say which kind it is for, so it may have the solution fields of any. */
const ATTEMPT = mapAll(ALL_KINDS.map(({ fields }) => fields.solution), optional);

export const ANSWER: Field = objectOf({
  id: optional(LABEL),
  ...ATTEMPT,
  meta: optional(ANYTHING),
});

/** A whole puzzle as an answer. Its own copy of the board is never used, so it is not judged. */
export const PUZZLE_AS_ANSWER: Field = objectOf({
  ...mapAll(
    [{ kind: ANYTHING }, EDITOR_FIELDS, ...Object.values(PUZZLE_FIELDS)],
    () => optional(ANYTHING),
  ),
  id: optional(LABEL),
  solution: nullable(objectOf(ATTEMPT)),
});
