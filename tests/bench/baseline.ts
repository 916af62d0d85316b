// This checkout beside another, to see what a change has cost. BASELINE_COMMAND runs the other's
// command line, as `deno run -A ../before/main.ts`. The two take turns on the same files.

import { gridpress, measure, median, peerCommand, printTable } from "./measure.ts";

const RUNS = 9;
/** Start-up is short, so noise weighs more. */
const START_RUNS = 21;
const ROBOTS = "--kind ricochet --robots 4 --seed 1";
const INPUTS = [
  "generate --size 16 --count 20000 --seed 1 -o wires.json",
  "generate --size 16 --count 300 --seed 1 -o book.json",
  `generate ${ROBOTS} --moves 2-12 --count 3000 -o typical.json`,
  `generate ${ROBOTS} --moves 14-16 --count 10 -o hard.json`,
];
const START = "generate --size 16 --seed 42";
const WORK = [
  START,
  "generate --size 16 --count 20000 --seed 1 --jobs 1",
  "generate --size 16 --count 2000 --difficulty hard --seed 1 --jobs 1",
  "generate --size 9 --count 100 --difficulty hard --depth 0.6 --seed 1 --jobs 1",
  "generate --size 100 --count 100 --seed 1 --jobs 1",
  "generate --size 1000 --seed 1",
  "generate --kind substations --size 9 --count 100 --difficulty medium --seed 1 --jobs 1",
  "check wires.json --unique --jobs 1",
  "check wires.json --distinct --symmetry --jobs 1",
  "solve wires.json --jobs 1",
  "solve book.json --explain --jobs 1",
  "convert wires.json --to jsonl --jobs 1",
  `generate ${ROBOTS} --moves 8-12 --count 100 --jobs 1`,
  "solve typical.json --jobs 1",
  "solve hard.json --jobs 1",
  "render-pdf book.json --book --paper 6x9 --jobs 1",
];

const cpuOf = async (command: string[]) =>
  (await measure(command, { keepOutput: false })).cpuSeconds;

const baseline = peerCommand("BASELINE_COMMAND") ?? Deno.exit();
const folder = await Deno.makeTempDir();
const words = (line: string) => ["-C", folder, ...line.split(" ")];
try {
  for (const line of INPUTS) await measure(gridpress(...words(line)));
  const rows = [];
  for (const line of WORK) {
    const commands = [[...baseline, ...words(line)], gridpress(...words(line))];
    const pairs = [];
    while (pairs.length < (line === START ? START_RUNS : RUNS)) {
      pairs.push([await cpuOf(commands[0]), await cpuOf(commands[1])]);
    }
    const figures = [
      ...[0, 1].map((side) => `${median(pairs.map((pair) => pair[side])).toFixed(2)} s`),
      // The machine's speed drifts, so each run is compared with the one beside it.
      median(pairs.map(([before, now]) => now / before)).toFixed(2),
    ];
    rows.push([`\`${line}\``, ...figures]);
  }
  printTable(["Median CPU time", "Baseline", "This checkout", "Ratio"], rows);
} finally {
  await Deno.remove(folder, { recursive: true });
}
