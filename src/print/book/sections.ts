import { DIFFICULTIES } from "../../core/puzzle.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import type { Drawing } from "../../shapes/drawing.ts";
import type { Message } from "../../text/messages.ts";
import { gradeLabel, type Numbered } from "../cards.ts";
import { drawingOf, type Entry } from "../job.ts";

/** The puzzles of one kind and grade. */
export interface Section {
  readonly drawing: Drawing<Puzzle>;
  readonly grade: Message;
  readonly entries: readonly Numbered[];
}

/** Puzzles without a grade come after all the grades. */
function rankOf({ analysis }: Puzzle): number {
  if (analysis?.difficulty) return DIFFICULTIES.indexOf(analysis.difficulty);
  return DIFFICULTIES.length + (analysis?.status === "unsolvable" ? 0 : 1);
}

function easierFirst({ puzzle: a }: Entry, { puzzle: b }: Entry): number {
  const { effort } = drawingOf(a);
  return rankOf(a) - rankOf(b) ||
    // Boards of one size stay together, which makes for even pages.
    a.width * a.height - b.width * b.height ||
    effort(a) - effort(b);
}

/** Kinds in the order that they first appear, each from easy to hard, and numbered right through. */
export function sectionsOf(entries: readonly Entry[]): Section[] {
  let number = 0;
  return Array.from(Map.groupBy(entries, ({ puzzle }) => drawingOf(puzzle))).flatMap(
    ([drawing, ofKind]) => {
      const sorted = ofKind.sort(easierFirst).map((entry) => ({ ...entry, number: ++number }));
      const byGrade = Map.groupBy(sorted, ({ puzzle }) => gradeLabel(puzzle));
      return Array.from(byGrade, ([grade, entries]) => ({ drawing, grade, entries }));
    },
  );
}

/** The numbers of some puzzles in a row: `3` or `3–8`. */
export function numberRange(entries: readonly Numbered[]): string {
  const first = entries[0].number, last = entries.at(-1)!.number;
  return first === last ? `${first}` : `${first}–${last}`;
}
