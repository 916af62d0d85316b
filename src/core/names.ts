/** Letters that are no plain letter with an accent, as they are typed without their key. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
};

/**
 * What is the same however a person's name is typed: in any case, with or without its accents and
 * punctuation, and with its words in any order. A plan may draw puzzles by it, so it never changes.
 */
export function nameKey(name: string): string {
  const plain = name.normalize("NFKD").toLowerCase()
    .replace(/[\u0300-\u036f'’ʼ]/g, "")
    .replace(/[^ -~]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);
  return (plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).sort().join(" ");
}
