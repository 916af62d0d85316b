import { listed } from "../../core/words.ts";
import type { KindName, Puzzle } from "../../kinds/mod.ts";
import { robotViews } from "../../kinds/ricochet/drawing/views.ts";
import type { KindViews } from "../../shapes/view.ts";
import { wireViews } from "../../kinds/lightemall/drawing/views.ts";

/** How each kind is printed. Give each only its own puzzles. */
export const VIEWS: Readonly<Record<KindName, KindViews<Puzzle>>> = {
  lightemall: wireViews,
  ricochet: robotViews,
};

/** The title of a set that was given none. */
export function defaultTitle(puzzles: readonly Puzzle[]): string {
  return listed([...new Set(puzzles.map(({ kind }) => VIEWS[kind].name))], "and");
}
