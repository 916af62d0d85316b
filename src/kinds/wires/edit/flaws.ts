// What is wrong with a wire draft, and where.
import { createGrid, type Grid, neighbour, tileCells } from "../../../grid/grid.ts";
import { cellAt, type Position, positionOf } from "../../../grid/position.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import type { Flaw } from "../../../toolkit/ui/editor.ts";
import { isAmong } from "../../editing.ts";
import { CUT_OFF, distancesFrom, isJoined, spareWire } from "../joins.ts";
import { blanksOf } from "../notation.ts";
import type { WinSearch } from "../search/wins.ts";
import { looseTiles } from "../slips.ts";
import { decodeTiles, type WireBoard } from "../tiles.ts";
import { MESSAGES } from "./messages.ts";
import { isHoleAt } from "./tools.ts";

/** The tiles that lie on a loop or between two roots: what is left when each branch is cut back. */
function cellsInLoops(grid: Grid, drawn: Uint8Array, roots: readonly number[]): number[] {
  const tiles = drawn.slice();
  const joinedTo = (cell: number): number[] =>
    grid.tiling.sides.filter((side) => isJoined(grid, tiles, cell, side))
      .map((side) => neighbour(grid, cell, side));
  const waiting = tileCells(grid);
  for (const cell of waiting) {
    const others = joinedTo(cell);
    if (others.length !== 1 || roots.includes(cell)) continue;
    tiles[cell] = 0;
    waiting.push(others[0]);
  }
  return tileCells(grid).filter((cell) => joinedTo(cell).length > 0);
}

function cellsCutOff(grid: Grid, tiles: Uint8Array, stations: readonly number[]): number[] {
  const distances = stations.map((station) => distancesFrom(grid, tiles, station));
  return tileCells(grid).filter((cell) => distances.every((from) => from[cell] === CUT_OFF));
}

/** Tiles that have no wire, or an amount of wire that is not that of a tree for each station. */
export function flawInWires(
  draft: WireBoard,
  stations: readonly Position[],
  mayHaveSpare: boolean,
): Flaw | undefined {
  const needsNone = (at: Position): boolean =>
    isHoleAt(draft, at) || stations.length > 1 && isAmong(stations, at);
  const blanks = blanksOf(draft).filter((at) => !needsNone(at));
  // Blank tiles show by themselves, and need marks only when few are left.
  const cells = blanks.length > draft.width ? [] : blanks;
  if (blanks.length > 0) return { why: [MESSAGES.blanks, { count: blanks.length }], cells };

  const grid = createGrid(draft);
  const tiles = decodeTiles(draft.tiles, draft);
  const spare = spareWire(tiles, draft.holes?.length, stations.length);
  if (spare === 0 || spare > 0 && mayHaveSpare) return undefined;
  const amount = { count: Math.abs(spare), isSpare: spare > 0 };
  const loose = looseTiles(draft);
  if (!loose) return { why: [MESSAGES.amount, amount], cells: [] };
  if (loose.length > 0) return { why: [MESSAGES.looseEnds], cells: loose };
  const roots = stations.map((station) => cellAt(grid, station));
  const [why, marked] = spare < 0
    ? [MESSAGES.cutOff, cellsCutOff(grid, tiles, roots)]
    : [MESSAGES.loop, cellsInLoops(grid, tiles, roots.length > 1 ? roots : [])];
  return {
    why: [why, { stations: stations.length }],
    cells: marked.map((cell) => positionOf(grid, cell)),
  };
}

/** The rule that a board with no solution breaks before any guess, if it breaks one. */
export function breachIn(
  search: WinSearch,
  ownRules: Readonly<Record<string, Message>> = {},
): Flaw | undefined {
  search.find(1);
  if (search.effort || !search.known) return undefined;
  const { trouble, troubleAt } = search.known;
  return {
    why: [ownRules[trouble] ?? MESSAGES.breach, { trouble }],
    cells: troubleAt < 0 ? [] : [positionOf(search.grid, troubleAt)],
  };
}

export const NO_WAY: Flaw = { why: [MESSAGES.noWay], cells: [] };
