import type { Fields } from "../core/fields.ts";
import type { PuzzleBase } from "../core/puzzle.ts";
import type { SearchLimits, Solved } from "../core/solving.ts";
import type { KindPlay, Published, Searches } from "../toolkit/game/game.ts";
import type { KindPage } from "../toolkit/ui/view.ts";
import type { Context } from "./kind.ts";

/** A puzzle whose kind is not known until it is read. */
export type AnyBoard = PuzzleBase & Published;

/**
 * All that a browser needs to take a puzzle from JSON to a win, with no command before it. A kind's
 * `play/standalone.ts` exports it as `STANDALONE`. It leaves out the generator and the other
 * formats, which would add a third to what a visitor downloads.
 */
export interface Standalone<Puzzle extends AnyBoard = AnyBoard> {
  /** The fields of the board. */
  readonly fields: Fields;
  fromJson(typed: PuzzleBase): Puzzle;
  solve(puzzle: Puzzle, limits: SearchLimits, context: Context): Solved<Puzzle>;
  readonly play: KindPlay<Puzzle>;
  readonly page: KindPage;
  readonly searches: Searches;
}
