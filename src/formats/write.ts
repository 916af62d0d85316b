import { InputError } from "../core/errors.ts";
import { centreOf, samePosition } from "../grid/position.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted } from "../core/words.ts";
import { listOfPuzzles, type Puzzle, type Puzzles } from "../kinds/mod.ts";
import { writeAsp } from "../kinds/ricochet/formats/asp.ts";
import { framingOf, OUTPUT_FORMATS, type OutputFormat } from "./framing.ts";
import { stringifyPuzzle } from "./json/write.ts";
import { writeNetId } from "../kinds/lightemall/formats/net.ts";
import { writeTextGrid } from "./text/write.ts";

/** Each format's writer of one puzzle. Its text has no final line break. */
export const WRITERS: Readonly<Record<OutputFormat, (puzzle: Puzzle) => string>> = {
  json: stringifyPuzzle,
  jsonl: stringifyPuzzle,
  net: writeNetId,
  text: writeTextGrid,
  asp: writeAsp,
};

/** Why several puzzles cannot share a file of ASP facts. */
export const ONE_ASP_PUZZLE = "Cannot write several puzzles as one file of ASP facts";

/** What the puzzle has that the format cannot hold. */
export function droppedBy(format: OutputFormat, puzzle: Puzzle): string[] {
  if (format === "json" || format === "jsonl") return [];
  const fields = ["solution", "analysis", "recipe", "meta"];
  if (format !== "text") fields.unshift("id", "radius");
  const dropped = fields.filter((field) => field in puzzle);
  if (puzzle.kind === "ricochet") {
    if (format === "asp" && puzzle.blocks.length > 0) {
      dropped.push("blocks (they become walled cells)");
    }
  } else if (format === "net" && !samePosition(puzzle.station, centreOf(puzzle))) {
    dropped.push("station");
  }
  return dropped;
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
  if (to === "asp" && set.length > 1) throw new InputError(`${ONE_ASP_PUZZLE}: convert each alone`);
  const { open, after, between, close } = framingOf(to, set[0] === puzzles);
  return {
    text: open + set.map((puzzle) => WRITERS[to](puzzle) + after).join(between) + close,
    dropped: [...new Set(set.flatMap((puzzle) => droppedBy(to, puzzle)))],
  };
}
