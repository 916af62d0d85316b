import type { Trouble } from "../exit_status.ts";

/** What a task that writes puzzles gives for one of them. */
export interface Written {
  /** The puzzle in the output format. It is absent when trouble leaves the puzzle out. */
  readonly text?: string;
  readonly id?: string;
  /** Whether the puzzle is part of a set even when it is the only one. */
  readonly inArray?: boolean;
  /** What the output format could not hold. */
  readonly dropped?: readonly string[];
  readonly trouble?: Trouble;
}
