import { InputError } from "../core/errors.ts";
import { assertOptions, UNCHECKED } from "../core/options.ts";
import {
  type HintOptions,
  LIMIT_OPTIONS,
  type NextStep,
  type SearchLimits,
  type SettledTile,
} from "../core/solving.ts";
import { listed } from "../core/error_wording.ts";
import type { Position } from "../grid/position.ts";
import { ALL_KINDS, type AnyKind, kindOf, type Puzzle } from "../kinds/mod.ts";
import type { Lang } from "../toolkit/i18n/messages.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";
import { puzzleIn } from "./arguments.ts";
import { createContext } from "./solve.ts";

/** Options for {@linkcode nextStep}, which gives its reasons in a language. */
export interface SpokenHintOptions extends HintOptions {
  /** `en` (the default), `de`, `es`, or a catalogue. */
  readonly lang?: Lang;
}

function hintsFor(puzzle: Puzzle, options: object): NonNullable<AnyKind["hints"]> {
  const { hints, title } = kindOf(puzzle);
  if (!hints) {
    const titles = ALL_KINDS.filter((kind) => kind.hints).map((kind) => kind.title);
    throw new InputError(
      `Cannot give a hint for a ${title}: only ${listed(titles, "and")} have tiles to settle`,
    );
  }
  assertOptions(options, { ...LIMIT_OPTIONS, shown: UNCHECKED, lang: UNCHECKED });
  return hints;
}

/**
 * The settled tiles of a wire puzzle that no solution has. It throws an `UnsolvableError` if the
 * puzzle has no solution, and a `GaveUpError` when out of time.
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
  puzzle: Puzzle,
  settled: readonly SettledTile[],
  limits: SearchLimits = {},
): Position[] {
  return hintsFor(puzzle, limits).findMistakes(puzzleIn(puzzle), settled, limits, createContext());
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
  puzzle: Puzzle,
  settled: readonly SettledTile[] = [],
  options: SpokenHintOptions = {},
): NextStep | undefined {
  const hints = hintsFor(puzzle, options);
  return hints.nextStep(
    puzzleIn(puzzle),
    settled,
    options,
    createContext(createSpeaker(options.lang)),
  );
}
