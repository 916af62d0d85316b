// A book of 1,000 puzzles against one of 100: time must grow no faster than the book does.

import { gridpress, measure, printTable } from "./measure.ts";

const RUNS = 3;

async function printBook(count: number, folder: string) {
  const set = `${folder}/set.json`;
  const book = `${folder}/book.pdf`;
  await measure(gridpress("generate", "--size", 16, "--count", count, "--seed", "book", "-o", set));
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(await measure(gridpress("render-pdf", set, "--book", "--paper", "6x9", "-o", book)));
  }
  return {
    seconds: Math.min(...runs.map(({ cpuSeconds }) => cpuSeconds)),
    memory: Math.max(...runs.map(({ peakMegabytes }) => peakMegabytes)),
    size: (await Deno.stat(book)).size / 1e6,
  };
}

const folder = await Deno.makeTempDir();
try {
  const small = await printBook(100, folder);
  const large = await printBook(1000, folder);
  const both = (figure: keyof typeof small, digits: number, unit: string) =>
    [small, large].map((book) => `${book[figure].toFixed(digits)} ${unit}`);
  printTable(["6x9 book of 16x16, with answers", "100 puzzles", "1,000 puzzles"], [
    [`CPU time, best of ${RUNS}`, ...both("seconds", 2, "s")],
    ["Time against 100 puzzles", "1.0", (large.seconds / small.seconds).toFixed(1)],
    ["Peak memory", ...both("memory", 0, "MB")],
    ["File size", ...both("size", 2, "MB")],
  ]);
} finally {
  await Deno.remove(folder, { recursive: true });
}
