import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { objectOf } from "../../core/fields.ts";
import { KIND_NAMES } from "../../kinds/lists/makers.ts";
import { FORMAT_VERSION } from "../../puzzles/declarations.ts";
import { ANSWER_LINE_FIELDS, PUZZLE_AS_ANSWER_FIELDS, puzzleSchema } from "./schemas.ts";
import { schemaOf } from "../../core/validator.ts";

const SUBJECTS = {
  puzzle: v.union(KIND_NAMES.map((kind) => puzzleSchema(kind, "describing"))),
  answer: v.union(
    [ANSWER_LINE_FIELDS, PUZZLE_AS_ANSWER_FIELDS].map((fields) =>
      schemaOf(objectOf(fields), "describing")
    ),
  ),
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
