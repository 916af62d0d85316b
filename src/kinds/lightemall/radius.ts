import { createGrid } from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "./model.ts";
import { radiusInPlay } from "./rules.ts";
import { decodeTiles } from "../wires/tiles.ts";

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
