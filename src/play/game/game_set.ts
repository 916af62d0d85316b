import { inertJson } from "../escape.ts";
import type { PageData } from "../page_data.ts";
import { isIndex } from "../../screen/history.ts";
import { RobotsGame } from "../../kinds/ricochet/play/game.ts";
import type { Store } from "./store.ts";
import { WiresGame } from "../../kinds/wires/play/game.ts";

export type AnyGame = WiresGame | RobotsGame;

export type Progress = "new" | "started" | "solved";

/** The games of one page, each taken from the store when first needed. */
export class GameSet {
  readonly #data: PageData;
  readonly #store: Store;
  readonly #games: AnyGame[] = [];
  #index: number;

  constructor(data: PageData, store: Store) {
    this.#data = data;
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

  get current(): AnyGame {
    return this.game(this.#index);
  }

  game(index: number): AnyGame {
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

  #load(index: number): AnyGame {
    const puzzle = this.#data.puzzles[index];
    const game = puzzle.kind === "lightemall" ? new WiresGame(puzzle) : new RobotsGame(puzzle);
    game.history.restore(this.#store.read(`${this.#data.setId}:${index}`));
    return game;
  }
}
