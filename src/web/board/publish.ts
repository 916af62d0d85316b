import { GaveUpError, UnsolvableError } from "../../core/errors.ts";
import type { PuzzleBase } from "../../core/puzzle.ts";
import type { Solved } from "../../core/solving.ts";
import type { KindPlay, Published } from "../../toolkit/game/game.ts";

interface Publishing {
  /** What a refusal calls the puzzle. */
  readonly name: string;
  readonly mayHoldKey: boolean;
  /** What to add to the refusal of a puzzle whose search gave up. */
  readonly ifGivenUp?: string;
}

/** Keeps of a solved puzzle what a board needs. One that is unfit to play is refused. */
export function publish<Puzzle extends PuzzleBase & Published & { readonly solution?: unknown }>(
  puzzle: Solved<Puzzle>,
  play: KindPlay<Puzzle>,
  { name, mayHoldKey, ifGivenUp = "" }: Publishing,
): Published {
  const { version, id, width, height, kind, analysis: { status, reason, difficulty } } = puzzle;
  if (status === "unsolvable") {
    throw new UnsolvableError(`Cannot play ${name}: it has no solution: ${reason}`);
  }
  if (status === "unknown" && (play.needsSearch || !puzzle.solution)) {
    throw new GaveUpError(`Cannot play ${name}: ${reason}${ifGivenUp}`);
  }
  return { version, id, width, height, difficulty, kind, ...play.publish(puzzle, mayHoldKey) };
}
