import type { Position } from "../../grid/position.ts";
import type { SearchLimits } from "../../grid/puzzle_kind.ts";
import { findMistakes, nextStep } from "../../lightemall/hint.ts";
import { lightEmAllKind } from "../../lightemall/kind.ts";
import type { LightEmAllStep } from "../../lightemall/puzzle.ts";
import type { RicochetPuzzle } from "../../ricochet/puzzle.ts";
import { solveRicochet } from "../../ricochet/solve.ts";
import type { WiresPosition } from "./wires_game.ts";

/** Locked tiles that cannot be right, which come before all else; or a tile to turn. */
export interface WiresHint {
  readonly mistakes: readonly Position[];
  readonly step?: LightEmAllStep;
}

/**
 * The first deduction that the board does not show yet. Those that it does show count as made,
 * locked or not, so a player who never locks a tile is never told what is already done.
 */
function wiresHint({ puzzle, tiles, locked }: WiresPosition, limits: SearchLimits): WiresHint {
  const mistakes = findMistakes(puzzle, locked);
  if (mistakes.length > 0) return { mistakes };
  const settled = new Map(locked.map((tile) => [`${tile.row} ${tile.col}`, tile]));
  const settleIfShown = ({ row, col, tile }: LightEmAllStep): boolean => {
    if (tile !== tiles[row][col]) return false;
    settled.set(`${row} ${col}`, { row, col, tile });
    return true;
  };
  // One explanation covers in a single pass what would take a call of `nextStep` a tile.
  const { steps = [] } = lightEmAllKind.solve(puzzle, { ...limits, explain: true }).analysis;
  for (const step of steps) {
    if (step.level === "expert" || (step.tile !== undefined && !settleIfShown(step))) break;
  }
  for (;;) {
    const step = nextStep(puzzle, [...settled.values()]);
    if (!step || !settleIfShown(step)) return { mistakes, step };
  }
}

/** The jobs that may take long, which the page gives to a worker. */
export const SEARCHES = {
  wiresHint,
  wiresMistakes: ({ puzzle, locked }: WiresPosition, _limits: SearchLimits): Position[] =>
    findMistakes(puzzle, locked),
  robotsPlan: (puzzle: RicochetPuzzle, limits: SearchLimits) => solveRicochet(puzzle, limits),
} as const;

export type SearchName = keyof typeof SEARCHES;
export type SearchInput<Name extends SearchName> = Parameters<typeof SEARCHES[Name]>[0];
export type SearchResult<Name extends SearchName> = ReturnType<typeof SEARCHES[Name]>;

/** A message to the worker. */
export interface SearchRequest<Name extends SearchName = SearchName> {
  readonly name: Name;
  readonly input: SearchInput<Name>;
  readonly limits: SearchLimits;
}

/** The worker's reply. */
export type SearchReply<Name extends SearchName = SearchName> =
  | { readonly result: SearchResult<Name> }
  | { readonly failure: string };
