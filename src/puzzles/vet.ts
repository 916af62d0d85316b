import { weighPuzzle } from "../core/puzzle.ts";
import type { SearchLimits, Solved } from "../core/solving.ts";
import type { Task } from "../core/task.ts";
import { quoted } from "../core/error_wording.ts";
import type { Context } from "../kinds/kind.ts";
import { kindOf, type Puzzle } from "../kinds/mod.ts";
import { contextIn, solveWith } from "./solve.ts";

/** Why a stored key was set aside. `message` says where a losing key fails. */
export type KeyFault =
  | { readonly fault: "loses"; readonly message: string }
  | { readonly fault: "long" };

/** What to tell the user of each such fault. */
export const KEY_FAULTS: Readonly<Record<KeyFault["fault"], string>> = {
  loses: "the stored key does not win, so it is not used",
  long: "the stored key takes more moves than needed, so a shortest one is used",
};

/** What to tell the user of a board that leaves nothing to solve, if it is one. */
export function warningIfSolved(puzzle: Puzzle): string | undefined {
  if (!kindOf(puzzle).isDealtSolved?.(puzzle)) return undefined;
  return "the board is dealt solved; the scramble command deals it afresh";
}

/**
 * A puzzle that is fit to publish: its `analysis` is true, and its `solution`, if it has one, wins.
 * It is plain data, so a worker can send it.
 */
export interface Vetted<P extends Puzzle = Puzzle> {
  readonly puzzle: Solved<P>;
  readonly badKey?: KeyFault;
}

function faultOfKey(given: Puzzle, solved: Puzzle, context: Context): KeyFault | undefined {
  const kind = kindOf(given);
  const key = given.solution;
  const found = solved.solution;
  if (!key) return undefined;
  const { outcome, message } = kind.replay(given, key, context);
  if (outcome !== "pass") return { fault: "loses", message };
  const isLong = found && kind.lengthOf && kind.lengthOf(found) < kind.lengthOf(key);
  return isLong ? { fault: "long" } : undefined;
}

/**
 * Solves a puzzle afresh, as a file may have been edited since it was graded and a published
 * mistake cannot be taken back. The stored key is kept if it wins and is as short as the solver's.
 * It only reports: what to refuse and what to warn of is for the publisher to say.
 */
export function vet<P extends Puzzle>(given: P, limits: SearchLimits, context: Context): Vetted<P> {
  const solved = solveWith(given, limits, context);
  const badKey = faultOfKey(given, solved, context);
  if (badKey) return { puzzle: solved, badKey };
  return { puzzle: { ...solved, solution: given.solution ?? solved.solution } as Solved<P> };
}

export const VET: Task<Puzzle, SearchLimits, Vetted> = {
  url: import.meta.url,
  name: "vet",
  weigh: weighPuzzle,
  run: (puzzle, limits, workspace) => vet(puzzle, limits, contextIn(workspace)),
};

/** A puzzle that a generator has just made, whose key and analysis need no second search. */
export function justMade<P extends Puzzle>(puzzle: P): Vetted<P> {
  return { puzzle: puzzle as Solved<P> };
}

/** Names a puzzle of a set in a message: by its number from 1, and by its id if it has one. */
export function nameInSet({ id }: Puzzle, index: number): string {
  return id === undefined ? `${index + 1}` : `${index + 1} (${quoted(id)})`;
}
