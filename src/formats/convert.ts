import { InputError } from "../core/errors.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted } from "../core/words.ts";
import { listOfPuzzles, type OutputFormat, type Puzzles } from "../kinds/mod.ts";
import { createContext } from "../puzzles/solve.ts";
import { droppedBy, framingOf, OUTPUT_FORMATS, whyOnlyOne, writePuzzle } from "./write.ts";

/** What {@linkcode convert} gives. */
export interface Converted {
  /** The whole file, with a final line break. */
  readonly text: string;
  /** The fields that the format could not hold, each once. */
  readonly dropped: readonly string[];
}

/**
 * Writes a puzzle or a set in a format, exactly as the commands do. As JSON, a set is an array
 * and a lone puzzle is an object.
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
export function convert(puzzles: Puzzles, to: OutputFormat): Converted {
  if (!OUTPUT_FORMATS.includes(to)) {
    throw new InputError(`Cannot convert to ${quoted(to)}: ${suggestion(to, OUTPUT_FORMATS)}`);
  }
  const set = listOfPuzzles(puzzles);
  const refusal = set.length > 1 && whyOnlyOne(to);
  if (refusal) throw new InputError(`${refusal}: convert each alone`);
  const context = createContext();
  const { open, after, between, close } = framingOf(to, set[0] === puzzles);
  return {
    text: open + set.map((puzzle) => writePuzzle(puzzle, to, context) + after).join(between) +
      close,
    dropped: [...new Set(set.flatMap((puzzle) => droppedBy(to, puzzle)))],
  };
}
