import { Workspace } from "../../core/workspace.ts";
import { createGrid, type Grid, neighbour } from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import { countLit, distancesFrom, farthest, isJoined, isLit } from "../wires/joins.ts";
import { decodeTiles } from "../wires/tiles.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "./model.ts";

export { CUT_OFF, distancesFrom, farthest, isJoined, isLit, spareWire } from "../wires/joins.ts";

/** Where the station stands after trying to step across one side. It moves only along a join. */
export function walkStation(grid: Grid, tiles: Uint8Array, station: number, side: number): number {
  return isJoined(grid, tiles, station, side) ? neighbour(grid, station, side) : station;
}

/** The win: every tile is lit. */
export function allLit(distances: Int32Array, radius: number): boolean {
  return distances.every((distance) => isLit(distance, radius));
}

/** The win, for a caller that needs no distances. */
export function winsFrom(grid: Grid, tiles: Uint8Array, station: number, radius: number): boolean {
  return countLit(grid, tiles, station, radius, new Workspace()) === tiles.length;
}

/** Whether a chain of joins links every tile to every other. */
export function isFullyJoined(grid: Grid, tiles: Uint8Array): boolean {
  return winsFrom(grid, tiles, 0, tiles.length);
}

/** The radius of a board whose solved wiring has this diameter. */
export function radiusFor(diameter: number): number {
  return Math.floor(diameter / 2) + 1;
}

/** The radius that the wiring around `start` gives. The double search is exact only on trees. */
export function radiusOf(grid: Grid, tiles: Uint8Array, start: number = 0): number {
  const fromEnd = distancesFrom(grid, tiles, farthest(distancesFrom(grid, tiles, start)));
  return radiusFor(fromEnd[farthest(fromEnd)]);
}

/** The radius that an arrangement is judged by: the one stated, or else the one that it gives. */
export function radiusInPlay(
  stated: number | undefined,
  grid: Grid,
  tiles: Uint8Array,
  station: number,
): number {
  return stated ?? radiusOf(grid, tiles, station);
}

/** The radius that an arrangement of a puzzle is judged by. By default that is its key. */
export function radiusWith(
  puzzle: LightEmAllPuzzle,
  { tiles, station }: LightEmAllSolution = puzzle.solution ?? puzzle,
): number {
  const grid = createGrid(puzzle);
  return radiusInPlay(puzzle.radius, grid, decodeTiles(tiles), cellAt(grid, station));
}

/** Without a stated radius each solution has its own, so only a lone solution fixes one. */
export function fixedRadius(solved: LightEmAllPuzzle): number | undefined {
  return solved.radius ?? (solved.analysis?.solutions === 1 ? radiusWith(solved) : undefined);
}
