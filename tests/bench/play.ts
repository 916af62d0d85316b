// How long the play page takes to redraw a 50x50 board after a click, in Chromium.
/// <reference lib="dom" />
import type { BrowserContextOptions } from "playwright-core";
import type { LightEmAllPuzzle } from "../../src/lightemall/puzzle.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { DESKTOP, inChromium, PHONE, type Tab } from "../system/play_browser.ts";
import { printTable } from "./measure.ts";

const CLICKS = 40;
const TWO_FRAMES_MS = 33;

/** Runs in the page: the time from the next release of a button to the end of the frame after it. */
function timeNextClick(): Promise<number> {
  return new Promise((resolve) => {
    addEventListener("pointerup", ({ timeStamp }) => {
      requestAnimationFrame(() => {
        // A message is read only once the frame has been painted and handed on.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    }, { once: true });
  });
}

/** Turns the station's own tile, which lights or darkens the most tiles at once. */
async function timeClicks(tab: Tab, puzzle: LightEmAllPuzzle): Promise<number[]> {
  await tab.play([puzzle]);
  await tab.keys("-", "-", "-", "-", "-", "-");
  const times: number[] = [];
  for (let click = 0; click < CLICKS; click++) {
    await tab.page.waitForTimeout(170);
    const timer = await tab.page.evaluateHandle(`({ time: (${timeNextClick})() })`);
    await tab.click(puzzle, puzzle.station);
    times.push(await timer.evaluate((held) => (held as { time: Promise<number> }).time));
  }
  return times.sort((a, b) => a - b);
}

const dealt = generate({ size: 50, walls: 0.3, seed: 1 });
const wired = { ...dealt, ...dealt.solution };
const cases: [string, BrowserContextOptions, LightEmAllPuzzle][] = [
  ["as dealt, 1280x800", DESKTOP, dealt],
  ["fully wired, 1280x800", DESKTOP, wired],
  ["fully wired, 1280x800 at 2x", { ...DESKTOP, deviceScaleFactor: 2 }, wired],
  ["fully wired, 375x760 at 2x", PHONE, wired],
];

const rows: string[][] = [];
for (const [name, device, puzzle] of cases) {
  await inChromium(device, async (tab) => {
    const times = await timeClicks(tab, puzzle);
    const figures = [0.5, 0.95].map((share) => times[Math.floor(share * CLICKS)].toFixed(1));
    rows.push([name, ...figures, `${TWO_FRAMES_MS} or less`]);
  });
}
printTable(["Click to frame, all of 50x50 in view", "Median ms", "95% ms", "Target"], rows);
