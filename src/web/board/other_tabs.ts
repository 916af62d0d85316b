/// <reference lib="dom" />
import type { Store } from "./store.ts";

/** Calls `catchUp` whenever another tab may have stored something, until `closed` aborts. */
export function followOtherTabs(store: Store, catchUp: () => void, closed?: AbortSignal): void {
  addEventListener("storage", ({ key }) => {
    if (key) store.overtaken(key);
    catchUp();
  }, { signal: closed });
  // A tab that was frozen, or left by a link, has heard of nothing.
  for (const type of ["pageshow", "focus", "visibilitychange"]) {
    addEventListener(type, catchUp, { signal: closed });
  }
}
