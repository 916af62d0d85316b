// Boards of hexagons, as CPU time of whole processes against the yardstick. HEXAPIPES_DAILIES names
// the folder of hexapipes' daily puzzles, which is static/_instances/daily in its repository.
import { readdirSync } from "node:fs";
import { bestOf, gridpress, printTable, YARDSTICK } from "./measure.ts";

const RUNS = 3;

function generate(flags: string): string[] {
  return gridpress("generate", "--grid", "hex", ...flags.split(" "), "--seed", 1, "--jobs", 1);
}

function hexagonalFilesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .map((name) => `${folder}/${name}`)
    .filter((path) =>
      (JSON.parse(Deno.readTextFileSync(path)).grid ?? "hexagonal") === "hexagonal"
    );
}

const work: Record<string, string[]> = {
  "The yardstick: 20,000 of 16x16 squares": YARDSTICK,
  "20,000 of 16x16": generate("--size 16 --count 20000"),
  "100 of 9x9 hard, depth 0.6": generate("--size 9 --count 100 --difficulty hard --depth 0.6"),
  "100 of 9x9 medium Substations": generate(
    "--kind substations --size 9 --count 100 --difficulty medium",
  ),
  "One 1000x1000": generate("--size 1000"),
};

const folder = Deno.env.get("HEXAPIPES_DAILIES");
if (folder) {
  const files = hexagonalFilesIn(folder);
  work[`Solving and grading ${files.length} of hexapipes' dailies`] = gridpress(
    "solve",
    ...files,
    "--jobs",
    1,
  );
} else console.error("HEXAPIPES_DAILIES is not set, so its puzzles are left out.");

const runs = await bestOf(RUNS, ...Object.values(work));

printTable(
  ["Work", "CPU", "Yardsticks", "Peak memory"],
  runs.map(({ cpuSeconds, peakMegabytes }, index) => [
    Object.keys(work)[index],
    `${cpuSeconds.toFixed(2)} s`,
    (cpuSeconds / runs[0].cpuSeconds).toFixed(2),
    `${peakMegabytes.toFixed(0)} MB`,
  ]),
);
