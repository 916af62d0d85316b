// What the page's writer tells its script.
import { escaped } from "../../core/error_wording.ts";
import type { Published } from "../../toolkit/game/game.ts";

/** Where a page stands in a daily site. */
export interface Day {
  readonly date: string;
  /** Counted from 1. */
  readonly number: number;
  /** The address to share. By default it is the one that the page was opened at. */
  readonly url?: string;
  /** The addresses of the days before and after, where they are published. */
  readonly previous?: string;
  readonly next?: string;
  /** The addresses of the archive, and of the front page, which leads to today. */
  readonly archive: string;
  readonly front: string;
  /** The address of the picture that stands before the title. */
  readonly logo?: string;
}

/** All that the command tells the page. */
export interface PageData {
  /** A hash of the title and puzzles. It keeps one file's saved progress from another's. */
  readonly setId: string;
  /** Seconds that the search for a hint may take. */
  readonly timeout: number;
  /** The address of the worker's script, where the page does not hold it. */
  readonly worker?: string;
  /** Where the page stands in a daily site. */
  readonly day?: Day;
  /** The name of the file of answers, `answers.json` by default. */
  readonly exportName?: string;
  readonly puzzles: readonly Published[];
}

/** The id of the element that holds the data, as JSON. */
export const DATA_ELEMENT = "gridpress-data";

/** The id of the element that holds the script of the worker that searches. */
export const WORKER_ELEMENT = "gridpress-worker";

/** JSON in ASCII with no `<`, so that nothing in it can end or confuse a script element. */
export function inertJson(value: unknown): string {
  return JSON.stringify(value).replace(/<|[^ -~]/g, escaped);
}
