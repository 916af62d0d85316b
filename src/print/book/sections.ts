import { DIFFICULTIES } from "../../core/puzzle.ts";
import type { KindName, Puzzle } from "../../kinds/mod.ts";
import { gradeName, type Numbered } from "../sheets/cards.ts";
import type { Vetted } from "../sheets/vetting.ts";
import { VIEWS } from "../sheets/views.ts";

/** The puzzles of one kind and grade. */
export interface Section {
  readonly kind: KindName;
  readonly grade: string;
  readonly entries: readonly Numbered[];
}

/** Puzzles without a grade come after all the grades. */
function rankOf({ analysis }: Puzzle): number {
  return analysis?.difficulty ? DIFFICULTIES.indexOf(analysis.difficulty) : DIFFICULTIES.length;
}

function easierFirst({ puzzle: a }: Vetted, { puzzle: b }: Vetted): number {
  const { effort } = VIEWS[a.kind];
  return rankOf(a) - rankOf(b) ||
    Number(gradeName(a) < gradeName(b)) - Number(gradeName(a) > gradeName(b)) ||
    // Boards of one size stay together, which makes for even pages.
    a.width * a.height - b.width * b.height ||
    effort(a) - effort(b);
}

/** Kinds in the order that they first appear, each from easy to hard, and numbered right through. */
export function sectionsOf(entries: readonly Vetted[]): Section[] {
  let number = 0;
  return Array.from(Map.groupBy(entries, ({ puzzle }) => puzzle.kind)).flatMap(([kind, ofKind]) => {
    const sorted = ofKind.sort(easierFirst).map((entry) => ({ ...entry, number: ++number }));
    const byGrade = Map.groupBy(sorted, ({ puzzle }) => gradeName(puzzle));
    return Array.from(byGrade, ([grade, entries]) => ({ kind, grade, entries }));
  });
}

/** The numbers of some puzzles in a row: `3` or `3–8`. */
export function numberRange(entries: readonly Numbered[]): string {
  const first = entries[0].number, last = entries.at(-1)!.number;
  return first === last ? `${first}` : `${first}–${last}`;
}
