import { type Block, stack } from "../layout/blocks.ts";
import { paragraph } from "../layout/paragraph.ts";
import type { Measure } from "../layout/widths.ts";
import { INK } from "../palette.ts";
import type { PuzzleCard } from "./cards.ts";
import { VIEWS } from "./views.ts";

/** Sets what the reader must know about the cards of a page, as a paragraph for each kind. */
export function noteSetter(
  width: number,
  measure: Measure,
): (cards: readonly PuzzleCard[]) => Block {
  // Pages are tried with many sets of cards, and nearly all need the same words.
  const known = new Map<string, Block>();
  const set = (note: string): Block => {
    if (known.has(note)) return known.get(note)!;
    const setting = { width, size: 8.5, leastSize: 7, mostLines: 3, fill: INK };
    const brief = paragraph(note, setting, measure);
    const whole = brief.isCut ? paragraph(note, { width, size: 7, fill: INK }, measure) : brief;
    known.set(note, whole);
    return whole;
  };
  return (cards) => {
    const byKind = Map.groupBy(cards, ({ entry }) => VIEWS[entry.puzzle.kind].name);
    const notes = Array.from(byKind, ([name, ofKind]) => {
      return `${name}: ${[...new Set(ofKind.flatMap(({ view }) => view.notes))].join(" ")}`;
    });
    return stack(notes.map(set), 3);
  };
}
