// What the studio asks of a kind's engine, and what the tools of several kinds share.
import type { SearchLimits, Solved } from "../core/solving.ts";
import { cellAt, type Position, samePosition, type Size } from "../grid/position.ts";
import type { Speaker } from "../toolkit/i18n/messages.ts";
import type { KindEditor, ToldStep } from "../toolkit/ui/editor.ts";
import type { Context } from "./kind.ts";

/** A kind's `EDITOR`. Of several solutions, the one that was drawn is always the one that counts. */
export interface Editor<Draft> extends KindEditor<Draft> {
  /** For a puzzle that is dealt solved: the same, with the board as it lies for its key. */
  withDrawnKey?(puzzle: Draft, limits: SearchLimits, context: Context): Draft;
  /** Adds the steps that lead to the puzzle's own key, which need not be the solver's choice. */
  explain(solved: Solved<Draft>, limits: SearchLimits, context: Context): Solved<Draft>;
  /** An aside gets no number, so that the others match any numbers on the board. */
  steps(solved: Solved<Draft>, speaker: Speaker): (ToldStep & { readonly isAside?: boolean })[];
}

export function isAmong(places: readonly Position[], at: Position): boolean {
  return places.some((place) => samePosition(place, at));
}

/** A list of places with some more put in, each once, or else taken out. */
export function withPlaces(
  board: Size,
  places: readonly Position[],
  aimed: readonly Position[],
  isWanted: boolean,
): Position[] {
  const byCell = new Map(aimed.map(({ row, col }) => [cellAt(board, { row, col }), { row, col }]));
  const others = places.filter((at) => !byCell.has(cellAt(board, at)));
  return isWanted ? [...others, ...byCell.values()] : others;
}
