import { listed } from "../../grid/words.ts";
import type { KindName, Puzzle } from "../../puzzles/kinds.ts";
import { robotViews } from "./robot_views.ts";
import type { KindViews } from "./view.ts";
import { wireViews } from "./wire_views.ts";

/** How each kind is printed. Give each only its own puzzles. */
export const VIEWS: Readonly<Record<KindName, KindViews<Puzzle>>> = {
  lightemall: wireViews,
  ricochet: robotViews,
};

/** The title of a set that was given none. */
export function defaultTitle(puzzles: readonly Puzzle[]): string {
  return listed([...new Set(puzzles.map(({ kind }) => VIEWS[kind].name))], "and");
}
