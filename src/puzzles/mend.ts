import { InputError } from "../core/errors.ts";
import { assertOptions } from "../core/options.ts";
import { LIMIT_OPTIONS, type SearchLimits, type Solved } from "../core/solving.ts";
import type { Context } from "../kinds/kind.ts";
import { kindOf, type Puzzle } from "../kinds/mod.ts";
import { puzzleIn } from "./arguments.ts";
import { withVersion } from "./declarations.ts";
import { createContext } from "./solve.ts";
import { vet } from "./vet.ts";

/**
 * Adds walls to a wire board until one solution is left: its key, or else the wiring as drawn if
 * that wins, or else the solver's. The tiles stay as they are, and no added wall is needless. The
 * result is solved afresh, and has lost its `recipe` if it has gained a wall.
 *
 * A board with no solution is refused with an `UnsolvableError`, and one that takes too long with a
 * `GaveUpError`.
 *
 * @example
 * ```ts
 * import { mend, parsePuzzles } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const [drawn] = parsePuzzles("╶┐╶┐╶┐\n╷├┐└┬┘\n├┤├─┤╷\n│╵│╶┴┤\n│╷└┬╴│\n╵└─┴╴╵");
 * const fair = mend(drawn);
 * assert.ok(fair.kind === "lightemall");
 * assert.equal(fair.walls?.length, 1);
 * assert.equal(fair.analysis.solutions, 1);
 * ```
 */
export function mend<P extends Puzzle>(puzzle: P, limits: SearchLimits = {}): Solved<P> {
  assertOptions(limits, LIMIT_OPTIONS);
  return mendWith(puzzleIn(puzzle), limits, createContext());
}

/** {@linkcode mend} in a context that the caller lends. */
export function mendWith<P extends Puzzle>(
  puzzle: P,
  limits: SearchLimits,
  context: Context,
): Solved<P> {
  const kind = kindOf(puzzle);
  if (!kind.mend) {
    throw new InputError(`Cannot mend a ${kind.title} puzzle: only wire boards can be mended`);
  }
  const mended = kind.mend(puzzle, limits, context) as P | undefined;
  if (!mended) return vet(puzzle, limits, context).puzzle;
  const { recipe: _outdated, analysis: _stale, ...board } = mended;
  return vet(withVersion(board as P), limits, context).puzzle;
}
