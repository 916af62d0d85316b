import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { Answer, FORMAT_VERSION, LightEmAll, PuzzleAsAnswer, Ricochet } from "./schemas.ts";

const SUBJECTS = {
  puzzle: v.union([LightEmAll, Ricochet]),
  answer: v.union([Answer, PuzzleAsAnswer]),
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
