import { figurePanel } from "../../shapes/figure.ts";
import { printable } from "../../shapes/paragraph.ts";
import type { Job, Page } from "./job.ts";
import { LONGEST_SIDE } from "./paper.ts";
import { VIEWS } from "./views.ts";

const BARE_CELL = 40;

/** Each board alone, on a page of its own size. Any answers follow all the puzzles. */
export function barePages({ entries, solutions, style, title }: Job): Page[] {
  const sides = [
    ...solutions === "only" ? [] : ["question"] as const,
    ...solutions === "none" ? [] : ["answer"] as const,
  ];
  return sides.flatMap((side) =>
    entries.map(({ puzzle }, i) => {
      const cell = Math.min(BARE_CELL, LONGEST_SIDE / (Math.max(puzzle.width, puzzle.height) + 1));
      const subject = `${side === "answer" ? "answer to " : ""}puzzle`;
      return {
        ...figurePanel(VIEWS[puzzle.kind][side](puzzle, style), cell),
        title: `${title}, ${subject} ${printable(puzzle.id ?? `${i + 1}`)}`,
      };
    })
  );
}
