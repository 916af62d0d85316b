// What is wrong with a wire draft, and where.
import { createGrid, type Grid, neighbour, tileCells } from "../../../grid/grid.ts";
import { cellAt, isAmong, type Position, positionOf } from "../../../grid/position.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import type { Flaw } from "../../../toolkit/ui/editor.ts";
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

/** For a board that is drawn, and not scrambled: where its wires are not a tree for each station. */
export function flawAsDrawn(draft: WireBoard, stations: readonly Position[]): Flaw | undefined {
  const loose = looseTiles(draft);
  if (!loose) return undefined;
  if (loose.length > 0) return { why: [MESSAGES.looseEnds], cells: loose };
  const grid = createGrid(draft);
  const tiles = decodeTiles(draft.tiles, draft);
  const roots = stations.map((station) => cellAt(grid, station));
  const cutOff = cellsCutOff(grid, tiles, roots);
  const [why, marked] = cutOff.length > 0
    ? [MESSAGES.cutOff, cutOff]
    : [MESSAGES.loop, cellsInLoops(grid, tiles, roots.length > 1 ? roots : [])];
  const cells = marked.map((cell) => positionOf(grid, cell));
  return cells.length > 0 ? { why: [why, { stations: stations.length }], cells } : undefined;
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

  const spare = spareWire(decodeTiles(draft.tiles, draft), draft.holes?.length, stations.length);
  if (spare === 0 || spare > 0 && mayHaveSpare) return undefined;
  const amount = { count: Math.abs(spare), isSpare: spare > 0 };
  return flawAsDrawn(draft, stations) ?? { why: [MESSAGES.amount, amount], cells: [] };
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
