import { countSides, DOWN, opposite, RIGHT } from "../grid/direction.ts";
import { type Grid, neighbour } from "../grid/grid.ts";

/** The distance of a tile that no chain of joins reaches. */
export const CUT_OFF = -1;

/** Whether a tile and its neighbour each have a wire toward the other, with no wall between. */
export function isJoined(grid: Grid, tiles: Uint8Array, cell: number, side: number): boolean {
  return (tiles[cell] & grid.open[cell] & side) !== 0 &&
    (tiles[neighbour(grid, cell, side)] & opposite(side)) !== 0;
}

/** Where the station stands after trying to step across one side. It moves only along a join. */
export function walkStation(grid: Grid, tiles: Uint8Array, station: number, side: number): number {
  return isJoined(grid, tiles, station, side) ? neighbour(grid, station, side) : station;
}

/** For each tile, the fewest joins from `start`, or {@linkcode CUT_OFF}. */
export function distancesFrom(grid: Grid, tiles: Uint8Array, start: number): Int32Array {
  const distances = new Int32Array(tiles.length).fill(CUT_OFF);
  const queue = new Int32Array(tiles.length);
  distances[start] = 0;
  queue[0] = start;
  for (let head = 0, tail = 1; head < tail; head++) {
    const cell = queue[head];
    for (let side = RIGHT; side <= DOWN; side <<= 1) {
      if (!isJoined(grid, tiles, cell, side)) continue;
      const next = neighbour(grid, cell, side);
      if (distances[next] !== CUT_OFF) continue;
      distances[next] = distances[cell] + 1;
      queue[tail++] = next;
    }
  }
  return distances;
}

/** Whether a tile at this distance from the station is lit. */
export function isLit(distance: number, radius: number): boolean {
  return distance !== CUT_OFF && distance <= radius;
}

/** The win: every tile is lit. */
export function allLit(distances: Int32Array, radius: number): boolean {
  return distances.every((distance) => isLit(distance, radius));
}

/** Whether a chain of joins links every tile to every other. */
export function isFullyJoined(grid: Grid, tiles: Uint8Array): boolean {
  return !distancesFrom(grid, tiles, 0).includes(CUT_OFF);
}

/** The first of the cells at the greatest distance. */
export function farthest(distances: Int32Array): number {
  let best = 0;
  for (let cell = 1; cell < distances.length; cell++) {
    if (distances[cell] > distances[best]) best = cell;
  }
  return best;
}

/** The radius that the wiring around `start` gives. The double search is exact only on trees. */
export function radiusOf(grid: Grid, tiles: Uint8Array, start: number = 0): number {
  const fromEnd = distancesFrom(grid, tiles, farthest(distancesFrom(grid, tiles, start)));
  return Math.floor(fromEnd[farthest(fromEnd)] / 2) + 1;
}

/** How many wire ends a board has beyond those that a tree needs; negative when it has too few. */
export function spareWire(tiles: Uint8Array): number {
  let ends = 0;
  for (const tile of tiles) ends += countSides(tile);
  return ends - 2 * (tiles.length - 1);
}
