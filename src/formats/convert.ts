import { GaveUpError, InputError, UnsolvableError } from "../core/errors.ts";
import { assertOptions, type Option, STRING } from "../core/options.ts";
import { LIMIT_OPTIONS, type SearchLimits } from "../core/solving.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted } from "../core/error_wording.ts";
import type { Context } from "../kinds/kind.ts";
import { KINDS, type OutputFormat, type Puzzle, type Puzzles } from "../kinds/mod.ts";
import { puzzlesIn } from "../puzzles/arguments.ts";
import { createContext, solveWith } from "../puzzles/solve.ts";
import { framingOf } from "./framing.ts";
import { droppedBy, OUTPUT_FORMATS, whyOnlyOne, writerFor } from "./write.ts";

/** Options for {@linkcode convert}. The limits bound the search for a key. */
export interface ConvertOptions extends SearchLimits {
  /** The address that each link starts with. Without it a link starts at its `#`. */
  readonly base?: string;
}

/** A link must read back, so its line cannot start as a comment or as JSON does. */
const BASE: Option<string> = {
  ...STRING,
  fits: (base): base is string =>
    typeof base === "string" && /^(?!\/\/)([\p{L}\d_./~?][^\s\p{C}#]*)?#?$/u.test(base),
  expected:
    "an address such as https://example.com/studio.html, with no space and nothing after a #",
};

export function assertConvertOptions(format: OutputFormat, options: ConvertOptions): void {
  assertOptions(options, { ...LIMIT_OPTIONS, base: BASE });
  if (options.base === undefined || format === "link") return;
  throw new InputError(`Cannot use a base with the format ${format}: only a link has one`);
}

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
  { base = "", ...limits }: ConvertOptions,
  context: Context,
): WrittenPuzzle {
  const { usesKey, write } = writerFor(given, format);
  if (!usesKey) return { text: base.replace(/#$/, "") + write(given) };
  const { solution: key, analysis } = given;
  const isPrompt = format === "prompt";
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
 * and a lone puzzle is an object. `asp` and `prompt` search for a key where there is none.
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
export function convert(
  puzzles: Puzzles,
  to: OutputFormat,
  options: ConvertOptions = {},
): Converted {
  if (!OUTPUT_FORMATS.includes(to)) {
    throw new InputError(
      `Cannot convert to ${quoted(String(to))}: ${suggestion(String(to), OUTPUT_FORMATS)}`,
    );
  }
  assertConvertOptions(to, options);
  const set = puzzlesIn(puzzles);
  const refusal = set.length > 1 && whyOnlyOne(to);
  if (refusal) throw new InputError(`${refusal}: convert each alone`);
  const context = createContext();
  const { open, after, between, close } = framingOf(to, "kind" in puzzles);
  const written = set.map((puzzle) => writePuzzle(puzzle, to, options, context));
  const dropped = new Set(set.flatMap((puzzle) => droppedBy(to, puzzle)));
  if (written.some(({ unfinished }) => unfinished)) dropped.add("the length of a solution");
  return {
    text: open + written.map(({ text }) => text + after).join(between) + close,
    dropped: [...dropped],
  };
}
