// What a player has done, as the browser keeps it. Several tabs may share it, so a tab writes only
// what it has changed, and a win lies under a key of its own that no move can touch.
import { shortHash } from "../../core/hash.ts";
import type { Game } from "../../toolkit/game/game.ts";
import type { Store } from "./store.ts";

/** How many names of hints are kept, to know one that is shown again. */
const HINTS_KEPT = 100;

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

  /** Counts a hint, unless one known by any of these names has been counted. */
  countHint(names: readonly string[]): void {
    const counted = [this.recall("hints") ?? []].flat();
    const hashes = names.map((name) => shortHash(name, 8));
    if (!hashes.some((hash) => counted.includes(hash))) this.spend({ hints: 1 });
    this.remember("hints", [...new Set([...counted, ...hashes])].slice(-HINTS_KEPT));
  }

  /** Something that a view keeps beside the game. It may come back as anything. */
  recall(name: string): unknown {
    return Object(this.#store.read(`${this.#key}:view`))[name];
  }

  remember(name: string, value: unknown): void {
    const key = `${this.#key}:view`;
    const kept = Object(this.#store.read(key));
    if (kept[name] !== value) this.#store.write(key, { ...kept, [name]: value });
  }

  /** Stores what has changed in this tab. */
  save(): void {
    const history = this.game.save();
    const played = JSON.stringify(history);
    if (played === this.#last.played) return;
    this.#last = { stored: played, played };
    // If there is room for only one, the win matters more.
    if (this.game.isWon()) this.#keepBest();
    this.#store.write(this.#key, history);
  }

  /** Takes in what other tabs have stored, and says whether that changed anything. */
  catchUp(): boolean {
    const history = this.#store.read(this.#key);
    const stored = JSON.stringify(history);
    const hasMoved = stored !== this.#last.stored;
    const before = this.#best;
    if (hasMoved) {
      this.game.restore(history);
      this.#last = { stored, played: JSON.stringify(this.game.save()) };
    }
    this.#keepBest();
    return hasMoved || this.#best !== before;
  }

  /** Leaves the best of the stored win, the remembered one and the present one, in both places. */
  #keepBest(): void {
    const key = `${this.#key}:win`;
    const data = Object(this.#store.read(key));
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
