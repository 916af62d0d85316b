// A game as programs store it: what was done, and to which board. It is replayed by the rules, so
// no file can lead to a position that play could not reach.
import { refuse, unknownVersion, within } from "../core/errors.ts";
import { shown } from "../core/error_wording.ts";
import { ANYTHING, isObject, listOf, objectOf, TEXT, WHOLE } from "../core/fields.ts";
import { conform, schemaOf } from "../core/validator.ts";
import type { GameAction } from "../kinds/mod.ts";
import type { Action, Game } from "../toolkit/game/game.ts";

/** A game's history as JSON data, to store and to give back to {@linkcode createGame}. */
export interface SavedGame {
  /** The version of this format. */
  readonly version: 1;
  /** A hash of the board as it was dealt. */
  readonly puzzle: string;
  /** The moves and restarts, in order. */
  readonly log: readonly GameAction[];
  /** How many of them are in force. The rest have been undone, and can be redone. */
  readonly done: number;
}

const VERSION = 1;
const FIELDS = { version: WHOLE, puzzle: TEXT, log: listOf(ANYTHING), done: WHOLE };

export function saveGame(game: Game, puzzle: string): SavedGame {
  const { done } = game.history.save();
  return { version: VERSION, puzzle, log: game.log() as GameAction[], done };
}

/** Brings a new game to where a saved one stood, or refuses the data whole. */
export function resumeGame(game: Game, puzzle: string, data: unknown): void {
  within("Cannot use that saved game", () => {
    const saved = savedIn(data);
    if (saved.puzzle !== puzzle) {
      refuse("puzzle", "it was saved from another puzzle, or another deal");
    }
    if (saved.done > saved.log.length) refuse("done", "it is more than the log holds");
    saved.log.forEach((action, index) => {
      if (!isLogged(action) || !game.act(action)) refuse(`log[${index}]`, "that is no legal move");
    });
    game.history.restore({ ...game.history.save(), done: saved.done });
  });
}

function savedIn(data: unknown): SavedGame {
  // A later version may have other fields, so this comes first.
  if (isObject(data) && typeof data.version === "number" && data.version !== VERSION) {
    refuse("version", unknownVersion(shown(data.version), VERSION));
  }
  return conform(schemaOf(objectOf(FIELDS), "reading"), data);
}

function isLogged(action: unknown): action is Action {
  return isObject(action) && action.type !== "undo" && action.type !== "redo";
}
