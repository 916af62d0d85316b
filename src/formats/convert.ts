import { GaveUpError, InputError, UnsolvableError } from "../core/errors.ts";
import { assertOptions } from "../core/options.ts";
import { LIMIT_OPTIONS, type SearchLimits } from "../core/solving.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted } from "../core/error_wording.ts";
import type { Context } from "../kinds/kind.ts";
import { KINDS, type OutputFormat, type Puzzle, type Puzzles } from "../kinds/mod.ts";
import { puzzlesIn } from "../puzzles/arguments.ts";
import { createContext, solveWith } from "../puzzles/solve.ts";
import { framingOf } from "./framing.ts";
import { droppedBy, OUTPUT_FORMATS, whyOnlyOne, writerFor } from "./write.ts";

/** One puzzle in a format. */
export interface WrittenPuzzle {
  /** With no final line break. */
  readonly text: string;
  /** Why it has no key, where the format tells of one and the search ended early. */
  readonly unfinished?: string;
}

export function writePuzzle(
  given: Puzzle,
  format: OutputFormat,
  limits: SearchLimits,
  context: Context,
): WrittenPuzzle {
  const { usesKey, write } = writerFor(given, format);
  if (!usesKey) return { text: write(given) };
  const { solution: key, analysis } = given, isPrompt = format === "prompt";
  const wins = key && KINDS[given.kind].replay(given, key, context).outcome === "pass";
  const isKnown = wins && (!isPrompt || analysis?.difficulty);
  // Writing it first refuses a puzzle that the format cannot hold, before any search.
  if (!isKnown) write(given);
  const puzzle = isKnown ? given : solveWith(given, limits, context);
  const reason = puzzle.analysis?.reason;
  if (puzzle.solution) return { text: write(puzzle) };
  const isUnsolvable = puzzle.solution === null;
  if (!isPrompt) return { text: write(puzzle), ...!isUnsolvable && { unfinished: reason } };
  throw isUnsolvable
    ? new UnsolvableError(`Cannot write a prompt for a puzzle with no solution: ${reason}`)
    : new GaveUpError(`Cannot write a prompt without its answer: ${reason}`);
}

/** What {@linkcode convert} gives. */
export interface Converted {
  /** The whole file, with a final line break. */
  readonly text: string;
  /** The fields that the format could not hold, each once. */
  readonly dropped: readonly string[];
}

/**
 * Writes a puzzle or a set in a format, exactly as the commands do. As JSON, a set is an array
 * and a lone puzzle is an object. `limits` bound the search for a key, which `asp` and `prompt` need.
 *
 * @example
 * ```ts
 * import { convert, generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 2, layout: "fractal", solved: true });
 * const { text, dropped } = convert(puzzle, "net");
 * assert.equal(text, "2x2:8836\n");
 * assert.ok(dropped.includes("solution"));
 * ```
 */
export function convert(puzzles: Puzzles, to: OutputFormat, limits: SearchLimits = {}): Converted {
  assertOptions(limits, LIMIT_OPTIONS);
  if (!OUTPUT_FORMATS.includes(to)) {
    throw new InputError(
      `Cannot convert to ${quoted(String(to))}: ${suggestion(String(to), OUTPUT_FORMATS)}`,
    );
  }
  const set = puzzlesIn(puzzles);
  const refusal = set.length > 1 && whyOnlyOne(to);
  if (refusal) throw new InputError(`${refusal}: convert each alone`);
  const context = createContext();
  const { open, after, between, close } = framingOf(to, "kind" in puzzles);
  const written = set.map((puzzle) => writePuzzle(puzzle, to, limits, context));
  const dropped = new Set(set.flatMap((puzzle) => droppedBy(to, puzzle)));
  if (written.some(({ unfinished }) => unfinished)) dropped.add("the length of a solution");
  return {
    text: open + written.map(({ text }) => text + after).join(between) + close,
    dropped: [...dropped],
  };
}
