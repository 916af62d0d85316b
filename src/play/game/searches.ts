import type { Position } from "../../grid/position.ts";
import type { SearchLimits } from "../../core/kind.ts";
import { findMistakes, nextStep } from "../../kinds/lightemall/hint.ts";
import type { LightEmAllStep } from "../../kinds/lightemall/model.ts";
import { solveRicochet } from "../../kinds/ricochet/solve.ts";
import type { WiresPosition } from "../../kinds/wires/play/game.ts";

/** Locked tiles that cannot be right, which come before all else; or a tile to turn. */
export interface WiresHint {
  readonly mistakes: readonly Position[];
  readonly step?: LightEmAllStep;
}

function wiresMistakes({ puzzle, locked }: WiresPosition, limits: SearchLimits): Position[] {
  return findMistakes(puzzle, locked, limits);
}

/** Deductions that the board shows count as made, so a player who never locks is not told them. */
function wiresHint(position: WiresPosition, limits: SearchLimits): WiresHint {
  const { puzzle, tiles, locked } = position, mistakes = wiresMistakes(position, limits);
  if (mistakes.length > 0) return { mistakes };
  return { mistakes, step: nextStep(puzzle, locked, { ...limits, shown: tiles }) };
}

/** The jobs that may take long, which the page gives to a worker. */
export const SEARCHES = { wiresHint, wiresMistakes, robotsPlan: solveRicochet } as const;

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
