import { listed } from "../core/words.ts";

const MOST_NAMED = 3;

/** A few items as a sentence lists them, and a count of the rest. */
export function someOf(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return listed(rest > 0 ? [...items.slice(0, most), `${rest} more`] : items, "and");
}

/** Gathers warnings, so that a thousand puzzles with one fault make one line. */
export class Warnings {
  readonly #subjects = new Map<string, Set<string>>();

  /** Notes a fault of the whole job, or of the puzzle that `subject` names. */
  add(message: string, subject?: string): void {
    const subjects = this.#subjects.get(message) ?? new Set();
    this.#subjects.set(message, subject === undefined ? subjects : subjects.add(subject));
  }

  list(): string[] {
    return Array.from(this.#subjects, ([message, subjects]) => {
      if (subjects.size === 0) return message;
      const noun = subjects.size === 1 ? "Puzzle" : "Puzzles";
      return `${noun} ${someOf([...subjects], MOST_NAMED)}: ${message}`;
    });
  }
}
