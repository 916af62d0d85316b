import type { Direction } from "../grid/direction.ts";
import type { Notice } from "./panel.ts";
import type { Searcher } from "./searcher.ts";
import type { Surface } from "./surface.ts";

/** What the page lends to the view of the open puzzle. */
export interface Host {
  readonly surface: Surface;
  readonly searcher: Searcher;
  /** Aborts when the puzzle is closed, which removes the view's listeners. */
  readonly closed: AbortSignal;
  /** Saves the game and shows it afresh. Call it after any change. */
  changed(): void;
  /** Says why nothing happened, unless that would cover the news of a win. */
  refuse(text: string): void;
}

/** One kind of puzzle on the page. */
export interface View {
  /** Draws the board and controls anew, in the present theme. */
  dress(): void;
  /** Shows the game as it stands, drops any hint, and gives what there is to say of it. */
  refresh(): Notice;
  /** An arrow key or an arrow button. */
  go(direction: Direction): void;
  hint(): void;
  /** Takes a key that only this kind uses, in lower case. It gives false for any other. */
  press(key: string, shift: boolean): boolean;
}

/** The direction of each arrow key, by its name in lower case. */
export const ARROW_KEYS: Readonly<Record<string, Direction | undefined>> = {
  arrowup: "up",
  arrowright: "right",
  arrowdown: "down",
  arrowleft: "left",
};
