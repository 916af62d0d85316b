// Makes a board fair by walls alone, so that its tiles stay as they were drawn.
import { InputError, UnsolvableError } from "../../../core/errors.ts";
import { describePositions } from "../../../core/error_wording.ts";
import { closeSide, type Grid, neighbour, type Wall, wallsOf } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { SideName } from "../../../grid/tiling.ts";
import { isJoined } from "../joins.ts";
import { linkAt, sideOf } from "../links.ts";
import { decodeTiles } from "../tiles.ts";
import type { WinSearch } from "./wins.ts";

/** A wall goes where it stops the most of so many rivals, which keeps the walls few. */
const RIVALS_COMPARED = 8;

/** The first that wins of the key, the tiles as they are dealt, and the solver's choice. */
function solutionToKeep(search: WinSearch, key?: readonly string[]): Uint8Array {
  const { grid, tiles: dealt } = search;
  for (const tiles of key ? [decodeTiles(key, grid), dealt] : [dealt]) {
    if (search.find(1, new Map(tiles.entries())).length > 0) return tiles;
  }
  const [win] = search.find(1);
  if (win) return win.tiles;
  throw new UnsolvableError(`Cannot mend the board: it has no solution, as ${search.whyNone}`);
}

/** For each of some other solutions, the cells in which it differs and the joins that it alone has. */
function findRivals(search: WinSearch, kept: Uint8Array, count: number) {
  const { grid } = search;
  search.deadline();
  return search.find(count + 1).map(({ tiles }) => {
    const cells: number[] = [];
    for (let cell = 0; cell < kept.length; cell++) if (tiles[cell] !== kept[cell]) cells.push(cell);
    const joins = cells.flatMap((cell) =>
      grid.tiling.sides
        .filter((side) => isJoined(grid, tiles, cell, side) && !isJoined(grid, kept, cell, side))
        .map((side) => linkAt(cell, side))
    );
    return { cells, joins };
  }).filter(({ cells }) => cells.length > 0);
}

function commonest(links: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const link of links) counts.set(link, (counts.get(link) ?? 0) + 1);
  return links.reduce((best, link) => counts.get(link)! > counts.get(best)! ? link : best);
}

function openSide(grid: Grid, cell: number, side: number): void {
  grid.open[cell] |= side;
  grid.open[neighbour(grid, cell, side)] |= grid.tiling.opposite(side);
}

/** Builds walls in the search's grid until only `kept` wins, and returns them as links. */
function wallOffRivals(search: WinSearch, kept: Uint8Array): number[] {
  const { grid } = search;
  for (const built: number[] = [];;) {
    const rivals = findRivals(search, kept, RIVALS_COMPARED);
    if (rivals.length === 0) return built;
    const alike = rivals.find(({ joins }) => joins.length === 0);
    if (alike) {
      const places = describePositions(alike.cells.map((cell) => positionOf(grid, cell)));
      throw new InputError(
        `Cannot mend the board: two solutions differ only in spare wire, at ${places}, which no ` +
          "wall can stop; give it less wire",
      );
    }
    const link = commonest(rivals.flatMap(({ joins }) => joins));
    closeSide(grid, link >> 3, sideOf(link));
    built.push(link);
  }
}

/**
 * All the walls of the search's board, with enough added that one solution is left. None of those
 * can be spared. There is no result if the board has one solution as it is.
 */
export function fairWalls(
  search: WinSearch,
  key?: readonly string[],
): Wall<SideName>[] | undefined {
  const { grid } = search;
  const kept = solutionToKeep(search, key);
  const built = wallOffRivals(search, kept);
  if (built.length === 0) return undefined;
  // A later wall may do the work of an earlier one. The last was needed even with all the others.
  for (const link of built.slice(0, -1)) {
    openSide(grid, link >> 3, sideOf(link));
    if (findRivals(search, kept, 1).length > 0) closeSide(grid, link >> 3, sideOf(link));
  }
  return wallsOf(grid);
}
