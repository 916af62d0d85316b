import type { SearchLimits } from "../../../core/solving.ts";
import type { Workspace } from "../../../core/workspace.ts";
import type { Position } from "../../../grid/position.ts";
import type { Hint } from "../explain/notes.ts";
import { hintFrom, mistakesIn } from "../hints.ts";
import type { WinSearch } from "../search/wins.ts";
import type { PublishedWires, WiresPosition } from "./game.ts";

type Search<Puzzle extends PublishedWires, Result> = (
  position: WiresPosition<Puzzle>,
  limits: SearchLimits,
  workspace: Workspace,
) => Result;

/** What the page asks of its worker about a wire puzzle. */
export type WiresSearches<Puzzle extends PublishedWires = PublishedWires> = {
  /** Locked tiles that cannot be right. */
  readonly mistakes: Search<Puzzle, Position[]>;
  /** The mistakes, which come before all else; or a tile to turn. */
  readonly hint: Search<Puzzle, { readonly mistakes: Position[]; readonly hint?: Hint }>;
};

/** The searches of a kind, from its way to look for wins. */
export function wiresSearches<Puzzle extends PublishedWires>(
  KindSearch: new (puzzle: Puzzle, limits: SearchLimits, workspace: Workspace) => WinSearch,
): WiresSearches<Puzzle> {
  return {
    mistakes: ({ puzzle, locked }, limits, workspace) =>
      mistakesIn(new KindSearch(puzzle, limits, workspace), locked),
    hint({ puzzle, tiles, locked, notes }, limits, workspace) {
      const search = new KindSearch(puzzle, limits, workspace);
      const mistakes = mistakesIn(search, locked);
      // Deductions that the board shows count as made, so a player who never locks is not told them.
      return mistakes.length > 0
        ? { mistakes }
        : { mistakes, hint: hintFrom(search, locked, tiles, notes) };
    },
  };
}
