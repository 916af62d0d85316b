import { countSides } from "../../grid/direction.ts";
import { type Grid, neighbour } from "../../grid/grid.ts";
import { linkAt, linksOf } from "../wires/links.ts";
import { reusedBySize } from "../wires/scratch.ts";

/** The distance of a tile that no chain of joins reaches. */
export const CUT_OFF = -1;

/** 1 if a wire that no wall stops meets one of the neighbour's across a link, else 0. */
function joinAcross(link: number, freeWires: number, neighbourTile: number): number {
  return freeWires >> (link & 3) & neighbourTile >> (link & 3 ^ 2) & 1;
}

/** Whether a tile and its neighbour each have a wire toward the other, with no wall between. */
export function isJoined(grid: Grid, tiles: Uint8Array, cell: number, side: number): boolean {
  const other = tiles[neighbour(grid, cell, side)];
  return joinAcross(linkAt(cell, side), tiles[cell] & grid.open[cell], other) === 1;
}

/** Where the station stands after trying to step across one side. It moves only along a join. */
export function walkStation(grid: Grid, tiles: Uint8Array, station: number, side: number): number {
  return isJoined(grid, tiles, station, side) ? neighbour(grid, station, side) : station;
}

const tablesFor = reusedBySize(({ width, height }) => ({
  distances: new Int32Array(width * height),
  /** The tiles, with those that the search has reached left blank. */
  unreached: new Uint8Array(width * height),

  queue: new Int32Array(width * height + 1),
}));

/** Fills the shared table of distances, and counts the tiles that are lit. */
function flood(grid: Grid, tiles: Uint8Array, start: number, radius: number): number {
  const { open } = grid, links = linksOf(grid), { distances, unreached, queue } = tablesFor(grid);
  distances.fill(CUT_OFF);
  unreached.set(tiles);
  unreached[start] = 0;
  queue[0] = start;
  let lit = 0;
  for (let distance = 0, queued = 1; lit < queued && isLit(distance, radius); distance++) {
    for (const ringEnd = queued; lit < ringEnd; lit++) {
      const cell = queue[lit];
      distances[cell] = distance;
      for (let link = 4 * cell; link < 4 * cell + 4; link++) {
        const next = queue[queued] = links[link];
        const joins = joinAcross(link, tiles[cell] & open[cell], unreached[next]);
        unreached[next] &= joins - 1;
        queued += joins;
      }
    }
  }
  return lit;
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
