import { listed } from "../core/error_wording.ts";
import type { Block } from "../toolkit/graphics/blocks.ts";
import type { Paragraph } from "../toolkit/graphics/paragraph.ts";

const MOST_NAMED = 3;

/** A few items as a sentence lists them, and a count of the rest. */
function someOf(items: readonly string[], most: number): string {
  const rest = items.length - most;
  return listed(rest > 0 ? [...items.slice(0, most), `${rest} more`] : items, "and");
}

function fontLacks(characters: readonly string[]): string {
  const names = characters.map((character) => {
    const code = character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    return `"${character}" (U+${code})`;
  });
  return `The font lacks ${someOf(names, 20)}`;
}

/** The warning, if one is due, about characters that some PNG `pictures` cannot show. */
export function missingFromPictures(characters: Iterable<string>, pictures: string): string[] {
  const missing = [...new Set(characters)];
  if (missing.length === 0) return [];
  return [`${fontLacks(missing)}, so ${pictures} show a question mark instead`];
}

/** Gathers warnings, so that a thousand puzzles with one fault make one line. */
export class Warnings {
  readonly #subjects = new Map<string, Set<string>>();

  /** Notes a fault of the whole job, or of the puzzle that `subject` names. */
  add(message: string, subject?: string): void {
    const subjects = this.#subjects.get(message) ?? new Set();
    this.#subjects.set(message, subject === undefined ? subjects : subjects.add(subject));
  }

  /** The lines, which warn if they are printed cut short. Many are set only to be measured. */
  ifCut(lines: Paragraph, message: string, subject?: string): Block {
    return {
      height: lines.height,
      draw: () => {
        if (lines.isCut) this.add(message, subject);
        return lines.draw();
      },
    };
  }

  /** Notes characters that no font has. */
  addMissing(characters: readonly string[], fontOption: string): void {
    if (characters.length === 0) return;
    const them = characters.length === 1 ? "it" : "them";
    this.add(`${fontLacks(characters)}: to print ${them}, give another with ${fontOption}`);
  }

  list(): string[] {
    return Array.from(this.#subjects, ([message, subjects]) => {
      if (subjects.size === 0) return message;
      const noun = subjects.size === 1 ? "Puzzle" : "Puzzles";
      return `${noun} ${someOf([...subjects], MOST_NAMED)}: ${message}`;
    });
  }
}
