import type { SearchLimits, Solved } from "../../../core/solving.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { findKey } from "../key.ts";
import type { RicochetPuzzle } from "../model.ts";
import type { Axes } from "../rules.ts";

/** A puzzle that starts where the robots stand, and the axes that they have moved along so far. */
interface MidGame {
  readonly puzzle: RicochetPuzzle;
  readonly axes: Axes;
}

export const SEARCHES = {
  findKey: (
    { puzzle, axes }: MidGame,
    limits: SearchLimits,
    workspace: Workspace,
  ): Solved<RicochetPuzzle> => findKey(puzzle, limits, workspace, axes),
};
