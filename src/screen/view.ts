import type { Direction } from "../grid/direction.ts";
import type { Position } from "../grid/position.ts";
import type { Message, Speaker } from "../text/messages.ts";
import type { Game } from "./history.ts";
import type { Notice } from "./panel.ts";
import type { Searches } from "./play.ts";
import type { Surface } from "./surface.ts";

/** A paragraph of the rules, which opens in bold. */
export type RuleText = readonly [lead: Message, rest: Message];

/** A line of the help. Square brackets in `how` stand for a key. */
export type HelpRow = readonly [how: Message, does: Message];

/** All that the page's script knows of a kind. */
export interface KindPage<G extends Game = Game, S extends Searches = Searches> {
  readonly name: Message;
  readonly help: { readonly heading: Message; readonly rows: readonly HelpRow[] };
  /** The aim, then whatever else this board needs explained. */
  rules(puzzle: G["puzzle"]): readonly RuleText[];
  startGame(puzzle: G["puzzle"]): G;
  openView(game: G, host: Host<S>): View;
}

/** What the page lends to the view of the open puzzle. */
export interface Host<S extends Searches = Searches> {
  readonly surface: Surface;
  readonly speaker: Speaker;
  /** Aborts when the puzzle is closed, which removes the view's listeners. */
  readonly closed: AbortSignal;
  /** Runs one of the kind's searches in the background. Any change to the game cancels it. */
  search<Name extends keyof S & string>(
    name: Name,
    input: Parameters<S[Name]>[0],
    then: (result: ReturnType<S[Name]>) => void,
  ): void;
  /** Saves the game and shows it afresh. Call it after any change. */
  changed(): void;
  /** Says why nothing happened, unless that would cover the news of a win. */
  refuse(text: string): void;
}

/** One puzzle on the page. */
export interface View {
  /** Draws the board and controls anew, in the present theme. */
  dress(): void;
  /** The cell that a board too large for the window opens at. */
  home(): Position;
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
