import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import type { Fields } from "../../core/fields.ts";
import { type Schema, schemasOf } from "../../core/validator.ts";
import { KIND_NAMES } from "../../kinds/lists/makers.ts";
import { CHIEF_ANSWER_FIELDS } from "../../puzzles/answers.ts";
import { FORMAT_VERSION } from "../../puzzles/declarations.ts";
import { ANSWER_LINE_FIELDS, PUZZLE_AS_ANSWER_FIELDS, puzzleSchema } from "./schemas.ts";

function having(...names: readonly string[]): Schema {
  return v.object(Object.fromEntries(names.map((name) => [name, v.unknown()])));
}

/** An object of one of these forms, which may have a harness's fields beside the declared ones. */
function openObject(fields: Fields, forms: readonly Schema[]): Schema {
  return v.intersect([v.object(schemasOf(fields, "describing")), v.union(forms)]);
}

/** A line that gives no answer may have no other field, as the answer could be in that. */
const UNANSWERED = v.strictObject(
  Object.fromEntries(
    Object.keys(ANSWER_LINE_FIELDS).map((name) => [name, v.optional(v.unknown())]),
  ),
);

const SUBJECTS = {
  puzzle: v.union(KIND_NAMES.map((kind) => puzzleSchema(kind, "describing"))),
  answer: v.union([
    openObject(ANSWER_LINE_FIELDS, [
      ...CHIEF_ANSWER_FIELDS.map((name) => having(name)),
      UNANSWERED,
    ]),
    openObject(PUZZLE_AS_ANSWER_FIELDS, [having("solution"), having("kind", "width")]),
  ]),
};

/** The JSON Schema of a file that holds one puzzle or answer, or an array of them. */
export function jsonSchema(subject: keyof typeof SUBJECTS): object {
  const one = SUBJECTS[subject];
  const file = v.pipe(
    v.union([one, v.array(one)]),
    v.title(`gridpress ${subject} file, format version ${FORMAT_VERSION}`),
  );
  return toJsonSchema(file, { typeMode: "input", definitions: { [subject]: one } });
}
