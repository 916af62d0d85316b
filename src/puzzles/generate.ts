import { assertIsOptions } from "../core/options.ts";
import { Workspace } from "../core/workspace.ts";
import type { DefaultKind, GenerateOptions, KindName, Puzzle } from "../kinds/mod.ts";
import { assertIndexes, makePuzzle, settleOptions } from "./sets.ts";

/** The type of the puzzles of one kind. */
export type PuzzleOf<Kind extends KindName> = Extract<Puzzle, { kind: Kind }>;

/**
 * Makes one puzzle, scrambled and with its key: the one at `index` (0 by default) in the set that
 * the options and seed define.
 *
 * @example
 * ```ts
 * import { generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const wires = generate({ size: 9, seed: "monday", difficulty: "hard" });
 * assert.equal(wires.tiles.length, 9);
 *
 * const robots = generate({ kind: "ricochet", seed: "monday", moves: 6 });
 * assert.equal(robots.solution?.moves.length, 6);
 * ```
 */
export function generate<Kind extends KindName = DefaultKind>(
  options: GenerateOptions & { readonly kind?: Kind; readonly index?: number } = {},
): PuzzleOf<Kind> {
  assertIsOptions(options);
  const { index = 0, ...shared } = options;
  assertIndexes(index, 1);
  const set = settleOptions(shared);
  return makePuzzle(set, index, new Workspace()) as PuzzleOf<Kind>;
}

/**
 * Makes `count` puzzles from index `start` (0 by default), one at a time as they are asked for.
 *
 * @example
 * ```ts
 * import { generate, generateSet } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const week = [...generateSet({ size: 7, seed: "week 3", count: 7 })];
 * assert.deepEqual(week[4], generate({ size: 7, seed: "week 3", index: 4 }));
 * ```
 */
export function* generateSet<Kind extends KindName = DefaultKind>(
  options: GenerateOptions & {
    readonly kind?: Kind;
    readonly count: number;
    readonly start?: number;
  },
): Generator<PuzzleOf<Kind>, void> {
  assertIsOptions(options);
  const { count, start = 0, ...shared } = options;
  assertIndexes(start, count);
  const set = settleOptions(shared);
  const workspace = new Workspace();
  for (let index = start; index < start + count; index++) {
    yield makePuzzle(set, index, workspace) as PuzzleOf<Kind>;
  }
}
