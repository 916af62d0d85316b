// What causes prove of a tile.
import { ALL_SIDES } from "../../../grid/direction.ts";
import {
  allTurns,
  bareSides,
  CERTAIN,
  isSettled,
  onlyTurn,
  TURN_BITS,
  turnsWith,
  wiredSides,
} from "../deduction/turns.ts";
import type { Cause, Narrowing } from "./reasons.ts";

/** Whether the turns that are left prove what is wanted. */
export type TurnTest = (turns: number) => boolean;

/** The turns that are left when some are struck. */
export function without(turns: number, struck: readonly number[]): number {
  return struck.reduce((left, tile) => left & ~(onlyTurn(tile) & TURN_BITS), turns);
}

/** The turns that a cause leaves. */
function narrowBy(turns: number, cause: Cause): number {
  if ("struck" in cause) return without(turns, cause.struck);
  const wired = cause.rule === "wired" || cause.rule === "has" ? cause.side : 0;
  return turnsWith(turns, wired, cause.side ^ wired);
}

/** The turns of a tile that the causes leave. */
export function turnsAfter(tile: number, causes: readonly Cause[]): number {
  return causes.reduce(narrowBy, allTurns(tile));
}

/**
 * The causes without those that the goal can do without. Later ones are dropped first, so no step
 * comes to rest on one of its own consequences.
 */
export function needed<Some extends Cause>(
  turns: number,
  causes: readonly Some[],
  isEnough: TurnTest,
): Some[] {
  const kept: Some[] = [];
  for (let i = causes.length - 1; i >= 0; i--) {
    let without = turns;
    for (let earlier = 0; earlier < i; earlier++) without = narrowBy(without, causes[earlier]);
    if (isEnough(without)) continue;
    kept.push(causes[i]);
    turns = narrowBy(turns, causes[i]);
  }
  return kept.reverse();
}

/** What the causes show: every side of a tile that they settle, or else the sides they are not about. */
export function narrowing(tile: number, causes: readonly Cause[]): Narrowing {
  const turns = turnsAfter(tile, causes);
  if (isSettled(turns)) {
    return { rule: "narrowed", causes, wired: wiredSides(turns), bare: bareSides(turns) };
  }
  const premises = causes.reduce((sides, cause) => "side" in cause ? sides | cause.side : sides, 0);
  const news = CERTAIN[turns] & ~(premises | premises << 4);
  return { rule: "narrowed", causes, wired: news & ALL_SIDES, bare: news >> 4 };
}

/** The tile that some wired and bare sides leave, if they are all four. */
export function tileBy({ wired, bare }: Pick<Narrowing, "wired" | "bare">): number | undefined {
  return (wired | bare) === ALL_SIDES ? wired : undefined;
}
