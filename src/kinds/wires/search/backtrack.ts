import { GaveUpError } from "../../../core/errors.ts";
import { DEFAULT_SEARCH_LIMITS, type SearchLimits } from "../../../core/solving.ts";
import { counted } from "../../../core/error_wording.ts";
import { isSettled } from "../deduction/turns.ts";

/** The end of a search's time. */
class OutOfTime extends GaveUpError {
  /** What happened, as a clause. */
  readonly reason: string;

  constructor(seconds: number) {
    const reason = `the search ran out of time after ${counted(seconds, "second")}`;
    super(`Cannot solve the puzzle: ${reason}; allow a longer timeout`);
    this.reason = reason;
  }
}

/** Throws {@linkcode OutOfTime} when called too late. */
export type Deadline = () => void;

/** Starts the clock. A search's tables are fixed by the board's size, so only time is limited. */
export function startDeadline({ timeout = DEFAULT_SEARCH_LIMITS.timeout }: SearchLimits): Deadline {
  const end = performance.now() + 1000 * timeout;
  return () => {
    if (performance.now() > end) throw new OutOfTime(timeout);
  };
}

/** Runs a search, and returns why it ended early if it did. */
export function whyCutShort(search: () => void): string | undefined {
  try {
    search();
    return undefined;
  } catch (error) {
    if (error instanceof OutOfTime) return error.reason;
    throw error;
  }
}

/** Rules that strike only turns which cannot win, and that can take their strikes back. */
export interface Reasoner<Mark> {
  readonly turns: Uint16Array;
  keep(cell: number, turns: number): void;
  /** Follows the rules until nothing changes. False on a contradiction. */
  follow(): boolean;
  mark(): Mark;
  undo(mark: Mark): void;
  /** The turn bits left to a tile, the most promising first. */
  choices(cell: number): number[];
}

interface Guess<Mark> {
  readonly cell: number;
  readonly untried: number[];
  readonly mark: Mark;
  /** Every cell before this one was settled when the guess was made. */
  readonly settledUpTo: number;
}

/**
 * Yields each time that every tile is settled with no contradiction, once for each arrangement.
 * The rules must be at rest. `isHopeful` may prune further, between guesses.
 *
 * Tiles whose guesses failed most recently are guessed first. A dead end in one corner of a board
 * is thus met again at once, and not after every mix of the choices that are open elsewhere.
 */
export function* backtrack<Mark>(
  reasoner: Reasoner<Mark>,
  deadline: Deadline,
  isHopeful: () => boolean = () => true,
): Generator<void, void> {
  const { turns } = reasoner;
  const guesses: Guess<Mark>[] = [];
  const troubled: number[] = [];
  for (let holds = true;;) {
    if (holds) {
      let first = guesses.at(-1)?.settledUpTo ?? 0;
      while (first < turns.length && isSettled(turns[first])) first++;
      if (first === turns.length) yield;
      else {
        const cell = troubled.findLast((cell) => !isSettled(turns[cell])) ?? first;
        const untried = reasoner.choices(cell);
        guesses.push({ cell, untried, mark: reasoner.mark(), settledUpTo: first });
      }
    }
    while (guesses.at(-1)?.untried.length === 0) guesses.pop();
    if (guesses.length === 0) return;
    deadline();
    const { cell, untried, mark } = guesses[guesses.length - 1];
    reasoner.undo(mark);
    reasoner.keep(cell, untried.shift()!);
    holds = reasoner.follow() && isHopeful();
    if (!holds) moveToEnd(troubled, cell);
  }
}

function moveToEnd(cells: number[], cell: number): void {
  const index = cells.lastIndexOf(cell);
  if (index >= 0) cells.splice(index, 1);
  cells.push(cell);
}
