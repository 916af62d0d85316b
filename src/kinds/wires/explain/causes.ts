// What causes prove of a tile.
import type { Tiling } from "../../../grid/tiling.ts";
import {
  allTurns,
  bareSides,
  CERTAIN,
  isSettled,
  TURN_BITS,
  turnsWith,
  wiredSides,
} from "../deduction/turns.ts";
import type { Cause, Narrowing } from "./reasons.ts";

/** Whether the turns that are left prove what is wanted. */
export type TurnTest = (turns: number) => boolean;

/** The turns that are left when some are struck. */
export function without(turns: number, struck: readonly number[]): number {
  return struck.reduce((left, tile) => left & ~(turnsWith(left, tile, 0) & TURN_BITS), turns);
}

/** The turns that a cause leaves. */
function narrowBy(turns: number, cause: Cause): number {
  if ("struck" in cause) return without(turns, cause.struck);
  const wired = cause.rule === "wired" || cause.rule === "has" ? cause.side : 0;
  return turnsWith(turns, wired, cause.side ^ wired);
}

/** The turns of a tile that the causes leave. */
export function turnsAfter(tiling: Tiling, tile: number, causes: readonly Cause[]): number {
  return causes.reduce(narrowBy, allTurns(tiling, tile));
}

/**
 * The causes without those that the test can do without. Later ones are dropped first, so no step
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
export function narrowing(tiling: Tiling, tile: number, causes: readonly Cause[]): Narrowing {
  const turns = turnsAfter(tiling, tile, causes);
  if (isSettled(turns)) {
    return { rule: "narrowed", causes, wired: wiredSides(turns), bare: bareSides(turns) };
  }
  const premises = causes.reduce((sides, cause) => "side" in cause ? sides | cause.side : sides, 0);
  const news = CERTAIN[turns] & ~(premises | premises << 8);
  return { rule: "narrowed", causes, wired: news & 0xff, bare: news >> 8 };
}

/** The tile that some wired and bare sides leave, if they are all its sides. */
export function tileBy(
  tiling: Tiling,
  { wired, bare }: Pick<Narrowing, "wired" | "bare">,
): number | undefined {
  return (wired | bare) === tiling.allSides ? wired : undefined;
}
