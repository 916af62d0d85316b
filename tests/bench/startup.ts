// The time to make one puzzle, from the start of the process, beside that of an empty program.

import { fileURLToPath } from "node:url";
import { median, printTable } from "./measure.ts";

const RUNS = 41;
const main = fileURLToPath(new URL("../../main.ts", import.meta.url));
const empty = await Deno.makeTempFile({ suffix: ".ts" });

function milliseconds(args: string[]): number {
  const started = performance.now();
  const { success } = new Deno.Command(Deno.execPath(), { args: ["run", ...args] }).outputSync();
  if (!success) throw new Error(`deno run ${args.join(" ")} failed`);
  return performance.now() - started;
}

// The two take turns, so that a busy moment slows both.
const pairs = Array.from({ length: RUNS }, () => [
  milliseconds([empty]),
  milliseconds([main, ..."generate --size 16 --seed 42".split(" ")]),
]);
await Deno.remove(empty);
const [base, ours] = [0, 1].map((i) => median(pairs.map((pair) => pair[i])));
printTable(["Median wall time", "Empty file", "gridpress", "Ratio"], [[
  "generate --size 16 --seed 42",
  `${base.toFixed(0)} ms`,
  `${ours.toFixed(0)} ms`,
  (ours / base).toFixed(1),
]]);
