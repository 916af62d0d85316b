import { toAscii } from "../core/words.ts";
import { KINDS, type Puzzle } from "../kinds/mod.ts";

/**
 * A puzzle as a question and its answer, on one line of JSON without a line break. Its key and its
 * grade are trusted.
 */
export function promptLine(puzzle: Puzzle): string {
  const { id, kind, analysis, solution } = puzzle, { prompting } = KINDS[kind].formats;
  return toAscii(JSON.stringify({
    id,
    kind,
    difficulty: analysis?.difficulty ?? null,
    prompt: prompting.ask(puzzle),
    answer: solution ? prompting.answer(solution) : null,
  }));
}
