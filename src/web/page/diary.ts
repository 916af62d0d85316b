// The days of a daily site that a visitor has solved, and the streaks that they make.
import type { Store } from "../board/store.ts";
import { addDays, isDay } from "./days.ts";

export interface SolvedDay {
  /** Whether it counts toward a streak. */
  readonly isOnTime: boolean;
}

export type SolvedDays = Readonly<Record<string, SolvedDay>>;

/**
 * What a browser keeps of one site. A day is on time if the visitor came for it on or before its
 * date, and won it by the end of the next day. No day is ever forgotten, or made late.
 */
export class Diary {
  readonly #store: Store;
  readonly #site: string;

  /**
   * The folder of the archive keeps one site's days from another's on the same host. No change to
   * the plan moves that, so a streak outlasts a new title, and runs on into next year's puzzles.
   */
  constructor(store: Store, archive: string | URL) {
    this.#store = store;
    this.#site = new URL(".", archive).pathname;
  }

  get days(): SolvedDays {
    const stored = Object.entries(Object(this.#store.read(`${this.#site}:days`)));
    return Object.fromEntries(
      stored.filter(([date]) => isDay(date))
        .map(([date, day]) => [date, { ...Object(day), isOnTime: Object(day).isOnTime === true }]),
    );
  }

  noteVisit(date: string, today: string): void {
    if (today <= date && !this.#cameFor(date)) this.#store.write(this.#visitKey(date), true);
  }

  noteWin(date: string, today: string): void {
    const isOnTime = today <= date || (today === addDays(date, 1) && this.#cameFor(date));
    this.add({ [date]: { isOnTime } });
  }

  /** Those of some days that are not here yet, or are here as late and were on time. */
  newsIn(others: SolvedDays): string[] {
    const { days } = this;
    return Object.keys(others)
      .filter((date) => !days[date] || (others[date].isOnTime && !days[date].isOnTime));
  }

  add(others: SolvedDays): void {
    const days = { ...this.days };
    const news = this.newsIn(others);
    for (const date of news) days[date] = { ...days[date], ...others[date] };
    if (news.length > 0) this.#store.write(`${this.#site}:days`, days);
  }

  #visitKey(date: string): string {
    return `${this.#site}:visit:${date}`;
  }

  #cameFor(date: string): boolean {
    return this.#store.read(this.#visitKey(date)) === true;
  }
}

/** How many days in a row are on time, up to today or, while today is open, yesterday. */
export function streakOf(days: SolvedDays, today: string): number {
  const counts = (back: number): boolean => days[addDays(today, -back)]?.isOnTime ?? false;
  let streak = Number(counts(0));
  for (let back = 1; counts(back); back++) streak++;
  return streak;
}

/** The longest streak so far. A day that was won early joins it on its date. */
export function bestStreakOf(days: SolvedDays, today: string): number {
  const ends = Object.keys(days)
    .filter((date) => date < today && days[date].isOnTime && !days[addDays(date, 1)]?.isOnTime);
  return Math.max(...[today, ...ends].map((end) => streakOf(days, end)));
}
