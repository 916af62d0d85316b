// How a kind is played, by the page and by programs alike. Nothing here needs a browser.
import type { SearchLimits } from "../../core/solving.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import type { Workspace } from "../../core/workspace.ts";
import type { Size } from "../../grid/position.ts";
import { History, RESTART, type Rules, type SavedHistory } from "./history.ts";
import type { Messages, Speaker } from "../i18n/messages.ts";

/** What a page holds of every puzzle. Its kind adds the board. */
export interface Published extends Size {
  readonly kind: string;
  readonly version: number;
  readonly id?: string;
  readonly difficulty?: Difficulty;
}

/** Something that a player does, as programs state it. Each kind has its own types. */
export interface Action {
  readonly type: string;
}

/** The actions that every game has. */
export interface HistoryAction {
  /** Takes back an action, does it again, or goes back to the deal, which can itself be undone. */
  readonly type: "undo" | "redo" | "restart";
}

/** What to do next, and why. */
export interface Advice<Move extends Action = Action> {
  /** What to do, in order. */
  readonly actions: readonly (Move | HistoryAction)[];
  /** The reason, as sentences. */
  readonly text: string;
}

/**
 * The part of a kind that plays it. What only a browser needs lies beside it, where the bundler
 * finds it: `page.ts` exports `PAGE`, a `KindPage`, and `searches.ts` exports `SEARCHES`.
 */
export interface KindPlay<Puzzle, KindGame extends Game = Game> {
  /** The game of a valid puzzle that may never have been solved. */
  start(puzzle: Puzzle, limits: SearchLimits, workspace: Workspace, speaker: Speaker): KindGame;
  /**
   * What to do in a game that is not won. Following it again and again must win. It throws if the
   * puzzle has no solution, or if the limits end the search for one.
   */
  advise(game: KindGame, limits: SearchLimits, workspace: Workspace, speaker: Speaker): Advice;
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

/** What a game keeps beside its history. Undo leaves it alone, and each restart begins another. */
export interface Notebook {
  readonly isEmpty: boolean;
  save(): unknown;
  /** Takes as much of data from storage, which may be anything, as is sound. */
  restore(saved: unknown): void;
}

/**
 * A puzzle in play. A kind gives the rules, which work on a `State` and on compact entries of a log,
 * and says how both read to a program. Undoing and saving are the same for all.
 */
export abstract class Game<
  Puzzle extends Published = Published,
  State = unknown,
  Entry = unknown,
> {
  readonly puzzle: Puzzle;
  readonly history: History<State, Entry>;
  readonly notes?: Notebook;
  /** The notes of the other tries, as saved, by the number of restarts before each. */
  #shelved: unknown[] = [];

  constructor(puzzle: Puzzle, rules: Rules<State, Entry>) {
    this.puzzle = puzzle;
    this.history = new History(rules);
  }

  abstract isWon(): boolean;

  /** How many moves have led to the present position. */
  abstract moves(): number;

  /** The present position, in the form that `check --answers` judges. */
  abstract answer(): object;

  /** The present position as plain data, with `won` and `moves`. */
  abstract state(): object;

  /** The moves that are legal now. */
  abstract actions(): Action[];

  /** The entry that records a move, unless it is none on this board. Its fields may be anything. */
  protected abstract entryOf(action: Action): Entry | undefined;

  /** The inverse of {@linkcode entryOf}. */
  protected abstract actionOf(entry: Entry): Action;

  /** Does any action. One that is not legal changes nothing and gives false. */
  act(action: Action): boolean {
    const { type } = action;
    if (type === "undo" || type === "redo") return this.#withNotes(() => this.history[type]());
    if (type === "restart") return this.restart();
    const entry = this.entryOf(action);
    return entry !== undefined && this.history.act(entry);
  }

  get canRestart(): boolean {
    return this.history.started || this.notes?.isEmpty === false;
  }

  restart(): boolean {
    if (!this.canRestart) return false;
    this.#shelved.splice(this.history.restarts + 1);
    return this.#withNotes(() => this.history.restart(true));
  }

  /** Makes a change to the history. If that crosses a restart, the notes are those of its far side. */
  #withNotes(change: () => boolean): boolean {
    const before = this.history.restarts;
    const hasChanged = change();
    const after = this.history.restarts;
    if (after !== before && this.notes) {
      this.#shelved[before] = this.notes.save();
      this.notes.restore(this.#shelved[after]);
    }
    return hasChanged;
  }

  /** The whole history of a game that only `act` has changed, with what could be redone. */
  log(): Action[] {
    return this.history.save().log
      .map((entry) => entry === RESTART ? { type: RESTART } : this.actionOf(entry as Entry));
  }

  save(): SavedHistory & { readonly notes?: unknown; readonly shelved?: unknown } {
    const shelved = this.#shelved.length > 0 ? this.#shelved : undefined;
    return { ...this.history.save(), notes: this.notes?.save(), shelved };
  }

  /** Takes as much of data from storage, which may be anything, as is sound. */
  restore(saved: unknown): void {
    this.history.restore(saved);
    const { notes, shelved } = Object(saved);
    this.notes?.restore(notes);
    this.#shelved = Array.isArray(shelved) ? shelved : [];
  }
}
