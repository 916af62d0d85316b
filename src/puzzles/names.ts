import { quoted } from "../core/words.ts";
import type { Puzzle } from "../kinds/mod.ts";

/** Names a puzzle of a set in a message: by its number from 1, and by its id if it has one. */
export function nameInSet({ id }: Puzzle, index: number): string {
  return id === undefined ? `${index + 1}` : `${index + 1} (${quoted(id)})`;
}
