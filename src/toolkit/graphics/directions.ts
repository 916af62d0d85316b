// The order in which text that runs from right to left is shown, by Unicode's algorithm.

import bidiFactory, { type Bidi } from "bidi-js";

/** Nothing before Hebrew runs from right to left, and most text has no more than that. */
const MAY_TURN = /[\u0590-\u2010\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufb1d-\ufefc]/;
const STEERING = /\p{Bidi_Control}/gu;

// The package's types describe an ES module, though it is CommonJS.
const bidi = /* @__PURE__ */ (bidiFactory as unknown as () => Bidi)();

/** Whether a paragraph runs from right to left, as its first letter decides. */
export function isRightToLeft(text: string): boolean {
  return MAY_TURN.test(text) && bidi.getEmbeddingLevels(text).paragraphs[0].level === 1;
}

/** Text from such a paragraph, marked so that every writer and viewer starts it at the right. */
export function fromTheRight(text: string): string {
  // An embedding, and in it a last mark, without which a space at the end would move to the right.
  return `\u202b${text}\u200f\u202c`;
}

/** Part of a line that runs one way. Its text is in the order of reading. */
export interface Stretch {
  readonly text: string;
  readonly isRightToLeft: boolean;
}

/** The stretches of a line from left to right, with their brackets facing the right way. */
export function stretchesOf(line: string): Stretch[] {
  if (!MAY_TURN.test(line)) return [{ text: line, isRightToLeft: false }];
  const embedding = bidi.getEmbeddingLevels(line, "ltr");
  const mirrored = bidi.getMirroredCharactersMap(line, embedding.levels);
  const stretches: { text: string; isRightToLeft: boolean }[] = [];
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const unit = mirrored.get(index) ?? line[index].replace(STEERING, "");
    if (unit === "") continue;
    const isRightToLeft = embedding.levels[index] % 2 === 1;
    const last = stretches.at(-1);
    if (last?.isRightToLeft !== isRightToLeft) stretches.push({ text: unit, isRightToLeft });
    else last.text = isRightToLeft ? unit + last.text : last.text + unit;
  }
  return stretches;
}
