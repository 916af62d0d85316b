import type { Recipe } from "../core/puzzle.ts";
import { Workspace } from "../core/workspace.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { assertRecipe } from "./arguments.ts";
import { scrambleWith } from "./scramble.ts";
import { assertIndexes, makePuzzle, settleOptions } from "./sets.ts";

/**
 * Makes a puzzle again from its recipe alone, with any scrambles that it has had since.
 *
 * @example
 * ```ts
 * import { generate, remake, scramble } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = scramble(generate({ size: 5 }));
 * assert.deepEqual(remake(puzzle.recipe!), puzzle);
 * ```
 */
export function remake(recipe: Recipe): Puzzle {
  assertRecipe(recipe);
  return remakeWith(recipe, new Workspace());
}

/** {@linkcode remake} in a workspace that the caller lends. */
export function remakeWith(recipe: Recipe, workspace: Workspace): Puzzle {
  const { generator, options, seed, index, scrambles = [] } = recipe;
  assertIndexes(index, 1);
  const first = makePuzzle(settleOptions({ ...options, seed }, generator), index, workspace);
  return scrambles.reduce((puzzle, seed) => scrambleWith(puzzle, { seed }, workspace), first);
}
