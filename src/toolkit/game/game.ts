// What a kind tells the page's writer and its worker. Nothing here needs a browser.
import type { SearchLimits } from "../../core/solving.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import type { Workspace } from "../../core/workspace.ts";
import type { Size } from "../../grid/position.ts";
import type { History } from "./history.ts";
import type { Messages } from "../i18n/messages.ts";

/** What a page holds of every puzzle. Its kind adds the board. */
export interface Published extends Size {
  readonly kind: string;
  readonly version: number;
  readonly id?: string;
  readonly difficulty?: Difficulty;
}

/**
 * The `play` part of a kind's table. The rest lies beside it, where only the bundler loads it:
 * `page.ts` exports `PAGE`, a `KindPage`, and `searches.ts` exports `SEARCHES`.
 */
export interface KindPlay<Puzzle> {
  /**
   * The board of a vetted puzzle, as its game takes it. Name the fields one by one, so that nothing
   * else in the file, such as a seed, can reach the page. A key may be among them only where it
   * spares the player a long search, and `mayHoldKey`.
   */
  publish(solved: Puzzle, mayHoldKey: boolean): object;
  /** Whether the page shows what only a finished search proves, so that a key is not enough. */
  readonly needsSearch: boolean;
  readonly messages: readonly Messages[];
}

/** A kind's jobs that may take long, by name. The page gives them to a worker. */
export type Searches = Readonly<
  Record<string, (input: never, limits: SearchLimits, workspace: Workspace) => unknown>
>;

/** What a game keeps beside its history. Undo leaves it alone, and Restart empties it. */
export interface Notebook {
  save(): unknown;
  /** Takes as much of data from storage, which may be anything, as is sound. */
  restore(saved: unknown): void;
}

/** A puzzle in play, as the page's shell sees it. It knows nothing of the browser. */
export interface Game {
  readonly puzzle: Published;
  readonly history: Omit<History<unknown, unknown>, "act">;
  readonly notes?: Notebook;
  isWon(): boolean;
  /** How many moves have led to the present position. */
  moves(): number;
  /** The present position, in the form that `check --answers` judges. */
  answer(): object;
}
