import { GaveUpError } from "../../core/errors.ts";
import { DEFAULT_SEARCH_LIMITS, type SearchLimits } from "../../core/kind.ts";
import { counted } from "../../core/words.ts";

/** The end of a search's time. */
export class OutOfTime extends GaveUpError {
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
