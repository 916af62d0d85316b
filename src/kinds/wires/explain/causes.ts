import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import type { Grid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Flaw } from "../deduction/groups.ts";
import { sidesFacingEnds, sidesFacingSelf } from "../deduction/sides.ts";
import {
  allTurns,
  onlyTurn,
  SHAPE_BITS,
  tilesOf,
  TURN_BITS,
  turnsWith,
} from "../deduction/turns.ts";
import { linksOf } from "../links.ts";
import { type Circumstance, ruledOut, sidesClause, wouldCause } from "./wording.ts";

/** Something that narrows the turns of a tile. */
export interface Cause {
  /** The turn bits that it leaves. */
  readonly keeps: number;
  /** A circumstance on one side, or else a clause of its own. */
  readonly why: Circumstance | { readonly clause: string; readonly isMedium?: boolean };
  /** The side that it is about, or 0. */
  readonly side: number;
}

function sideCause(tile: number, side: number, why: Circumstance): Cause {
  const wired = why === "wired" ? side : 0;
  return { keeps: turnsWith(allTurns(tile), wired, side ^ wired), why, side };
}

/** The causes as clauses, with those of one circumstance told together. */
export function clausesOf(causes: readonly Cause[]): string[] {
  const sides = new Map<Cause["why"], number>();
  for (const { why, side } of causes) sides.set(why, (sides.get(why) ?? 0) | side);
  return [...sides].map(([why, all]) =>
    typeof why === "string" ? sidesClause(why, all) : why.clause
  );
}

function borderSides(grid: Grid, cell: number): number {
  if (grid.wrap) return 0;
  const { row, col } = positionOf(grid, cell);
  return (row === 0 ? UP : 0) | (row === grid.height - 1 ? DOWN : 0) |
    (col === 0 ? LEFT : 0) | (col === grid.width - 1 ? RIGHT : 0);
}

/** The causes that can be seen on the board as dealt. */
export function standingCauses(grid: Grid, tiles: Uint8Array, cell: number): Cause[] {
  const bars = [
    { sides: borderSides(grid, cell), why: "border" },
    { sides: ~grid.open[cell], why: "wall" },
    { sides: sidesFacingSelf(grid), why: "itself" },
    { sides: sidesFacingEnds(linksOf(grid), tiles, cell), why: "end" },
  ] as const;
  const causes: Cause[] = [];
  for (let side = RIGHT; side <= DOWN; side <<= 1) {
    const bar = bars.find(({ sides }) => sides & side);
    if (bar) causes.push(sideCause(tiles[cell], side, bar.why));
  }
  return causes;
}

/** The cause in what a neighbour has told a tile, given as a bit of the tile's `CERTAIN`. */
export function neighbourCause(tile: number, told: number): Cause {
  return told & ALL_SIDES ? sideCause(tile, told, "wired") : sideCause(tile, told >> 4, "bare");
}

/** The cause that a refuted turn is, once a step has struck it. */
export function refutedCause(tile: number): Cause {
  return { keeps: ~onlyTurn(tile), why: { clause: ruledOut(tile) }, side: 0 };
}

/** The causes in a tile's `flawedTurns`. */
export function flawCauses(turns: number, flawed: number): Cause[] {
  const struck: [Flaw, number][] = [["loop", flawed & TURN_BITS], [
    "island",
    flawed >> 4 & ~flawed,
  ]];
  return struck.filter(([, bits]) => bits !== 0).map(([flaw, bits]) => ({
    keeps: ~bits,
    why: { clause: wouldCause(tilesOf(turns & SHAPE_BITS | bits), flaw), isMedium: true },
    side: 0,
  }));
}
