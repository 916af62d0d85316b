import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { escaped } from "../../core/words.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { TOO_LARGE } from "../field_error.ts";
import { stringifyMeta } from "./meta.ts";

const PUZZLE_KEYS = [
  "version",
  "kind",
  "id",
  "width",
  "height",
  "wrap",
  "blocks",
  "walls",
  "tiles",
  "station",
  "radius",
  "robots",
  "target",
  "solution",
  "analysis",
  "recipe",
];

const ANALYSIS_KEYS = [
  "status",
  "reason",
  "difficulty",
  "solutions",
  "chain",
  "lookaheads",
  "score",
  "optimal",
  "moreThan",
  "steps",
];

function inOrder(object: object, keys: readonly string[]): Record<string, unknown> {
  const ordered: Record<string, unknown> = {};
  for (const key of keys) {
    const value = (object as Record<string, unknown>)[key];
    if (value !== undefined) ordered[key] = value;
  }
  return ordered;
}

/** JSON with other text `\u` escaped, so that it survives any shell's redirection. */
export function toAscii(json: string): string {
  return json.replace(/[^ -~]/g, escaped);
}

/** One puzzle as one line of ASCII JSON with a fixed key order, without a line break. */
export function stringifyPuzzle(puzzle: Puzzle): string {
  const ordered = inOrder(puzzle, PUZZLE_KEYS);
  if (puzzle.analysis) ordered.analysis = inOrder(puzzle.analysis, ANALYSIS_KEYS);
  let json = JSON.stringify(ordered);
  if (puzzle.meta !== undefined) {
    json = `${json.slice(0, -1)},"meta":${stringifyMeta(puzzle.meta)}}`;
  }
  json = toAscii(json);
  // What is written must be readable again.
  if (json.length > LIMITS.puzzleBytes) throw new InputError(`Cannot write a puzzle ${TOO_LARGE}`);
  return json;
}
