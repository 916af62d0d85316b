import type * as v from "valibot";
import { InputError } from "../../core/errors.ts";
import type { Recipe } from "../../core/puzzle.ts";
import { likelyWord } from "../../core/spelling.ts";
import { quoted } from "../../core/words.ts";
import type { LightEmAllPuzzle } from "../../kinds/lightemall/model.ts";
import type { Answer } from "../../puzzles/check.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { resolveMoves } from "../../kinds/ricochet/formats/typed_moves.ts";
import type { RicochetPuzzle } from "../../kinds/ricochet/model.ts";
import type { Entry } from "../entry.ts";
import { refuse, within } from "../field_error.ts";
import { assertWireSize, cleanWalls, validLightEmAll, validRicochet } from "../validate.ts";
import * as schemas from "./schemas.ts";
import { conform, shown } from "./values.ts";

type JsonObject = Readonly<Record<string, unknown>>;

/** Parses an entry, or says on which line of the whole input it is broken. */
export function parseJson({ text, line }: Entry): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const [, cause, position] = (error as Error).message
      .match(/^(.*?)(?:(?: in JSON)? at position (\d+).*| is not valid JSON)?$/s)!;
    const before = text.slice(0, Number(position ?? 0));
    const where = position ? ` on line ${line + before.split("\n").length - 1}` : "";
    const plain = cause.replace(/\s+/g, " ").replace(/^./, (first) => first.toLowerCase());
    throw new InputError(`broken JSON${where}: ${plain}`);
  }
}

function asObject(value: unknown, what: string): JsonObject {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) {
    return value as JsonObject;
  }
  throw new InputError(`expected ${what}, which is a JSON object, but found ${shown(value)}`);
}

/** A field that must be read before the schema can be chosen. */
function required(object: JsonObject, name: string): unknown {
  if (object[name] !== undefined) return object[name];
  const misspelt = Object.keys(object).find((key) => likelyWord(key, [name]));
  if (misspelt) refuse(quoted(misspelt), `unknown field; did you mean "${name}"?`);
  return refuse(name, "this field is missing");
}

function toLightEmAll(typed: v.InferOutput<typeof schemas.LightEmAll>): LightEmAllPuzzle {
  const { $schema: _, wrap, walls: typedWalls = [], ...rest } = typed;
  assertWireSize(typed);
  const walls = cleanWalls(typed, wrap ?? false, typedWalls);
  return validLightEmAll({
    ...rest,
    version: schemas.FORMAT_VERSION,
    ...(wrap && { wrap }),
    ...(walls.length > 0 && { walls }),
  });
}

function toRicochet(typed: v.InferOutput<typeof schemas.Ricochet>): RicochetPuzzle {
  const { $schema: _, blocks = [], walls = [], target, solution, ...rest } = typed;
  const puzzle = validRicochet({
    ...rest,
    version: schemas.FORMAT_VERSION,
    blocks,
    walls: cleanWalls(typed, false, walls),
    target: { row: target.row, col: target.col, ...(target.robot && { robot: target.robot }) },
  });
  if (!solution) return solution === null ? { ...puzzle, solution } : puzzle;
  const moves = within("solution.moves", () => resolveMoves(solution.moves, puzzle.robots));
  return { ...puzzle, solution: { moves } };
}

/**
 * Validates a value, such as `JSON.parse` gives, and returns it as a puzzle in its clean form.
 * The other functions trust their puzzles, so pass any from outside through this.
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
  const version = required(object, "version");
  if (version !== schemas.FORMAT_VERSION && version !== String(schemas.FORMAT_VERSION)) {
    const known = `this gridpress reads version ${schemas.FORMAT_VERSION}`;
    refuse("version", `${shown(version)} is not known; ${known}`);
  }
  return conform(schemas.Kind, required(object, "kind"), "kind") === "lightemall"
    ? toLightEmAll(conform(schemas.LightEmAll, object))
    : toRicochet(conform(schemas.Ricochet, object));
}

/** Validates an answer, or takes one from a whole puzzle. */
export function validateAnswer(value: unknown): Answer {
  const object = asObject(value, "an answer");
  let answer: Answer, prefix = "";
  if ("solution" in object || "kind" in object) {
    const { id, solution } = conform(schemas.PuzzleAsAnswer, object);
    [answer, prefix] = [{ ...(id !== undefined && { id }), ...solution }, "solution."];
  } else {
    const { meta: _, ...rest } = conform(schemas.Answer, object);
    answer = rest;
  }
  if (!answer.tiles !== !answer.station) {
    refuse(prefix + (answer.tiles ? "station" : "tiles"), "this field is missing");
  }
  return answer;
}

/** Validates a recipe, or takes one from a puzzle without looking at the rest of it. */
export function validateRecipe(value: unknown): Recipe {
  const object = asObject(value, "a puzzle or a recipe");
  if ("generator" in object) return conform(schemas.Recipe, object);
  return conform(schemas.Recipe, required(object, "recipe"), "recipe");
}
