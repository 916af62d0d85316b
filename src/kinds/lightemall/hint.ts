import { InputError, UnsolvableError } from "../../core/errors.ts";
import {
  cellAt,
  describePosition,
  type Position,
  positionOf,
  whyOffBoard,
} from "../../grid/position.ts";
import { DIFFICULTIES } from "../../core/puzzle.ts";
import type { SearchLimits } from "../../core/kind.ts";
import { quoted } from "../../core/words.ts";
import { explain } from "../wires/explain/explain.ts";
import { corrected, tileName } from "../wires/explain/wording.ts";
import type { LightEmAllPuzzle, LightEmAllStep } from "./model.ts";
import { startDeadline } from "../wires/deadline.ts";
import { type FixedTiles, type Win, WinSearch } from "./search/wins.ts";

/** A tile that the player has fixed. */
export interface SettledTile extends Position {
  /** Its hex digit, as turned. */
  readonly tile: string;
}

/** Options for {@linkcode nextStep}. */
export interface HintOptions extends SearchLimits {
  /** The rows as the player has turned them. A step that they show already is passed over. */
  readonly shown?: readonly string[];
}

function fixedTiles(puzzle: LightEmAllPuzzle, settled: readonly SettledTile[]): FixedTiles {
  return new Map(settled.map((at) => {
    const why = whyOffBoard(puzzle, at) ??
      (/^[\da-f]$/i.test(at.tile) ? undefined : `${quoted(String(at.tile))} is not one hex digit`);
    if (why) throw new InputError(`Cannot settle the tile at ${describePosition(at)}: ${why}`);
    return [cellAt(puzzle, at), parseInt(at.tile, 16)];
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

/**
 * The settled tiles that no solution has. It throws an `UnsolvableError` if the puzzle has no
 * solution, and a `GaveUpError` when out of time.
 *
 * @example
 * ```ts
 * import { findMistakes, generate } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 2, layout: "fractal" }); // solved by ["88", "36"]
 * const settled = [{ row: 0, col: 0, tile: "1" }, { row: 1, col: 0, tile: "3" }];
 * assert.deepEqual(findMistakes(puzzle, settled), [{ row: 0, col: 0 }]);
 * ```
 */
export function findMistakes(
  puzzle: LightEmAllPuzzle,
  settled: readonly SettledTile[],
  limits: SearchLimits = {},
): Position[] {
  const search = new WinSearch(puzzle, startDeadline(limits)), fixed = fixedTiles(puzzle, settled);
  if (search.find(1, fixed).length > 0) return [];
  return wrongCells(search, fixed).cells.map((cell) => positionOf(puzzle, cell));
}

/**
 * The next tile that can be settled, by the weakest reasoning that settles any, with its `tile` and
 * the reason. If a settled tile is a mistake, the step corrects it. The result is `undefined` when
 * every tile is settled, or when each settled tile is in some solution but none has them all. It
 * throws as {@linkcode findMistakes} does.
 *
 * @example
 * ```ts
 * import { generate, nextStep } from "@gridpress/gridpress";
 * import assert from "node:assert/strict";
 *
 * const puzzle = generate({ size: 5, seed: 1 });
 * const settled = [];
 * for (let step; (step = nextStep(puzzle, settled));) settled.push(step);
 * assert.equal(settled.length, 25);
 * for (const { row, col, tile } of settled) assert.equal(tile, puzzle.solution?.tiles[row][col]);
 * ```
 */
export function nextStep(
  puzzle: LightEmAllPuzzle,
  settled: readonly SettledTile[] = [],
  options: HintOptions = {},
): (LightEmAllStep & SettledTile) | undefined {
  const deadline = startDeadline(options), search = new WinSearch(puzzle, deadline);
  const fixed = fixedTiles(puzzle, settled), wins = search.find(2, fixed);
  if (wins.length === 0) return correction(search, fixed);

  const brief = { isUnique: wins.length === 1, deadline, fixed, isBrief: true };
  let lead: LightEmAllStep[] = [];
  for (const step of explain(search, wins[0].tiles, brief)) {
    lead.push(step);
    const { row, col, tile } = step;
    if (tile === undefined) continue;
    if (tile !== options.shown?.[row][col]) {
      const level = DIFFICULTIES.findLast((level) => lead.some((step) => step.level === level))!;
      return { row, col, tile, level, reason: lead.map(({ reason }) => reason).join(" ") };
    }
    lead = [];
  }
  return undefined;
}

function correction(
  search: WinSearch,
  fixed: FixedTiles,
): (LightEmAllStep & SettledTile) | undefined {
  const { cells: [cell], win: { tiles } } = wrongCells(search, fixed);
  if (cell === undefined) return undefined;
  return {
    ...positionOf(search.grid, cell),
    tile: tiles[cell].toString(16),
    level: "expert",
    reason: corrected(tileName(search.grid, cell, tiles[cell]), tiles[cell]),
  };
}
