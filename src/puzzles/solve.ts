import type { Solved, SolveOptions } from "../grid/puzzle_kind.ts";
import { KINDS, type Puzzle } from "./kinds.ts";

/**
 * Solves a puzzle from its board alone, and returns it with a new `solution` and `analysis`.
 *
 * @example
 * ```ts
 * import { parsePuzzles, solve } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const [puzzle] = parsePuzzles("2x2:146c");
 * const { analysis } = solve(puzzle);
 * assert.equal(analysis.status, "solved");
 * assert.equal(analysis.difficulty, "easy");
 * ```
 */
export function solve<P extends Puzzle>(puzzle: P, options: SolveOptions = {}): Solved<P> {
  return KINDS[puzzle.kind].solve(puzzle, options) as Solved<P>;
}
