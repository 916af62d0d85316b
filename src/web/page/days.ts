// The days of a daily site that a visitor has solved. Dates are `YYYY-MM-DD`, in the visitor's zone.
import { type Win, winIn } from "../board/saved_game.ts";
import type { Store } from "../board/store.ts";

export interface SolvedDay extends Win {
  /** Whether it was solved on its own date. Only such days make a streak. */
  readonly isOnTime: boolean;
}

export type SolvedDays = Readonly<Record<string, SolvedDay | undefined>>;

const DAY_MS = 86_400_000;

export function localDate(now: Date): string {
  const asIfUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(asIfUtc).toISOString().slice(0, 10);
}

/** The date so many days later, or earlier. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
}

/**
 * What keeps one site's days from another's on the same host: the folder of its archive. No change
 * to the plan moves that, so a streak outlasts a new title, and runs on into next year's puzzles.
 */
export function siteAt(archive: string | URL): string {
  return new URL(".", archive).pathname;
}

/** A date in words. */
export function dateText(date: string, language: string, month: "short" | "long"): string {
  const year = month === "long" ? "numeric" : undefined;
  return new Date(date).toLocaleDateString(language, {
    timeZone: "UTC",
    day: "numeric",
    month,
    year,
  });
}

export function solvedDays(store: Store, site: string): SolvedDays {
  const days: Record<string, SolvedDay> = {};
  for (const [date, data] of Object.entries(Object(store.read(`${site}:days`)))) {
    const win = winIn(data);
    if (win) days[date] = { ...win, isOnTime: Object(data).isOnTime === true };
  }
  return days;
}

/** Records a day's best win. Whether it was on time is settled by the first. */
export function recordDay(
  store: Store,
  { site, date }: Record<"site" | "date", string>,
  win: Win,
  isOnTime: boolean,
): void {
  const days = solvedDays(store, site), before = days[date], { seconds, hints, moves } = win;
  if (before && before.moves <= moves) return;
  const day: SolvedDay = { seconds, hints, moves, isOnTime: before?.isOnTime ?? isOnTime };
  store.write(`${site}:days`, { ...days, [date]: day });
}

/** How many days in a row were solved on time, up to today or, while today is open, yesterday. */
export function streakOf(days: SolvedDays, today: string): number {
  const counts = (back: number): boolean => days[addDays(today, -back)]?.isOnTime ?? false;
  let streak = Number(counts(0));
  for (let back = 1; counts(back); back++) streak++;
  return streak;
}
