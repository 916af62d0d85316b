// What every wire puzzle goes by: which tiles are joined, and how far power must travel.
import { Workspace } from "../../core/workspace.ts";
import { countSides } from "../../grid/tiling.ts";
import { type Grid, neighbour } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";
import { linksOf } from "./links.ts";

/** The distance of a tile that no chain of joins reaches. */
export const CUT_OFF = -1;

/** Whether a tile and its neighbour each have a wire toward the other, with no wall between. */
export function isJoined(grid: Grid, tiles: Uint8Array, cell: number, side: number): boolean {
  const other = tiles[neighbour(grid, cell, side)];
  return (tiles[cell] & grid.open[cell] & side & grid.tiling.opposite(other)) !== 0;
}

/** Whether a tile at this distance from a station is lit by it. */
export function isLit(distance: number, radius: number): boolean {
  return distance !== CUT_OFF && distance <= radius;
}

function floodTables({ width, height }: Size) {
  return {
    distances: new Int32Array(width * height),
    /** The tiles, with those that the search has reached left blank. */
    unreached: new Uint8Array(width * height),
    queue: new Int32Array(width * height + 1),
  };
}

/** How many tiles a station at `start` lights. Their distances are left in the workspace. */
export function countLit(
  grid: Grid,
  tiles: Uint8Array,
  start: number,
  radius: number,
  workspace: Workspace,
): number {
  const { open } = grid;
  const { rims, steps, facing } = linksOf(grid, workspace);
  const { distances, unreached, queue } = workspace.tables(floodTables, grid);
  distances.fill(CUT_OFF);
  unreached.set(tiles);
  unreached[start] = 0;
  queue[0] = start;
  let lit = 0;
  for (let distance = 0, queued = 1; lit < queued && isLit(distance, radius); distance++) {
    for (const ringEnd = queued; lit < ringEnd; lit++) {
      const cell = queue[lit];
      distances[cell] = distance;
      for (let wires = tiles[cell] & open[cell]; wires !== 0; wires &= wires - 1) {
        const place = 31 - Math.clz32(wires & -wires);
        const next = queue[queued] = cell + steps[rims[cell] | place];
        const joins = unreached[next] >> facing[place] & 1;
        unreached[next] &= joins - 1;
        queued += joins;
      }
    }
  }
  return lit;
}

/** For each tile, the fewest joins from `start`, or {@linkcode CUT_OFF}. */
export function distancesFrom(
  grid: Grid,
  tiles: Uint8Array,
  start: number,
  workspace: Workspace = new Workspace(),
): Int32Array {
  countLit(grid, tiles, start, tiles.length, workspace);
  return workspace.tables(floodTables, grid).distances.slice();
}

/** The first of the cells at the greatest distance. */
export function farthest(distances: Int32Array): number {
  let best = 0;
  for (let cell = 1; cell < distances.length; cell++) {
    if (distances[cell] > distances[best]) best = cell;
  }
  return best;
}

/** How many wire ends a board has beyond those that its trees need; negative when it has too few. */
export function spareWire(tiles: Uint8Array, holes: number = 0, trees: number = 1): number {
  let ends = 0;
  for (let cell = 0; cell < tiles.length; cell++) ends += countSides(tiles[cell]);
  return ends - 2 * (tiles.length - holes - trees);
}
