/** The fewest insertions, deletions, changes and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const table = Array.from({ length: a.length + 1 }, (_, i) => [i]);
  for (let j = 1; j <= b.length; j++) table[0][j] = j;
  for (let i = 1; i <= a.length; i++) {
    for (let j = 1; j <= b.length; j++) {
      const changed = table[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]
        ? table[i - 2][j - 2] + 1
        : Infinity;
      table[i][j] = Math.min(table[i - 1][j] + 1, table[i][j - 1] + 1, changed, swapped);
    }
  }
  return table[a.length][b.length];
}

/** The known word that `typed` is most likely a slip for, if any is close. */
export function likelyWord(typed: string, known: readonly string[]): string | undefined {
  if (typed.length > 40) return undefined;
  const word = typed.trim().toLowerCase();
  let likely = known.find((other) => other.length > 2 && word.startsWith(other));
  let fewest = word.length > 4 ? 3 : 2;
  for (const other of known) {
    const distance = editDistance(word, other.toLowerCase());
    if (distance < fewest) [likely, fewest] = [other, distance];
  }
  return likely;
}

/** The end of a message about an unknown word: the likely one, or else all that are known. */
export function suggestion(typed: string, known: readonly string[]): string {
  const likely = likelyWord(typed, known);
  return likely === undefined ? `expected one of ${known.join(", ")}` : `did you mean "${likely}"?`;
}
