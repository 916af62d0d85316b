// Help with a board that is partly solved.
import { InputError, UnsolvableError } from "../../core/errors.ts";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import { describePosition, quoted, whyOffBoard } from "../../core/words.ts";
import { cellAt, type Position, positionOf, type Size } from "../../grid/position.ts";
import type { FixedTiles } from "./deduction/deduction.ts";
import { explain } from "./explain/explain.ts";
import type { Hint, Step } from "./explain/reasons.ts";
import type { Win, WinSearch } from "./search/wins.ts";

/** A tile that the player has fixed. */
export interface SettledTile extends Position {
  /** Its hex digit, as turned. */
  readonly tile: string;
}

function fixedTiles(size: Size, settled: readonly SettledTile[]): FixedTiles {
  return new Map(settled.map((at) => {
    const why = whyOffBoard(size, at) ??
      (/^[\da-f]$/i.test(at.tile) ? undefined : `${quoted(String(at.tile))} is not one hex digit`);
    if (why) throw new InputError(`Cannot settle the tile at ${describePosition(at)}: ${why}`);
    return [cellAt(size, at), parseInt(at.tile, 16)];
  }));
}

/** The fixed cells whose tile is in no win, given that no win has them all; and one win. */
function wrongCells(search: WinSearch, fixed: FixedTiles): { cells: number[]; win: Win } {
  const wins = search.find(2), [win] = wins, isUnique = wins.length === 1;
  if (!win) throw new UnsolvableError(`Cannot give a hint: ${search.whyNone}`);
  const cells: number[] = [];
  for (const [cell, tile] of fixed) {
    if (wins.some(({ tiles }) => tiles[cell] === tile)) continue;
    const [other] = isUnique ? [] : search.find(1, new Map([[cell, tile]]));
    if (other) wins.push(other);
    else cells.push(cell);
  }
  return { cells, win };
}

/** The settled tiles that no solution has. */
export function mistakesIn(search: WinSearch, settled: readonly SettledTile[]): Position[] {
  const fixed = fixedTiles(search.grid, settled);
  if (search.find(1, fixed).length > 0) return [];
  return wrongCells(search, fixed).cells.map((cell) => positionOf(search.grid, cell));
}

/**
 * The next tile that can be settled and is not `shown` so already, or the correction of a mistake.
 * There is none when all are settled, or when each is in some solution but none has them all.
 */
export function hintFrom(
  search: WinSearch,
  settled: readonly SettledTile[],
  shown?: readonly string[],
): Hint | undefined {
  const fixed = fixedTiles(search.grid, settled), wins = search.find(2, fixed);
  if (wins.length === 0) return correction(search, fixed);

  const brief = { isUnique: wins.length === 1, fixed, isBrief: true };
  let steps: Step[] = [];
  for (const step of explain(search, wins[0].tiles, brief)) {
    steps.push(step);
    const { cell, tile } = step, { row, col } = positionOf(search.grid, cell);
    if (tile === undefined) continue;
    if (tile.toString(16) !== shown?.[row][col]) {
      const level = DIFFICULTIES.findLast((level) => steps.some((step) => step.level === level))!;
      return { cell, tile, level, steps };
    }
    steps = [];
  }
  return undefined;
}

function correction(search: WinSearch, fixed: FixedTiles): Hint | undefined {
  const { cells: [cell], win: { tiles } } = wrongCells(search, fixed);
  if (cell === undefined) return undefined;
  const settled = { cell, tile: tiles[cell], level: "expert" } as const;
  return { ...settled, steps: [{ ...settled, shape: tiles[cell], reason: { rule: "corrected" } }] };
}
