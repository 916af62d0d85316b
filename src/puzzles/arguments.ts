// What a program passes as a puzzle or a recipe. It may have no compiler to catch a slip.
import { InputError, within } from "../core/errors.ts";
import { ANYTHING, objectOf, optional } from "../core/fields.ts";
import type { Recipe } from "../core/puzzle.ts";
import { conform, schemaOf } from "../core/validator.ts";
import { shown } from "../core/error_wording.ts";
import { KIND_NAMES } from "../kinds/lists/makers.ts";
import { kindOf, type Puzzle, type Puzzles } from "../kinds/mod.ts";
import { PUZZLE_FIELDS, RECIPE_FIELD } from "./declarations.ts";
import { lazily } from "../core/caching.ts";

const schemas = lazily(() => {
  // These are only passed along, and an explanation may be far larger than its board.
  const unread = { version: optional(ANYTHING), analysis: optional(objectOf({})) };
  const fieldsOf = (kind: string) => ({
    ...PUZZLE_FIELDS[kind],
    ...unread,
    recipe: optional(objectOf({})),
  });
  return Object.fromEntries(
    KIND_NAMES.map((kind) => [kind, schemaOf(objectOf(fieldsOf(kind)), "calling")]),
  );
});

/** The puzzle, with a board that is fit to work on. Whether its key wins is for others to say. */
export function puzzleIn<P extends Puzzle>(given: P): P {
  const { formats, name } = kindOf(given);
  return within("Cannot use that puzzle", () => {
    const { solution: key, analysis: _, recipe: __, ...typed } = conform<P>(schemas()[name], given);
    const board = formats.fromJson(typed);
    return { ...given, ...board, ...key && { solution: formats.fromAnswer(key, board) } };
  });
}

/** One puzzle or many, as an array. */
export function puzzlesIn(given: Puzzles): Puzzle[] {
  const isMany = typeof given === "object" && Symbol.iterator in Object(given);
  return isMany ? Array.from(given as Iterable<Puzzle>, puzzleIn) : [puzzleIn(given as Puzzle)];
}

const recipeSchema = lazily(() => schemaOf(RECIPE_FIELD, "calling"));

export function assertRecipe(given: Recipe): void {
  if (typeof given !== "object" || given === null || "kind" in given) {
    throw new InputError(`Cannot use ${shown(given)} as a recipe: give a puzzle's recipe field`);
  }
  within("Cannot use that recipe", () => conform(recipeSchema(), given));
}
