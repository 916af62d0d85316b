import { InputError, refuse, unknownVersion } from "../../core/errors.ts";
import { type Fields, inOrder, isObject, objectOf } from "../../core/fields.ts";
import type { Recipe } from "../../core/puzzle.ts";
import { likelyWord, nearWord } from "../../core/spelling.ts";
import { conform, schemaOf } from "../../core/validator.ts";
import { listed, quoted, shown } from "../../core/error_wording.ts";
import { KIND_NAMES } from "../../kinds/lists/makers.ts";
import { ALL_KINDS, type Answer, type KindName, KINDS, type Puzzle } from "../../kinds/mod.ts";
import {
  ANSWER_FIELDS,
  CHIEF_ANSWER_FIELDS,
  isWholePuzzle,
  keyAsAnswer,
} from "../../puzzles/answers.ts";
import { KIND_FIELD, missingFrom, RECIPE_FIELD, withVersion } from "../../puzzles/declarations.ts";
import type { Entry } from "../entry.ts";
import { JSON_READERS } from "../readers.ts";
import { ANSWER_LINE_FIELDS, PUZZLE_AS_ANSWER_FIELDS, puzzleSchema, VERSIONS } from "./schemas.ts";
import { COMMENT, TRAILING_COMMA } from "./splitter.ts";

type JsonObject = Readonly<Record<string, unknown>>;

const SCHEMAS = {
  kind: schemaOf(KIND_FIELD, "reading"),
  puzzles: Object.fromEntries(KIND_NAMES.map((kind) => [kind, puzzleSchema(kind, "reading")])),
  answer: schemaOf(objectOf(ANSWER_LINE_FIELDS), "reading"),
  puzzleAsAnswer: schemaOf(objectOf(PUZZLE_AS_ANSWER_FIELDS), "reading"),
  recipe: schemaOf(RECIPE_FIELD, "reading"),
};

const JUDGED_FIELDS: Fields = { id: ANSWER_LINE_FIELDS.id, ...ANSWER_FIELDS };

/** The first trailing comma or comment, which other programs allow and so people leave in. */
function habitIn(text: string): { at: number; cause: string } | undefined {
  for (
    const { 0: token, index: at } of text.matchAll(/"(?:[^"\\\n]|\\.)*"|,(?=\s*[}\]])|\/[/*]|#/g)
  ) {
    if (token[0] !== '"') return { at, cause: token === "," ? TRAILING_COMMA : COMMENT };
  }
  return undefined;
}

/** Parses an entry, or says on which line of the whole input it is broken. */
export function parseJson({ text, line }: Entry): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, words, position] = (error as Error).message
      .match(/^(.*?)(?:(?: in JSON)? at position (\d+).*| is not valid JSON)?$/s)!;
    const plain = words.replace(/\s+/g, " ").replace(/^./, (first) => first.toLowerCase());
    const habit = habitIn(text);
    const stop = position === undefined ? undefined : Number(position);
    const { at, cause } = habit && habit.at <= (stop ?? Infinity)
      ? habit
      : { at: stop, cause: plain };
    const where = at === undefined
      ? ""
      : ` on line ${line + text.slice(0, at).split("\n").length - 1}`;
    throw new InputError(`broken JSON${where}: ${cause}`);
  }
}

function asObject(value: unknown, what: string): JsonObject {
  if (isObject(value)) return value;
  throw new InputError(`expected ${what}, which is a JSON object, but found ${shown(value)}`);
}

/** A field that must be read before the schema can be chosen. */
function required(object: JsonObject, name: string): unknown {
  if (object[name] !== undefined) return object[name];
  const misspelt = Object.keys(object).find((key) => likelyWord(key, [name]));
  if (misspelt) refuse(quoted(misspelt), `unknown field; did you mean "${name}"?`);
  return refuse(name, "this field is missing");
}

