// What a board and a kind's view know of each other.
import type { Direction } from "../../grid/direction.ts";
import type { Position } from "../../grid/position.ts";
import type { Way } from "../../grid/tiling.ts";
import type { Message, Speaker } from "../i18n/messages.ts";
import type { Gestures } from "./gestures.ts";
import type { ControlBar } from "./controls.ts";
import type { Legend, Notice, Panel } from "./panel.ts";
import type { Game, Searches } from "../game/game.ts";
import type { Surface } from "./surface.ts";

/** A line of the help. */
export interface HelpRow {
  readonly does: Message;
  /** How, by mouse or by `touch`. */
  readonly pointer?: Message;
  /** The keys, with spaces between them. */
  readonly keys?: string;
}

export type TitledLegend = readonly [title: Message, legend: Legend];

/** All that a board knows of a kind. */
export interface KindPage<G extends Game = Game, S extends Searches = Searches> {
  readonly name: Message;
  help(puzzle: G["puzzle"]): readonly HelpRow[];
  /** Paragraphs: the aim, then whatever this board needs explained. Each may open in `*bold*`. */
  rules(puzzle: G["puzzle"]): readonly Message[];
  startGame(puzzle: G["puzzle"]): G;
  openView(game: G, host: Host<S>): View;
}

/** Each kind by its name. */
export type KindPages = Readonly<Record<string, KindPage>>;

/** What a board lends to the view of the open puzzle. */
export interface Host<S extends Searches = Searches> {
  readonly surface: Surface;
  readonly panel: Pick<Panel, "showScore" | "speak">;
  readonly controls: ControlBar;
  readonly speaker: Speaker;
  /** Aborts when the puzzle is closed. */
  readonly closed: AbortSignal;
  /** Runs one of the kind's searches in the background. Any change to the game cancels it. */
  search<Name extends keyof S & string>(
    name: Name,
    input: Parameters<S[Name]>[0],
    then: (result: ReturnType<S[Name]>) => void,
  ): void;
  /** Saves the game and shows it afresh. Call it after any change. */
  changed(): void;
  /** Saves the game's notes, and shows a notice until the next change. */
  tell(notice: Notice): void;
  /** Says for a moment why nothing happened. */
  refuse(text: string): void;
  /** Counts one hint against the player, unless one known by any of these names has been counted. */
  countHint(...names: string[]): void;
  /** How the player likes to see this puzzle. It outlasts a reload, and may come back as anything. */
  recall(name: string): unknown;
  remember(name: string, value: unknown): void;
}

/** One puzzle in play. A board that is won takes no move until it is undone or restarted. */
export interface View {
  readonly gestures: Gestures;
  /** Whether the board shows something other than the player's game, which must not then change. */
  readonly hidesGame?: boolean;
  /** Whether the button beside Hint still has a use on a board that is won. */
  readonly hasExtraWhenWon?: boolean;
  /** A key to the looks on the board, and to the marks of hints, for the help. */
  legends?(): readonly TitledLegend[];
  /** Draws the board and controls anew, in the present theme. */
  dress(): void;
  /** The cells that a player looks for on a large board, which opens at the first. */
  landmarks(): readonly Position[];
  /** Shows the game as it stands, drops any hint, and gives what there is to say of it. */
  refresh(): Notice;
  /** An arrow key or an arrow button. */
  go(way: Way): void;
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
