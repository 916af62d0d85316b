import { countSides } from "../grid/direction.ts";
import { type Grid, neighbour } from "../grid/grid.ts";
import { linkAt, linksOf, wiresToward } from "./links.ts";
import { reusedBySize } from "./scratch.ts";

/** The distance of a tile that no chain of joins reaches. */
export const CUT_OFF = -1;

/** The sides on which a tile and its neighbour each have a wire toward the other, and no wall. */
function joinedSides(open: Uint8Array, links: Int32Array, tiles: Uint8Array, cell: number): number {
  return tiles[cell] & open[cell] & wiresToward(links, tiles, cell);
}

/** Whether a tile is joined to its neighbour on one side. */
export function isJoined(grid: Grid, tiles: Uint8Array, cell: number, side: number): boolean {
  return (joinedSides(grid.open, linksOf(grid), tiles, cell) & side) !== 0;
}

/** Where the station stands after trying to step across one side. It moves only along a join. */
export function walkStation(grid: Grid, tiles: Uint8Array, station: number, side: number): number {
  return isJoined(grid, tiles, station, side) ? neighbour(grid, station, side) : station;
}

const tablesFor = reusedBySize(({ width, height }) => ({
  distances: new Int32Array(width * height),
  queue: new Int32Array(width * height),
}));

/** Fills the shared table of distances, and counts the tiles that are at most `radius` away. */
function flood(grid: Grid, tiles: Uint8Array, start: number, radius: number): number {
  const { open } = grid, links = linksOf(grid), { distances, queue } = tablesFor(grid);
  distances.fill(CUT_OFF);
  distances[start] = 0;
  queue[0] = start;
  let reached = 0;
  for (let queued = 1; reached < queued && isLit(distances[queue[reached]], radius); reached++) {
    const cell = queue[reached];
    for (let sides = joinedSides(open, links, tiles, cell); sides !== 0; sides &= sides - 1) {
      const next = links[linkAt(cell, sides & -sides)];
      if (distances[next] !== CUT_OFF) continue;
      distances[next] = distances[cell] + 1;
      queue[queued++] = next;
    }
  }
  return reached;
}

/** For each tile, the fewest joins from `start`, or {@linkcode CUT_OFF}. */
export function distancesFrom(grid: Grid, tiles: Uint8Array, start: number): Int32Array {
  flood(grid, tiles, start, tiles.length);
  return tablesFor(grid).distances.slice();
}

/** Whether a tile at this distance from the station is lit. */
export function isLit(distance: number, radius: number): boolean {
  return distance !== CUT_OFF && distance <= radius;
}

/** The win: every tile is lit. */
export function allLit(distances: Int32Array, radius: number): boolean {
  return distances.every((distance) => isLit(distance, radius));
}

/** The win, for a caller that needs no distances. */
export function winsFrom(grid: Grid, tiles: Uint8Array, station: number, radius: number): boolean {
  return flood(grid, tiles, station, radius) === tiles.length;
}

/** Whether a chain of joins links every tile to every other. */
export function isFullyJoined(grid: Grid, tiles: Uint8Array): boolean {
  return winsFrom(grid, tiles, 0, tiles.length);
}

/** The first of the cells at the greatest distance. */
export function farthest(distances: Int32Array): number {
  let best = 0;
  for (let cell = 1; cell < distances.length; cell++) {
    if (distances[cell] > distances[best]) best = cell;
  }
  return best;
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

/** How many wire ends a board has beyond those that a tree needs; negative when it has too few. */
export function spareWire(tiles: Uint8Array): number {
  let ends = 0;
  for (let cell = 0; cell < tiles.length; cell++) ends += countSides(tiles[cell]);
  return ends - 2 * (tiles.length - 1);
}
