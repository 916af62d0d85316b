import { closeSide, type Grid } from "../../../grid/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { Deduction, PlainRules } from "../deduction/deduction.ts";
import { doubtfulSides, isSettled, turnsToward, unsettledCells } from "../deduction/turns.ts";
import { linkAt, sideOf } from "../links.ts";

/** Tells whether a wall may stand on one side of a cell, and if so takes it as built. */
type Permit = (cell: number, side: number) => boolean;

/** Permits walls for as long as the rules, helped by them, still leave a tile unsettled. */
export function whileUnsolvedBy(
  rules: PlainRules,
  known: Deduction,
  grid: Grid,
  tiles: Uint8Array,
): Permit {
  const { turns } = known;
  known.start(grid, tiles);
  known.followRules(rules);
  const unsettled = unsettledCells(turns);
  return (cell, side) => {
    if (!(doubtfulSides(turns[cell]) & side)) return true;
    const mark = known.mark();
    known.keep(cell, ~turnsToward(turns[cell], side));
    known.followRules(rules);
    const last = unsettled.findLastIndex((other) => !isSettled(turns[other]));
    if (last < 0) known.undo(mark);
    else unsettled.length = last + 1;
    return last >= 0;
  };
}

/**
 * Puts walls on a share of the edges that `tiles` leaves unwired. Walls only help a solver, so a
 * board stays unique but may get easier: any wall is passed over that `permit` refuses. False if
 * that leaves too few places.
 */
export function buildWalls(
  grid: Grid,
  tiles: Uint8Array,
  share: number,
  random: Random,
  permit?: Permit,
): boolean {
  const edges: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    const unwired = grid.open[cell] & ~tiles[cell];
    for (const side of grid.tiling.wallSides) if (unwired & side) edges.push(linkAt(cell, side));
  }
  let missing = Math.round(share * edges.length);
  for (const edge of random.shuffle(edges)) {
    if (missing === 0) break;
    const cell = edge >> 3;
    const side = sideOf(edge);
    if (permit && !permit(cell, side)) continue;
    closeSide(grid, cell, side);
    missing--;
  }
  return missing === 0;
}
