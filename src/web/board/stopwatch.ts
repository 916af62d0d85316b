/// <reference lib="dom" />
import type { SavedGame } from "./saved_game.ts";

/** A player who does nothing for longer than this has walked away. */
const LONGEST_THOUGHT_SECONDS = 600;

/** Counts the time for which an unsolved puzzle is in sight. */
export class Stopwatch {
  #game?: SavedGame;
  #since?: number;
  /** The game's seconds at the last lap. Any more were counted by another window that shows it. */
  #counted = 0;
  /** A board may lie far down somebody's long page. */
  #isScrolledAway = false;

  /** Watches the element that holds a board, until `closed` aborts. */
  constructor(board: Element, closed: AbortSignal) {
    const observer = new IntersectionObserver((changes) => {
      const isScrolledAway = !changes.at(-1)!.isIntersecting;
      if (isScrolledAway === this.#isScrolledAway) return;
      this.#isScrolledAway = isScrolledAway;
      this.lap();
    });
    observer.observe(board);
    document.addEventListener("visibilitychange", () => this.lap(), { signal: closed });
    closed.addEventListener("abort", () => {
      observer.disconnect();
      this.time(undefined);
    });
  }

  /** From now on, time counts against this game, or against none. */
  time(game: SavedGame | undefined): void {
    if (game === this.#game) return;
    // The window that makes a win has settled its time.
    if (!this.#game?.game.isWon()) this.lap();
    this.#game = game;
    this.#restart();
  }

  /** Adds the time since the last lap to the game's. Setting the system's clock changes nothing. */
  lap(): void {
    if (this.#game && this.#since !== undefined) {
      const passed = Math.min((performance.now() - this.#since) / 1000, LONGEST_THOUGHT_SECONDS);
      const seconds = passed - Math.max(0, this.#game.effort.seconds - this.#counted);
      if (seconds > 0) this.#game.spend({ seconds });
    }
    this.#restart();
  }

  #restart(): void {
    this.#since = document.hidden || this.#isScrolledAway ? undefined : performance.now();
    this.#counted = this.#game?.effort.seconds ?? 0;
  }
}

/** Seconds as a stopwatch shows them: `2:05`, or `1:02:05`. */
export function clockTime(seconds: number): string {
  const [hours, ...rest] = [seconds / 3600, seconds / 60 % 60, seconds % 60].map(Math.floor);
  const [first, ...others] = hours > 0 ? [hours, ...rest] : rest;
  return [first, ...others.map((part) => String(part).padStart(2, "0"))].join(":");
}
