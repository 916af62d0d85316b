// Help with a board that is partly solved.
import { InputError, UnsolvableError } from "../../core/errors.ts";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import type { SearchLimits, SettledTile } from "../../core/solving.ts";
import { describePosition, quoted, whyOffBoard } from "../../core/error_wording.ts";
import type { Workspace } from "../../core/workspace.ts";
import type { Grid } from "../../grid/grid.ts";
import { cellAt, type Position, positionOf, type Size } from "../../grid/position.ts";
import type { Hints } from "../kind.ts";
import type { FixedTiles } from "./deduction/deduction.ts";
import { tileBy } from "./explain/causes.ts";
import { Coach, settling } from "./explain/coach.ts";
import { type Hint, type HintStep, type Note, settledAs } from "./explain/notes.ts";
import { wordHint } from "./explain/wording.ts";
import type { Win, WinSearch } from "./search/wins.ts";

/** The library's hints for a kind, from its way to look for wins. */
export function wireHints<Puzzle extends Size>(
  KindSearch: new (puzzle: Puzzle, limits: SearchLimits, workspace: Workspace) => WinSearch,
): Hints<Puzzle> {
  return {
    findMistakes: (puzzle, settled, limits, { workspace }) =>
      mistakesIn(new KindSearch(puzzle, limits, workspace), settled),
    nextStep(puzzle, settled, options, { workspace, speaker }) {
      const hint = hintFrom(new KindSearch(puzzle, options, workspace), settled, options.shown);
      return hint && wordHint(hint, puzzle, speaker);
    },
  };
}

function fixedTiles(grid: Grid, settled: readonly SettledTile[]): FixedTiles {
  if (!Array.isArray(settled) || !settled.every((at) => typeof at === "object" && at !== null)) {
    throw new InputError("Cannot use those settled tiles: give a list of { row, col, tile }");
  }
  const { digits, allSides } = grid.tiling;
  const form = new RegExp(`^[\\da-f]{${digits}}$`, "i");
  const expected = digits === 1
    ? "one hex digit"
    : `hex digits from 00 to ${allSides.toString(16)}`;
  return new Map(settled.map((at) => {
    const isTile = form.test(at.tile) && parseInt(at.tile, 16) <= allSides;
    const why = whyOffBoard(grid, at) ??
      (isTile ? undefined : `${quoted(String(at.tile))} is not ${expected}`);
    if (why) throw new InputError(`Cannot settle the tile at ${describePosition(at)}: ${why}`);
    return [cellAt(grid, at), parseInt(at.tile, 16)];
  }));
}

/** The tile that the player has in each cell. It is NaN where the rows say nothing. */
function shownTiles(grid: Grid, shown: readonly string[] = []): (cell: number) => number {
  if (!Array.isArray(shown)) {
    throw new InputError("Cannot use those shown tiles: give a list of rows of hex digits");
  }
  return (cell) => {
    const { row, col } = positionOf(grid, cell);
    const { digits, gap } = grid.tiling;
    const at = col * (digits + gap.length);
    return parseInt(String(shown[row] ?? "").slice(at, at + digits), 16);
  };
}

/** The fixed cells whose tile is in no win, given that no win has them all; and one win. */
function wrongCells(search: WinSearch, fixed: FixedTiles): { cells: number[]; win: Win } {
  const wins = search.find(2);
  const [win] = wins;
  const isUnique = wins.length === 1;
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
 * `notes` are what earlier hints have established.
 */
export function hintFrom(
  search: WinSearch,
  settled: readonly SettledTile[],
  shown?: readonly string[],
  notes: readonly Note[] = [],
): Hint | undefined {
  const fixed = fixedTiles(search.grid, settled);
  const lying = shownTiles(search.grid, shown);
  const { tiling } = search.grid;
  const wins = search.find(2, fixed);
  if (wins.length === 0) return correction(search, fixed);
  const solution = { tiles: wins[0].tiles, isUnique: wins.length === 1 };
  const isShown = (cell: number): boolean => lying(cell) === solution.tiles[cell];
  // A note may stem from another solution. One that settles a tile is argued afresh if not heeded.
  const sure = notes.filter(({ cell, wired, bare, struck }) => {
    const tile = solution.tiles[cell];
    const holds = (tile & (wired | bare)) === wired;
    return holds && !struck.includes(tile) &&
      (tileBy(tiling, { wired, bare }) === undefined || isShown(cell));
  });
  const steps = new Coach(search, solution, isShown, [
    ...sure,
    ...[...fixed].map(([cell, tile]) => settledAs(tiling, cell, tile)),
  ]).nextSteps();
  return steps && hintOf(steps, sure);
}

function hintOf(steps: readonly HintStep[], sure: readonly Note[]): Hint {
  const { cell, tile } = steps.at(-1)!;
  const level = DIFFICULTIES.findLast((level) => steps.some((step) => step.level === level))!;
  return { cell, tile: tile!, level, notes: { sure, supposed: [] }, steps };
}

function correction(search: WinSearch, fixed: FixedTiles): Hint | undefined {
  const { cells: [cell], win: { tiles } } = wrongCells(search, fixed);
  if (cell === undefined) return undefined;
  const tile = tiles[cell];
  const reason = { rule: "corrected" } as const;
  return hintOf([
    settling(search.grid.tiling, { cell, shape: tile, tile, level: "expert", reason }),
  ], []);
}
