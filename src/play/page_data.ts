import type { Difficulty } from "../core/puzzle.ts";
import type { LightEmAllPuzzle } from "../kinds/lightemall/model.ts";
import type { Move, RicochetPuzzle } from "../kinds/ricochet/model.ts";

/** A puzzle without what a published page must not give away or has no use for. */
type Published<P> = Omit<P, "recipe" | "meta" | "solution" | "analysis"> & {
  readonly difficulty?: Difficulty;
};

export type PageLightEmAll = Published<LightEmAllPuzzle>;

export type PageRicochet = Published<RicochetPuzzle> & { readonly shortest: readonly Move[] };

export type PagePuzzle = PageLightEmAll | PageRicochet;

/** All that the command tells the page. */
export interface PageData {
  /** A hash of the title and puzzles. It keeps one file's saved progress from another's. */
  readonly setId: string;
  /** Seconds that the search for a hint may take. */
  readonly timeout: number;
  readonly puzzles: readonly PagePuzzle[];
}

/** The id of the element that holds the data, as JSON. */
export const DATA_ELEMENT = "gridpress-data";

/** The id of the element that holds the script of the worker that searches. */
export const WORKER_ELEMENT = "gridpress-worker";