/**
 * Validates a value, such as `JSON.parse` gives, and returns it as a puzzle in its clean form.
 * It is as strict as reading a file is: a field that is not known is an error.
 *
 * @example
 * ```ts
 * import { validatePuzzle } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const board = { version: 1, kind: "lightemall", width: 2, height: 2, tiles: ["14", "6C"] };
 * assert.equal(validatePuzzle({ ...board, station: { row: "0", col: 1 } }).width, 2);
 * assert.throws(() => validatePuzzle({ ...board, staton: {} }), /did you mean "station"/);
 * ```
 */
export function validatePuzzle(value: unknown): Puzzle {
  const object = asObject(value, "a puzzle");
  const isOurs = "version" in object || "kind" in object;
  const reader = isOurs ? undefined : JSON_READERS.find(({ recognises }) => recognises(object));
  if (reader) return withVersion(reader.read(object));
  if ("prompt" in object && !("width" in object)) {
    throw new InputError(
      "this is a prompt, which serves only as an answer; give its puzzle's file",
    );
  }
  if (
    !isOurs && !("width" in object) && CHIEF_ANSWER_FIELDS.some((key) => key in object)
  ) {
    throw new InputError(
      "this is an answer, not a puzzle; put --answers before each file of them, or before their folder",
    );
  }
  const version = required(object, "version");
  if (!VERSIONS.includes(version as number)) {
    const known = listed([...new Set(VERSIONS.map(String))], "and");
    refuse("version", unknownVersion(shown(version), known));
  }
  const kind = conform<KindName>(SCHEMAS.kind, required(object, "kind"), "kind");
  const typed = conform<Puzzle & { $schema?: string }>(SCHEMAS.puzzles[kind], object);
  if ("$schema" in typed) delete typed.$schema;
  return withVersion(KINDS[kind].formats.fromJson(typed));
}

/** Refuses a field of a solution that comes without the rest of any kind's. */
function assertWhole(answer: Answer, prefix: string): void {
  for (const [name, value] of Object.entries(answer)) {
    if (value === null) continue;
    const missing = ALL_KINDS.filter(({ fields }) => name in fields.solution)
      .map((kind) => missingFrom(answer, kind));
    if (missing.length > 0 && missing.every(Boolean)) {
      refuse(prefix + missing[0], "this field is missing");
    }
  }
}

/**
 * The declared fields of an object. The rest are some harness's own, unless one is a slip for a
 * field that is missing, or the answer itself must be among them.
 */
function declaredIn(object: JsonObject, declared: Fields, chief: readonly string[]): JsonObject {
  if (!chief.some((name) => name in object)) return object;
  const missing = Object.keys(JUDGED_FIELDS).filter((name) => !(name in object));
  return Object.fromEntries(
    Object.entries(object).filter(([name]) =>
      Object.hasOwn(declared, name) || nearWord(name, missing) !== undefined
    ),
  );
}

/** Validates an answer, or takes one from a whole puzzle or a prompt. */
export function validateAnswer(value: unknown): Answer {
  const object = asObject(value, "an answer");
  if (isWholePuzzle(object)) {
    const fields = declaredIn(object, PUZZLE_AS_ANSWER_FIELDS, ["solution", "width"]);
    const { id, solution } = conform<Puzzle>(SCHEMAS.puzzleAsAnswer, fields);
    const answer = { ...(id !== undefined && { id }), ...keyAsAnswer(object.kind, solution) };
    assertWhole(answer, "solution.");
    return answer;
  }
  const fields = declaredIn(object, ANSWER_LINE_FIELDS, CHIEF_ANSWER_FIELDS);
  const answer = inOrder(conform<Answer>(SCHEMAS.answer, fields), JUDGED_FIELDS);
  assertWhole(answer, "");
  return answer;
}

/** Validates a recipe, or takes one from a puzzle without looking at the rest of it. */
export function validateRecipe(value: unknown): Recipe {
  const object = asObject(value, "a puzzle or a recipe");
  if ("generator" in object) return conform(SCHEMAS.recipe, object);
  return conform(SCHEMAS.recipe, required(object, "recipe"), "recipe");
}
