/// <reference lib="dom" />
import type { SavedGame } from "../progress.ts";

/** A player who does nothing for longer than this has walked away. */
const LONGEST_THOUGHT_SECONDS = 600;

/** Counts the time for which an unsolved puzzle is in sight. */
export class Stopwatch {
  #game?: SavedGame;
  #since?: number;

  constructor() {
    addEventListener("visibilitychange", () => this.lap());
    addEventListener("pagehide", () => this.lap());
  }

  /** From now on, time counts against this game, or against none. */
  time(game: SavedGame | undefined): void {
    if (game === this.#game) return;
    this.lap();
    this.#game = game;
  }

  /** Adds the time since the last lap to the game's. Setting the system's clock changes nothing. */
  lap(): void {
    const now = performance.now(), seconds = (now - (this.#since ?? now)) / 1000;
    if (seconds > 0) this.#game?.spend({ seconds: Math.min(seconds, LONGEST_THOUGHT_SECONDS) });
    this.#since = document.hidden ? undefined : now;
  }
}

/** Seconds as a stopwatch shows them: `2:05`, or `1:02:05`. */
export function clockTime(seconds: number): string {
  const [hours, ...rest] = [seconds / 3600, seconds / 60 % 60, seconds % 60].map(Math.floor);
  const [first, ...others] = hours > 0 ? [hours, ...rest] : rest;
  return [first, ...others.map((part) => String(part).padStart(2, "0"))].join(":");
}
