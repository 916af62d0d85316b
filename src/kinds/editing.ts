// What the studio asks of a kind, and what the tools of several kinds share.
import type { SearchLimits, Solved } from "../core/solving.ts";
import { cellAt, type Position, type Size } from "../grid/position.ts";
import type { Message, Speaker } from "../toolkit/i18n/messages.ts";
import type { EditTool, Flaw, Phrase, Rivalry, Setting, ToldStep } from "../toolkit/ui/editor.ts";
import type { Context } from "./kind.ts";
import type { Workspace } from "../core/workspace.ts";
import type { Searches } from "../toolkit/game/game.ts";
import type { Scene } from "../toolkit/ui/surface.ts";
import type { KindPage } from "../toolkit/ui/view.ts";

/**
 * All that the studio knows of a kind. It lies in the kind's `edit/editor.ts`, as `EDITOR`. Of
 * several solutions, the one that was drawn is always the one that counts.
 */
export interface Editor<Draft> {
  readonly page: KindPage;
  readonly searches: Searches;
  /** What a form calls each option of `generate`, and each of their choices. */
  readonly labels: Readonly<Record<string, Message>>;
  /** An empty board, of the outline that some options of `generate` ask for. */
  blank(options: object): Draft;
  tools(draft: Draft): EditTool<Draft>[];
  settings(draft: Draft): Setting<Draft>[];
  scene(draft: Draft): Scene;

  /** What can be seen to be wrong without a search. A draft with no flaw is a valid puzzle. */
  flawIn(draft: Draft): Flaw | undefined;
  /** For a puzzle that is dealt solved: the same, with the board as it lies for its key. */
  withDrawnKey?(puzzle: Draft, limits: SearchLimits, context: Context): Draft;
  /** Only for a puzzle that is proved to have no solution. */
  whyUnsolvable(puzzle: Draft, limits: SearchLimits, workspace: Workspace): Flaw;
  // These two take a puzzle that was solved with the options `measure` and `all`.
  rivalryIn?(solved: Solved<Draft>): Rivalry<Draft> | undefined;
  figures(solved: Solved<Draft>): (readonly [name: Message, figure: number | Phrase])[];

  /** Adds the steps that lead to the puzzle's own key, which need not be the solver's choice. */
  explain(solved: Solved<Draft>, limits: SearchLimits, context: Context): Solved<Draft>;
  // These two take what that gives.
  steps(solved: Solved<Draft>, speaker: Speaker): ToldStep[];
  /** The board after so many of those steps. */
  sceneAfter(solved: Solved<Draft>, steps: number): Scene;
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
