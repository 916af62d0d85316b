import type { Game, Published } from "../../toolkit/game/game.ts";
import { isIndex } from "../../toolkit/game/history.ts";
import { SavedGame } from "../board/saved_game.ts";
import type { Store } from "../board/store.ts";
import { inertJson, type PageData } from "./page_data.ts";

export type Progress = "new" | "started" | "solved";

/** The games of one page, each taken from the store when first needed. */
export class GameSet {
  readonly #data: PageData;
  readonly #store: Store;
  readonly #ownStore: Store;
  readonly #start: (puzzle: Published) => Game;
  readonly #games = new Map<number, SavedGame>();
  #index: number;

  /** `ownStore` is this tab's alone. A tab that has opened nothing yet goes on from the last to do so. */
  constructor(data: PageData, store: Store, ownStore: Store, start: (puzzle: Published) => Game) {
    this.#data = data;
    this.#store = store;
    this.#ownStore = ownStore;
    this.#start = start;
    const index = ownStore.read(`${data.setId}:open`) ?? store.read(`${data.setId}:open`);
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
    const known = this.#games.get(index);
    const { setId, puzzles } = this.#data;
    if (known && index !== this.#index) known.catchUp();
    const saved = known ??
      new SavedGame(`${setId}:${index}`, this.#store, () => this.#start(puzzles[index]));
    this.#games.set(index, saved);
    return saved;
  }

  open(index: number): void {
    this.at(index);
    this.#index = index;
    for (const store of [this.#store, this.#ownStore]) {
      store.write(`${this.#data.setId}:open`, index);
    }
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
