// This checkout beside release 1, whose command line RELEASE1_COMMAND runs, on work that both can do.

import { bestOf, gridpress, measure, peerCommand, printTable } from "./measure.ts";

const RUNS = 3;
const ROBOTS = "--kind ricochet --robots 4 --moves 8-12 --count 100 --seed 1";
const INPUTS = [
  "generate --size 16 --count 20000 --seed 1 -o wires.json",
  "generate --size 16 --count 300 --seed 1 -o book.json",
  `generate ${ROBOTS} -o robots.json`,
];
const WORK = [
  "generate --size 16 --count 20000 --seed 1 --jobs 1",
  "generate --size 16 --count 2000 --difficulty hard --seed 1 --jobs 1",
  "generate --size 100 --count 100 --seed 1 --jobs 1",
  "generate --size 1000 --seed 1",
  "check wires.json --unique --jobs 1",
  "solve wires.json --jobs 1",
  "convert wires.json --to jsonl --jobs 1",
  `generate ${ROBOTS} --jobs 1`,
  "solve robots.json --jobs 1",
  "render-pdf book.json --book --paper 6x9",
];

const release1 = peerCommand("RELEASE1_COMMAND") ?? Deno.exit();
const folder = await Deno.makeTempDir();
const words = (line: string) => ["-C", folder, ...line.split(" ")];
try {
  for (const line of INPUTS) await measure(gridpress(...words(line)));
  const rows = [];
  for (const line of WORK) {
    const commands = [[...release1, ...words(line)], gridpress(...words(line))];
    const [before, now] = (await bestOf(RUNS, ...commands)).map(({ cpuSeconds }) => cpuSeconds);
    rows.push([
      `\`${line}\``,
      `${before.toFixed(2)} s`,
      `${now.toFixed(2)} s`,
      (now / before).toFixed(2),
    ]);
  }
  printTable([`CPU, best of ${RUNS}`, "Release 1", "Now", "Ratio"], rows);
} finally {
  await Deno.remove(folder, { recursive: true });
}
