// The library's hints. Like any entry point, each call makes its own workspace and speaker.
import type { SearchLimits } from "../../core/solving.ts";
import { Workspace } from "../../core/workspace.ts";
import type { Position } from "../../grid/position.ts";
import { createSpeaker } from "../../text/speaker.ts";
import { wordHint } from "../wires/explain/wording.ts";
import { hintFrom, mistakesIn, type SettledTile } from "../wires/hints.ts";
import type { LightEmAllPuzzle, LightEmAllStep } from "./model.ts";
import { LightEmAllSearch } from "./solve.ts";

export type { SettledTile };

/** Options for {@linkcode nextStep}. */
export interface HintOptions extends SearchLimits {
  /** The rows as the player has turned them. A step that they show already is passed over. */
  readonly shown?: readonly string[];
}

/**
 * The settled tiles that no solution has. It throws an `UnsolvableError` if the puzzle has no
 * solution, and a `GaveUpError` when out of time.
 *
 * @example
 * ```ts
 * import { findMistakes, generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 2, layout: "fractal" }); // solved by ["88", "36"]
 * const settled = [{ row: 0, col: 0, tile: "1" }, { row: 1, col: 0, tile: "3" }];
 * assert.deepEqual(findMistakes(puzzle, settled), [{ row: 0, col: 0 }]);
 * ```
 */
export function findMistakes(
  puzzle: LightEmAllPuzzle,
  settled: readonly SettledTile[],
  limits: SearchLimits = {},
): Position[] {
  return mistakesIn(new LightEmAllSearch(puzzle, limits, new Workspace()), settled);
}

/**
 * The next tile that can be settled, by the weakest reasoning that settles any, with its `tile` and
 * the reason. If a settled tile is a mistake, the step corrects it. The result is `undefined` when
 * every tile is settled, or when each settled tile is in some solution but none has them all. It
 * throws as {@linkcode findMistakes} does.
 *
 * @example
 * ```ts
 * import { generate, nextStep, type SettledTile } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 5, seed: 1 });
 * const settled: SettledTile[] = [];
 * while (settled.length < 25) settled.push(nextStep(puzzle, settled)!);
 * assert.equal(nextStep(puzzle, settled), undefined);
 * for (const { row, col, tile } of settled) assert.equal(tile, puzzle.solution?.tiles[row][col]);
 * ```
 */
export function nextStep(
  puzzle: LightEmAllPuzzle,
  settled: readonly SettledTile[] = [],
  options: HintOptions = {},
): (LightEmAllStep & SettledTile) | undefined {
  const search = new LightEmAllSearch(puzzle, options, new Workspace());
  const hint = hintFrom(search, settled, options.shown);
  return hint && wordHint(hint, puzzle, createSpeaker());
}
