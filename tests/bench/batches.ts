// How batches scale: speed with a second core, and memory with ten times the puzzles.

import { gridpress, measure, type Measurement, printTable } from "./measure.ts";

const folder = await Deno.makeTempDir();

function run(line: string): Promise<Measurement> {
  return measure(gridpress("-C", folder, ...line.split(" ")), { keepOutput: false });
}

async function speedWithTwoCores(): Promise<void> {
  const make = "generate --size 16 --count 200000 --seed 1";
  const makeRobots = "generate --kind ricochet --robots 4 --moves 8-12 --count 2000 --seed 1";
  await run(`${make} -o wires.json`);
  await run(`${makeRobots} -o robots.json`);
  const rows: string[][] = [];
  for (
    const line of [
      make,
      "solve wires.json",
      "check wires.json --unique",
      makeRobots,
      "solve robots.json",
    ]
  ) {
    const [one, two] = [await run(`${line} --jobs 1`), await run(`${line} --jobs 2`)];
    const seconds = [one, two].map(({ wallSeconds }) => `${wallSeconds.toFixed(1)} s`);
    rows.push([`\`${line}\``, ...seconds, (one.wallSeconds / two.wallSeconds).toFixed(2)]);
  }
  printTable(["Wall time", "`--jobs 1`", "`--jobs 2`", "Speed-up"], rows);
}

async function memoryWithMorePuzzles(): Promise<void> {
  const lines = [
    "generate --size 7 --seed 1 --count N -o N.json",
    "scramble N.json --seed 2",
    "solve N.json",
    "check N.json",
    "convert N.json --to jsonl",
  ];
  const rows: string[][] = [];
  for (const line of lines) {
    const peak = async (count: string): Promise<number> =>
      (await run(line.replaceAll("N", count))).peakMegabytes;
    const [few, many] = [await peak("100000"), await peak("1000000")];
    rows.push([
      `\`${line}\``,
      `${few.toFixed(0)} MB`,
      `${many.toFixed(0)} MB`,
      (many / few).toFixed(2),
    ]);
  }
  printTable(["Peak memory", "N = 100,000", "N = 1,000,000", "Ratio"], rows);
}

try {
  await speedWithTwoCores();
  await memoryWithMorePuzzles();
} finally {
  await Deno.remove(folder, { recursive: true });
}
