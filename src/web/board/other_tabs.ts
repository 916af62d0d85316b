/// <reference lib="dom" />
import type { Store } from "./store.ts";

/** Nothing announces that storage has room again, and a won board makes no more writes. */
const RETRY_MS = 1000;

/**
 * Calls `catchUp` whenever another tab may have stored something, or storage has taken what it
 * refused, until `closed` aborts.
 */
export function followOtherTabs(store: Store, catchUp: () => void, closed?: AbortSignal): void {
  const retry = (): void => {
    if (!store.failing) return;
    store.retry();
    if (!store.failing) catchUp();
  };
  const timer = setInterval(retry, RETRY_MS);
  closed?.addEventListener("abort", () => {
    clearInterval(timer);
    store.retry();
  });
  addEventListener("pagehide", retry, { signal: closed });
  addEventListener("storage", ({ key }) => {
    if (key) store.overtaken(key);
    catchUp();
  }, { signal: closed });
  // A tab that was frozen, or left by a link, has heard of nothing.
  for (const type of ["pageshow", "focus", "visibilitychange"]) {
    addEventListener(type, catchUp, { signal: closed });
  }
}
