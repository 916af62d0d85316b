// What a player has done, as the browser keeps it. Several tabs may share it, so a tab writes only
// what it has changed, and a win lies under a key of its own that no move can touch.
import { isIndex } from "../../toolkit/game/history.ts";
import type { Game, Published } from "../../toolkit/game/game.ts";
import { inertJson, type PageData } from "./page_data.ts";

const PREFIX = "gridpress:";

/** The part of the Web Storage interface that the page uses. */
export interface Shelf {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** JSON in storage that may be blocked, full or corrupt. None of these stops play. */
export class Store {
  readonly #open: () => Shelf;
  /** What storage refused. Each later write tries it again. */
  readonly #unsaved = new Map<string, string>();

  /** Takes a function, as merely naming `localStorage` throws where it is blocked. */
  constructor(open: () => Shelf) {
    this.#open = open;
  }

  /** Whether anything would be lost if the page were closed now. */
  get failing(): boolean {
    return this.#unsaved.size > 0;
  }

  read(key: string): unknown {
    try {
      return JSON.parse(this.#unsaved.get(PREFIX + key) ?? this.#open().getItem(PREFIX + key)!);
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    this.#unsaved.set(PREFIX + key, JSON.stringify(value));
    for (const [name, text] of this.#unsaved) {
      try {
        this.#open().setItem(name, text);
        this.#unsaved.delete(name);
      } catch {
        // It stays among the unsaved, and a smaller one may still fit.
      }
    }
  }

  /** Takes note that another tab has stored an item, which is then the newer. */
  overtaken(name: string): void {
    this.#unsaved.delete(name);
  }
}

/** The time and the help that a puzzle has taken, over every try. */
export interface Effort {
  readonly seconds: number;
  readonly hints: number;
}

/** A win, with the effort up to then. */
export interface Win extends Effort {
  readonly moves: number;
}

function effortIn(data: unknown): Effort {
  const { seconds, hints } = Object(data);
  const sound = (value: number): number => Number.isFinite(value) && value > 0 ? value : 0;
  return { seconds: sound(seconds), hints: sound(hints) };
}

/** The figures of a win, if that is what data from storage holds. */
export function winIn(data: unknown): Win | undefined {
  const { moves } = Object(data);
  return isIndex(moves, Infinity) ? { ...effortIn(data), moves } : undefined;
}

/** One puzzle's game, the effort spent on it, and its best win. */
export class SavedGame {
  readonly game: Game;
  readonly #key: string;
  readonly #store: Store;
  readonly #start: () => Game;
  /** The history as it was last read or written: in storage, and as the game then had it. */
  #last = { stored: "", played: "" };
  #best?: Win & { readonly game: Game };

  constructor(key: string, store: Store, start: () => Game) {
    this.#key = key;
    this.#store = store;
    this.#start = start;
    this.game = start();
    this.catchUp();
  }

  get effort(): Effort {
    return effortIn(this.#store.read(`${this.#key}:effort`));
  }

  /** The win with the fewest moves; the earliest, among equals. */
  get best(): Win | undefined {
    return this.#best;
  }

  /** The best win or, until there is one, the present position. */
  answer(): object {
    return (this.#best?.game ?? this.game).answer();
  }

  spend({ seconds = 0, hints = 0 }: Partial<Effort>): void {
    const before = this.effort;
    const after = { seconds: before.seconds + seconds, hints: before.hints + hints };
    this.#store.write(`${this.#key}:effort`, after);
  }

  /** Stores what has changed in this tab. */
  save(): void {
    const history = this.#position(), played = JSON.stringify(history);
    if (played === this.#last.played) return;
    this.#last = { stored: played, played };
    // If there is room for only one, the win matters more.
    if (this.game.isWon()) this.#keepBest();
    this.#store.write(this.#key, history);
  }

  /** Takes in what other tabs have stored, and says whether that changed anything. */
  catchUp(): boolean {
    const history = this.#store.read(this.#key), stored = JSON.stringify(history);
    const hasMoved = stored !== this.#last.stored, before = this.#best;
    if (hasMoved) {
      this.game.history.restore(history);
      this.game.notes?.restore(Object(history).notes);
      this.#last = { stored, played: JSON.stringify(this.#position()) };
    }
    this.#keepBest();
    return hasMoved || this.#best !== before;
  }

  #position(): object {
    return { ...this.game.history.save(), notes: this.game.notes?.save() };
  }

  /** Leaves the best of the stored win, the remembered one and the present one, in both places. */
  #keepBest(): void {
    const key = `${this.#key}:win`, data = Object(this.#store.read(key));
    const stored = this.#replayed(data.log, effortIn(data));
    const present = this.game.isWon() && this.#replayed(this.game.history.actions, this.effort);
    for (const win of [stored, present]) {
      if (win && win.moves < (this.#best?.moves ?? Infinity)) this.#best = win;
    }
    if (!this.#best || this.#best.moves === stored?.moves) return;
    const { game, ...win } = this.#best;
    this.#store.write(key, { ...win, log: game.history.actions });
  }

  /** A win is believed only if its actions win. */
  #replayed(log: unknown, effort: Effort): (Win & { game: Game }) | undefined {
    if (!Array.isArray(log)) return undefined;
    const game = this.#start();
    game.history.restore({ log });
    return game.isWon() ? { ...effort, moves: game.moves(), game } : undefined;
  }
}

export type Progress = "new" | "started" | "solved";

/** The games of one page, each taken from the store when first needed. */
export class GameSet {
  readonly #data: PageData;
  readonly #store: Store;
  readonly #start: (puzzle: Published) => Game;
  readonly #games = new Map<number, SavedGame>();
  #index: number;

  constructor(data: PageData, store: Store, start: (puzzle: Published) => Game) {
    this.#data = data;
    this.#store = store;
    this.#start = start;
    const index = store.read(`${data.setId}:open`);
    this.#index = isIndex(index, this.size) ? index : 0;
  }

  get size(): number {
    return this.#data.puzzles.length;
  }

  /** The place in the set of the open game. */
  get index(): number {
    return this.#index;
  }

  get current(): SavedGame {
    return this.#games.get(this.#index) ?? this.at(this.#index);
  }

  /** A game, with whatever other tabs have done to it if it is not the open one. */
  at(index: number): SavedGame {
    const known = this.#games.get(index), { setId, puzzles } = this.#data;
    if (known && index !== this.#index) known.catchUp();
    const saved = known ??
      new SavedGame(`${setId}:${index}`, this.#store, () => this.#start(puzzles[index]));
    this.#games.set(index, saved);
    return saved;
  }

  open(index: number): void {
    this.at(index);
    this.#index = index;
    this.#store.write(`${this.#data.setId}:open`, index);
  }

  progress(index: number): Progress {
    const { best, game } = this.at(index);
    return best ? "solved" : game.history.started ? "started" : "new";
  }

  /** The first unsolved game after the open one, going round the set. */
  nextUnsolved(): number | undefined {
    for (let step = 1; step < this.size; step++) {
      const index = (this.#index + step) % this.size;
      if (!this.at(index).best) return index;
    }
    return undefined;
  }

  /**
   * Every game's answer as a file for `check --answers`. Unless each puzzle has an id of its own,
   * no answer gets one, so that all are matched by order.
   */
  exportAnswers(): string {
    const ids = this.#data.puzzles.map(({ id }) => id);
    const byId = !ids.includes(undefined) && new Set(ids).size === ids.length;
    const lines = ids.map((id, index) =>
      inertJson({ id: byId ? id : undefined, ...this.at(index).answer() })
    );
    return `[\n${lines.join(",\n")}\n]\n`;
  }
}
