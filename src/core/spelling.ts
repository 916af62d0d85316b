// @ts-types="@types/damerau-levenshtein"
import editDistance from "damerau-levenshtein";

/** The known word that `typed` is most likely a slip for, if any is close. */
export function likelyWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length > 40) return undefined;
  const word = typed.trim().toLowerCase();
  let likely = known.find((other) => other.length > 2 && word.startsWith(other));
  let fewest = word.length > 4 ? 3 : 2;
  for (const other of known) {
    const distance = editDistance(word, other.toLowerCase()).steps;
    if (distance < fewest) [likely, fewest] = [other, distance];
  }
  return likely;
}

/** The end of a message about an unknown word: the likely one, or else all that are known. */
export function suggestion(typed: string, known: readonly string[]): string {
  const likely = likelyWord(typed, known);
  return likely === undefined ? `expected one of ${known.join(", ")}` : `did you mean "${likely}"?`;
}
