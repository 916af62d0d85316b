import { localDate } from "../days.ts";

/** A timer set for midnight would be late after the device has slept. */
const LOOK_MS = 1000;

export function today(): string {
  return localDate(new Date());
}

export function onNewDay(listener: () => void): void {
  let known = today();
  setInterval(() => {
    if (known === today()) return;
    known = today();
    listener();
  }, LOOK_MS);
}
