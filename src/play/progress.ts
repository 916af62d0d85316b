import { type Game, isIndex } from "../screen/history.ts";
import type { Published } from "../screen/play.ts";
import { inertJson, type PageData } from "./page_data.ts";

/** The part of the Web Storage interface that the page uses. */
export interface Shelf {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

/** JSON in storage that may be blocked, full or corrupt. None of these stops play. */
export class Store {
  readonly #open: () => Shelf;
  #failing = false;

  /** Takes a function, as merely naming `localStorage` throws where it is blocked. */
  constructor(open: () => Shelf) {
    this.#open = open;
  }

  /** Whether the last write was lost. */
  get failing(): boolean {
    return this.#failing;
  }

  read(key: string): unknown {
    try {
      return JSON.parse(this.#open().getItem(`gridpress:${key}`) ?? "null");
    } catch {
      return null;
    }
  }

  write(key: string, value: unknown): void {
    try {
      this.#open().setItem(`gridpress:${key}`, JSON.stringify(value));
      this.#failing = false;
    } catch {
      this.#failing = true;
    }
  }
}

export type Progress = "new" | "started" | "solved";

/** The games of one page, each taken from the store when first needed. */
export class GameSet {
  readonly #data: PageData;
  readonly #store: Store;
  readonly #start: (puzzle: Published) => Game;
  readonly #games: Game[] = [];
  #index: number;

  constructor(data: PageData, store: Store, start: (puzzle: Published) => Game) {
    this.#data = data;
    this.#start = start;
    this.#store = store;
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

  get current(): Game {
    return this.game(this.#index);
  }

  game(index: number): Game {
    return this.#games[index] ??= this.#load(index);
  }

  open(index: number): void {
    this.#index = index;
    this.#store.write(`${this.#data.setId}:open`, index);
  }

  /** Stores the open game. */
  save(): void {
    this.#store.write(`${this.#data.setId}:${this.#index}`, this.current.history.save());
  }

  progress(index: number): Progress {
    const game = this.game(index);
    return game.isWon() ? "solved" : game.history.started ? "started" : "new";
  }

  /** The first unsolved game after the open one, going round the set. */
  nextUnsolved(): number | undefined {
    for (let step = 1; step < this.size; step++) {
      const index = (this.#index + step) % this.size;
      if (!this.game(index).isWon()) return index;
    }
    return undefined;
  }

  /**
   * Every game's position as a file for `check --answers`. Unless each puzzle has an id of its own,
   * no answer gets one, so that all are matched by order.
   */
  exportAnswers(): string {
    const ids = this.#data.puzzles.map(({ id }) => id);
    const byId = !ids.includes(undefined) && new Set(ids).size === ids.length;
    const lines = ids.map((id, index) =>
      inertJson({ id: byId ? id : undefined, ...this.game(index).answer() })
    );
    return `[\n${lines.join(",\n")}\n]\n`;
  }

  #load(index: number): Game {
    const game = this.#start(this.#data.puzzles[index]);
    game.history.restore(this.#store.read(`${this.#data.setId}:${index}`));
    return game;
  }
}
