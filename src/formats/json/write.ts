import { InputError } from "../../core/errors.ts";
import { inOrder } from "../../core/fields.ts";
import { LIMITS, TOO_LARGE } from "../../core/limits.ts";
import { toAscii } from "../../core/error_wording.ts";
import { MAKERS } from "../../kinds/lists/makers.ts";
import type { SetRecipe } from "../../kinds/making.ts";
import type { KindName, Puzzle } from "../../kinds/mod.ts";
import { PUZZLE_FIELDS } from "../../puzzles/declarations.ts";
import { stringifyMeta } from "./meta.ts";

/** One puzzle as one line of ASCII JSON with its declared fields in order, without a line break. */
export function stringifyPuzzle(puzzle: Puzzle): string {
  const ordered = inOrder(puzzle, PUZZLE_FIELDS[puzzle.kind]);
  const { analysis } = MAKERS[puzzle.kind].fields;
  if (puzzle.analysis) ordered.analysis = inOrder(puzzle.analysis, analysis);
  if (puzzle.meta !== undefined) delete ordered.meta;
  let json = JSON.stringify(ordered);
  if (puzzle.meta !== undefined) {
    json = `${json.slice(0, -1)},"meta":${stringifyMeta(puzzle.meta)}}`;
  }
  json = toAscii(json);
  // What is written must be readable again.
  if (json.length > LIMITS.puzzleBytes) throw new InputError(`Cannot write a puzzle ${TOO_LARGE}`);
  return json;
}

/** Refuses, before any work, a set whose puzzles could not be written. */
export function assertWritable({ kind, settings }: SetRecipe<KindName>): void {
  const bytes = MAKERS[kind].leastBytes?.(settings) ?? 0;
  if (bytes <= LIMITS.puzzleBytes) return;
  const size = `${settings.width}x${settings.height}`;
  const least = Math.floor(bytes / 2 ** 20);
  throw new InputError(
    `Cannot write that ${size} puzzle: at ${least} MiB or more, it is ${TOO_LARGE}; ` +
      "use a smaller size, or fewer walls",
  );
}
