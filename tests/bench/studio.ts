// How long an edit to a 16x16 wire board waits for its verdict, beside a click in play on that board.
import { inStudio } from "../system/studio_browser.ts";
import { CLICKS, medianAndTail, quantile, timeClick } from "./clicks.ts";
import { printTable } from "./measure.ts";

const BOARDS = [
  { kind: "lightemall", difficulty: "hard" },
  { kind: "lightemall", difficulty: "hard", grid: "hex" },
  { kind: "substations", difficulty: "hard" },
];

const rows: string[][] = [];
for (const options of BOARDS) {
  await inStudio(async (studio) => {
    await studio.start({ ...options, size: 16, seed: 1 }, "generate");
    // Each place is clicked twice. A wall leaves a board that must be solved, and so does its removal.
    const places = Array.from({ length: CLICKS }, (_, i) => [(i >> 1) % 16, (i >> 1) % 7 + 3.4]);
    const timeAll = async (): Promise<number[]> => {
      const times = [];
      for (const point of await studio.pointsOf(places)) {
        times.push(await timeClick(studio.page, point));
      }
      return times;
    };
    await studio.choose("Wall");
    const edits = await timeAll();
    await studio.click("#play");
    const clicks = await timeAll();
    const ratio = quantile(edits, 0.5) / quantile(clicks, 0.5);
    const name = Object.values(options).join(", ");
    rows.push([name, medianAndTail(edits), medianAndTail(clicks), ratio.toFixed(1)]);
  });
}
console.log(`Milliseconds from a click to its frame: median / 95th percentile of ${CLICKS}.\n`);
printTable(["16x16", "An edit, to its verdict", "A click in play", "Ratio of medians"], rows);
