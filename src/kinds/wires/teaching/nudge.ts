// The one line that a book tells a solver who is stuck on a wire board.

import { type Grid, tileCells } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Nudge } from "../../../toolkit/graphics/drawing.ts";
import type { Message, Speaker } from "../../../toolkit/i18n/messages.ts";
import type { Fault, Trouble } from "../deduction/deduction.ts";
import { explain } from "../explain/explain.ts";
import type { Narrowing, Step } from "../explain/reasons.ts";
import { stallAt } from "../explain/stall.ts";
import { Wording } from "../explain/wording.ts";
import type { WinSearch } from "../search/wins.ts";
import { MESSAGES } from "./messages.ts";

/** What a nudge says of some sides of one tile. */
export interface Pointer {
  readonly message: Message;
  readonly cell: number;
  readonly sides: number;
  readonly trouble?: Trouble;
  readonly victim?: number;
}

/** The mistake that one of these rules finds where it is first needed. */
export function pointToMistake(search: WinSearch, rules: readonly Fault[]): Pointer | undefined {
  const [mistake] = stallAt(search, rules)?.mistakes ?? [];
  if (!mistake) return undefined;
  const message = mistake.forced ? MESSAGES.supposeNudge : MESSAGES.faultNudge;
  return { ...mistake, message, sides: mistake.tried };
}

/**
 * Where wires alone will do: the first step that uses a tile before it is settled, or else the one
 * that takes the most causes in the middle third, well past the border that anyone can do.
 */
export function pointToStep(search: WinSearch, tiles: Uint8Array): Pointer | undefined {
  const steps: (Step & Narrowing)[] = [];
  explain(search, { tiles, isUnique: true }, 2, (step) => {
    if (step.reason.rule === "narrowed") steps.push({ ...step, ...step.reason });
  });
  const third = Math.floor(steps.length / 3);
  const step = steps.find(({ tile }) => tile === undefined) ??
    steps.slice(third, steps.length - third).sort((a, b) => b.causes.length - a.causes.length).at(
      0,
    );
  if (!step) return undefined;
  const { cell, tile, wired, bare } = step;
  if (tile !== undefined) return { message: MESSAGES.settledNudge, cell, sides: tile };
  return { message: wired ? MESSAGES.wiredNudge : MESSAGES.bareNudge, cell, sides: wired || bare };
}

/** A tile as the answer has it: this one, or else one from the middle of those that can turn. */
export function pointToAnswer(
  { tiling }: Grid,
  tiles: Uint8Array,
  chosen?: number,
): Pointer | undefined {
  const turnable = [...tiles.keys()].filter((cell) => tiling.turn(tiles[cell]) !== tiles[cell]);
  const cell = chosen ?? turnable.at(turnable.length >> 1);
  if (cell === undefined) return undefined;
  return { message: MESSAGES.givenNudge, cell, sides: tiles[cell] };
}

/** A tile's row and its place in that, as a reader counts them: from 1, and without holes. */
function countedPlace(grid: Grid, cell: number): { row: number; tile: number } {
  const rows = tileCells(grid).filter((other) => other <= cell)
    .map((other) => positionOf(grid, other).row);
  return { row: new Set(rows).size, tile: rows.length - rows.indexOf(rows.at(-1)!) };
}

/** A pointer in words. There is none on a board whose tiles cannot turn. */
export function wordNudge(pointer: Pointer | undefined, grid: Grid, speaker: Speaker): Nudge {
  if (!pointer) return { words: speaker.say(MESSAGES.idleNudge), places: [], notes: [] };
  const { message, cell, sides, trouble = "", victim = cell } = pointer;
  const other = countedPlace(grid, victim);
  const conjunction = message === MESSAGES.bareNudge ? "or" : "and";
  return {
    words: speaker.say(message, {
      ...countedPlace(grid, cell),
      otherRow: other.row,
      otherTile: other.tile,
      directions: new Wording(grid, speaker).directions(sides, conjunction),
      trouble,
      isSame: victim === cell,
    }),
    places: [...new Set([cell, victim])].map((at) => positionOf(grid, at)),
    notes: [MESSAGES.countingNote],
  };
}
