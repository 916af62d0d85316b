// The dates of a daily site. Each is `YYYY-MM-DD`, and today is the visitor's own.

const DAY_MS = 86_400_000;

/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. */
export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.slice(0, 10) === text;
}

export function localDate(now: Date): string {
  const asIfUtc = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  return new Date(asIfUtc).toISOString().slice(0, 10);
}

/** The date so many days later, or earlier. */
export function addDays(date: string, days: number): string {
  return new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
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
