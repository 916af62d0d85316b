import { assertOptions, UNCHECKED } from "../core/options.ts";
import { LIMIT_OPTIONS, type Solved, type SolveOptions } from "../core/solving.ts";
import { Workspace } from "../core/workspace.ts";
import type { Context } from "../kinds/kind.ts";
import { kindOf, type KindSolveOptions, type Puzzle } from "../kinds/mod.ts";
import type { Lang, Speaker } from "../toolkit/i18n/messages.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";
import { puzzleIn } from "./arguments.ts";
import { SOLVE_OPTIONS, withVersion } from "./declarations.ts";

/** A context for one call, or for one batch to lend to each of its calls. */
export function createContext(speaker: Speaker = createSpeaker()): Context {
  return { workspace: new Workspace(), speaker };
}

function noSpeakerYet(): { lang?: Lang; speaker?: Speaker } {
  return {};
}

/** A context in a lent workspace. That keeps the speaker too, so a catalogue is compiled once. */
export function contextIn(workspace: Workspace, lang?: Lang): Context {
  const kept = workspace.keep(noSpeakerYet);
  if (!kept.speaker || kept.lang !== lang) [kept.lang, kept.speaker] = [lang, createSpeaker(lang)];
  return { workspace, speaker: kept.speaker };
}

/** Options for {@linkcode solve}, which says its steps in a language. */
export interface SpokenSolveOptions extends SolveOptions, KindSolveOptions {
  /** The language of the steps' reasons: `en` (the default), `de`, `es`, or a catalogue. */
  readonly lang?: Lang;
}

/**
 * Solves a puzzle from its board alone, and returns it with a new `solution` and `analysis`. If
 * the search ends early, the status is `unknown`, and a key that wins is kept.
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
export function solve<P extends Puzzle>(puzzle: P, options: SpokenSolveOptions = {}): Solved<P> {
  assertOptions(options, { ...LIMIT_OPTIONS, lang: UNCHECKED, ...SOLVE_OPTIONS });
  return solveWith(puzzleIn(puzzle), options, createContext(createSpeaker(options.lang)));
}

/** {@linkcode solve} in a context that the caller lends. */
export function solveWith<P extends Puzzle>(
  puzzle: P,
  options: SolveOptions,
  context: Context,
): Solved<P> {
  const kind = kindOf(puzzle);
  const { solution: key } = puzzle;
  const solved = withVersion(kind.solve(puzzle, options, context)) as Solved<P>;
  const keepsKey = solved.solution === undefined && key &&
    kind.replay(solved, key, context).outcome === "pass";
  return keepsKey ? { ...solved, solution: key } as Solved<P> : solved;
}
