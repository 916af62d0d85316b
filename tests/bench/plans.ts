// Building the book starter, and larger plans, with every core.

import { bestOf, gridpress, measure, type Measurement, printTable, YARDSTICK } from "./measure.ts";

const folder = await Deno.makeTempDir();
const starter = async (name: string) => (await measure(gridpress("init", name))).stdout;

function building(plan: string): string[] {
  Deno.writeTextFileSync(`${folder}/plan.toml`, plan);
  return gridpress("build", `${folder}/plan.toml`);
}

const build = (plan: string): Promise<Measurement> => measure(building(plan));

function row(work: string, run: Measurement, base: Measurement, what: string): string[] {
  return [
    work,
    `${run.cpuSeconds.toFixed(1)} s`,
    `${run.wallSeconds.toFixed(1)} s`,
    `${run.peakMegabytes.toFixed(0)} MB`,
    `${(run.cpuSeconds / base.cpuSeconds).toFixed(1)} times ${what}`,
  ];
}

const DATASET = `seed = "bench"
[[section]]
count = 100000
size = 7
[dataset]
splits = { train = 0.9, test = 0.1 }`;

try {
  const plan = await starter("book");
  const [yardstick, book] = await bestOf(5, YARDSTICK, building(plan));
  const tenfold = await build(plan.replace(/^count = \d+/gm, (line) => `${line}0`));
  const generated = await measure(
    gridpress(..."generate --size 7 --count 100000 --seed 1 -o".split(" "), `${folder}/set.json`),
  );
  printTable(["Build", "CPU", "Wall", "Peak memory", "Its CPU is"], [
    row("The book starter", book, yardstick, "the yardstick"),
    row("The same with ten times the puzzles", tenfold, book, "the starter"),
    row("A test set of 100,000 7x7", await build(DATASET), generated, "`generate` alone"),
  ]);
  console.log(`The yardstick took ${yardstick.cpuSeconds.toFixed(2)} s.\n`);
} finally {
  await Deno.remove(folder, { recursive: true });
}
