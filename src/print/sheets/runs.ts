import type { Density, Leaf } from "../layout/paginate.ts";
import { answerCard, type PageOf, type PuzzleCard, smallerThan } from "./cards.ts";
import type { Job } from "./job.ts";

/** How many puzzles go on a page. */
export function puzzleDensity({ perPage }: Job): Density {
  return { perPage, most: 12 };
}

/** How many answers go on a page that follows the puzzles. */
export function answerDensity({ perPage = 0 }: Job): Density {
  return { most: Math.max(30, 2 * perPage) };
}

/** The answers to the puzzles on some pages, each smaller than its puzzle. */
export function answersTo(
  leaves: readonly Leaf<PuzzleCard>[],
  job: Job,
  puzzlePage?: PageOf,
): PuzzleCard[] {
  return leaves.flatMap(({ cards, arrangement }) =>
    cards.map(({ entry }, i) =>
      smallerThan(arrangement.cells[i], answerCard(entry, job, puzzlePage))
    )
  );
}
