/// <reference lib="dom" />
import type { Page } from "playwright-core";

export const CLICKS = 40;

/** Runs in the page: the time from the next release of a button to the first frame with no work left. */
function timeNextClick(): Promise<number> {
  return new Promise((resolve) => {
    addEventListener("pointerup", ({ timeStamp }) => {
      requestAnimationFrame(function finish(): void {
        if (document.querySelector("[aria-busy]")) return void requestAnimationFrame(finish);
        // A message is read only once the frame has been painted and handed on.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    }, { once: true });
  });
}

/** Milliseconds until all that a click brings is on the screen, in a page that has come to rest. */
export async function timeClick(page: Page, { x, y }: { x: number; y: number }): Promise<number> {
  await page.waitForTimeout(100);
  const timer = await page.evaluateHandle(`({ time: (${timeNextClick})() })`);
  await page.mouse.click(x, y);
  return await timer.evaluate((held) => (held as { time: Promise<number> }).time);
}

export function quantile(times: readonly number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
}

export function medianAndTail(times: readonly number[]): string {
  return [0.5, 0.95].map((share) => quantile(times, share).toFixed(1)).join(" / ");
}
