import { shortHash } from "../core/hash.ts";
import { assertOptions, SEED } from "../core/options.ts";
import { drawSeed, Random } from "../core/random.ts";
import { Workspace } from "../core/workspace.ts";
import { kindOf, type Puzzle } from "../kinds/mod.ts";
import { puzzleIn } from "./arguments.ts";

/** Options for {@linkcode scramble}. */
export interface ScrambleOptions {
  /** Any text. Without it one is drawn, and recorded if the puzzle has a `recipe`. */
  readonly seed?: string | number;
}

/**
 * Deals a board afresh. A LightEmAll keeps its tile shapes, radius, key and id. A Ricochet keeps
 * its blocks, walls and grade, and gets new places for robots and target, a new key and a new id.
 *
 * @example
 * ```ts
 * import { generate, scramble } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const first = generate({ size: 6, seed: 1 });
 * const again = scramble(first, { seed: 7 });
 * assert.notDeepEqual(again.tiles, first.tiles);
 * assert.deepEqual(again.solution, first.solution);
 * ```
 */
export function scramble<P extends Puzzle>(puzzle: P, options: ScrambleOptions = {}): P {
  assertOptions(options, { seed: SEED });
  return scrambleWith(puzzleIn(puzzle), options, new Workspace());
}

/** {@linkcode scramble} in a workspace that the caller lends. */
export function scrambleWith<P extends Puzzle>(
  puzzle: P,
  options: ScrambleOptions,
  workspace: Workspace,
): P {
  const kind = kindOf(puzzle);
  const seed = String(options.seed ?? drawSeed());
  // The board, not its place in a file, picks the stream, so a set can be cut up or reordered.
  const identity = JSON.stringify([seed, kind.fingerprint(puzzle)]);
  let dealt = kind.scramble(puzzle, new Random(identity), workspace);
  const { recipe } = puzzle;
  if (recipe) {
    dealt = { ...dealt, recipe: { ...recipe, scrambles: [...recipe.scrambles ?? [], seed] } };
  }
  if (!kind.scrambleKeepsAnswers) {
    const index = puzzle.id?.match(/-\d+$/)?.[0] ?? "";
    dealt = { ...dealt, id: shortHash(`id ${puzzle.id ?? ""} ${identity}`) + index };
  }
  return dealt as P;
}
