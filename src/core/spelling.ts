import leven from "leven";
import { oneLine } from "./error_wording.ts";

/** The word, and the word with each pair of neighbours swapped. */
function withSwaps(word: string): string[] {
  return Array.from(
    { length: Math.max(word.length, 1) },
    (_, at) =>
      at === 0 ? word : word.slice(0, at - 1) + word[at] + word[at - 1] + word.slice(at + 1),
  );
}

/** How many slips turn a word in lower case into another. Two letters in the wrong order are one. */
function slipsBetween(word: string, other: string): number {
  const costs = withSwaps(word).map((form) => leven(form, other) + (form === word ? 0 : 1));
  return Math.min(...costs);
}

/** The known word that `typed` is but one slip from, in any case. */
export function nearWord(typed: string, known: readonly string[]): string | undefined {
  const word = typed.trim().toLowerCase();
  return known.find((other) =>
    Math.abs(word.length - other.length) <= 1 && slipsBetween(word, other) <= 1
  );
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function likelyWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length > 40) return undefined;
  const word = typed.trim().toLowerCase();
  let likely = known.find((other) => other.length > 2 && word.startsWith(other));
  let fewest = word.length > 4 ? 3 : 2;
  for (const other of known) {
    const distance = slipsBetween(word, other.toLowerCase());
    if (distance < fewest) [likely, fewest] = [other, distance];
  }
  return likely;
}

/** The end of a message about an unknown word: the likely one, or else all that are known. */
export function suggestion(typed: string, known: readonly string[]): string {
  const likely = likelyWord(typed, known);
  return oneLine(
    likely === undefined ? `expected one of ${known.join(", ")}` : `did you mean "${likely}"?`,
  );
}
