import { Workspace } from "../../core/workspace.ts";
import { countTiles, createGrid, firstTile, type Grid, isHole } from "../../grid/grid.ts";
import { CUT_OFF, distancesFrom, farthest, isJoined, isLit } from "../wires/joins.ts";
import { type Deadline, startDeadline } from "../wires/search/backtrack.ts";
import { decodeTiles } from "../wires/tiles.ts";
import type { LightEmAllPuzzle } from "./model.ts";

/** Every cell from which the station lights the whole board, in reading order. */
export function winningStations(grid: Grid, tiles: Uint8Array, radius: number): number[] {
  const stations = findStations(grid, tiles, radius, startDeadline({}), new Workspace());
  return [...stations].sort((a, b) => a - b);
}

/** One cell from which the station lights the whole board, if there is any. */
export function someWinningStation(
  grid: Grid,
  tiles: Uint8Array,
  radius: number,
  deadline: Deadline,
  workspace: Workspace,
): number | undefined {
  return findStations(grid, tiles, radius, deadline, workspace).next().value;
}

/** Whether no tile needs a turn: at most, the station has to walk. */
export function isDealtSolved(puzzle: LightEmAllPuzzle): boolean {
  const tiles = decodeTiles(puzzle.tiles, puzzle);
  const radius = puzzle.radius ?? tiles.length;
  return someWinningStation(createGrid(puzzle), tiles, radius, () => {}, new Workspace()) !==
    undefined;
}

/**
 * A search from one tile rules out all that are too far from it. On a tree the two ends of the
 * longest path rule out every loser, so a fixed number of searches is enough. With loops, each
 * search also bounds the reach of the other tiles, and the tiles left in doubt are searched from.
 */
function* findStations(
  grid: Grid,
  tiles: Uint8Array,
  radius: number,
  deadline: Deadline,
  workspace: Workspace,
): Generator<number, undefined> {
  const from = (start: number): Int32Array => distancesFrom(grid, tiles, start, workspace);
  const fromFirst = from(firstTile(grid));
  if (fromFirst.some((distance, cell) => distance === CUT_OFF && !isHole(grid, cell))) return;
  const fromEnd = from(farthest(fromFirst));
  const fromOtherEnd = from(farthest(fromEnd));
  let doubtful: number[] = [];
  for (let cell = 0; cell < tiles.length; cell++) {
    if (isLit(fromEnd[cell], radius) && fromOtherEnd[cell] <= radius) doubtful.push(cell);
  }
  if (countJoins(grid, tiles) === countTiles(grid) - 1) {
    yield* doubtful;
    return;
  }
  while (doubtful.length > 0) {
    // Where every tile is as central as the next, as on a wrapped mesh, each needs its own search.
    deadline();
    const distances = from(doubtful[doubtful.length >> 1]);
    const remotest = farthest(distances);
    const reach = distances[remotest];
    const wins = (cell: number): boolean => distances[cell] + reach <= radius;
    yield* doubtful.filter(wins);
    const fromRemotest = from(remotest);
    doubtful = doubtful.filter((cell) => !wins(cell) && fromRemotest[cell] <= radius);
  }
}

function countJoins(grid: Grid, tiles: Uint8Array): number {
  let joins = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    for (const side of grid.tiling.wallSides) if (isJoined(grid, tiles, cell, side)) joins++;
  }
  return joins;
}
