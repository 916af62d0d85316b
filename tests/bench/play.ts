// How long the play page takes to redraw a 50x50 board after a click, in Chromium.
/// <reference lib="dom" />
import type { BrowserContextOptions } from "playwright-core";
import type { LightEmAllPuzzle } from "../../src/kinds/lightemall/model.ts";
import { generate } from "../../src/puzzles/generate.ts";
import { DESKTOP, inChromium, PHONE, type Tab } from "../system/play_browser.ts";
import { CLICKS, medianAndTail, timeClick } from "./clicks.ts";
import { printTable } from "./measure.ts";

/** Turns the station's own tile, which lights or darkens the most tiles at once. */
async function timeClicks(
  tab: Tab,
  puzzle: LightEmAllPuzzle,
): Promise<Record<"wall" | "cpu", number[]>> {
  await tab.play([puzzle]);
  await tab.keys("-", "-", "-", "-", "-", "-");
  const { x, y } = await tab.pointOf(puzzle, puzzle.station);
  const session = await tab.page.context().newCDPSession(tab.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const cpuSoFar = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime")!.value;
  };
  const wall: number[] = [];
  const cpu: number[] = [];
  for (let click = 0; click < CLICKS; click++) {
    const before = await cpuSoFar();
    wall.push(await timeClick(tab.page, { x, y }));
    cpu.push(await cpuSoFar() - before);
  }
  return { wall, cpu };
}

const dealt = generate({ size: 50, walls: 0.3, seed: 1 });
// A won board takes no click, so the station stands where it cannot win.
const wired = { ...dealt, tiles: dealt.solution!.tiles, station: { row: 10, col: 10 } };
const cases: [string, BrowserContextOptions, LightEmAllPuzzle][] = [
  ["as dealt, 1280x800", DESKTOP, dealt],
  ["fully wired, 1280x800", DESKTOP, wired],
  ["fully wired, 1280x800 at 2x", { ...DESKTOP, deviceScaleFactor: 2 }, wired],
  ["fully wired, 375x760 at 2x", PHONE, wired],
];

const rows: string[][] = [];
for (const [name, device, puzzle] of cases) {
  // Without the animation a click makes one frame, so the CPU time is that frame's alone.
  await inChromium({ ...device, reducedMotion: "reduce" }, async (tab) => {
    const { wall, cpu } = await timeClicks(tab, puzzle);
    rows.push([name, medianAndTail(wall), medianAndTail(cpu)]);
  });
}
console.log(`Milliseconds from a click to its frame: median / 95th percentile of ${CLICKS}.\n`);
printTable(["All of 50x50 in view", "Wall clock", "Page's CPU"], rows);
