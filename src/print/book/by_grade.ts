// The sections of a book that has no plan.

import { DIFFICULTIES } from "../../core/puzzle.ts";
import { drawingOf } from "../../kinds/lists/drawings.ts";
import { kindOf, type Puzzle } from "../../kinds/mod.ts";
import { gradeLabel } from "../cards.ts";
import { type Entry, grouped, type Job } from "../job.ts";
import type { Section } from "./sections.ts";

/** Puzzles without a grade come after all the grades. */
function rankOf({ analysis }: Puzzle): number {
  if (analysis?.difficulty) return DIFFICULTIES.indexOf(analysis.difficulty);
  return DIFFICULTIES.length + (analysis?.status === "unsolvable" ? 0 : 1);
}

function easierFirst({ puzzle: a }: Entry, { puzzle: b }: Entry): number {
  const { effort } = kindOf(a);
  // Boards of one size stay together, which makes for even pages.
  return rankOf(a) - rankOf(b) || a.width * a.height - b.width * b.height || effort(a) - effort(b);
}

/** A section for each kind and grade: kinds as they first appear, each from easy to hard. */
export function sectionsByGrade({ entries, speaker }: Job): Section[] {
  let number = 0;
  return grouped(entries, ({ puzzle }) => drawingOf(puzzle)).flatMap(([{ name }, ofKind]) => {
    const sorted = ofKind.sort(easierFirst).map((entry) => ({ ...entry, number: ++number }));
    return grouped(sorted, ({ puzzle }) => gradeLabel(puzzle))
      .map(([grade, entries]) => ({ title: speaker.say(grade), part: speaker.say(name), entries }));
  });
}
