// Ricochets with decoys and assists against the yardstick, and typical ones against release 2.
//
// RELEASE2_COMMAND runs the command line of release 2, as `deno run -A ../release2/main.ts`.
import { bestOf, gridpress, measure, peerCommand, printTable, YARDSTICK } from "./measure.ts";

const RUNS = 2;
const WORK = {
  "100 unique hard 8x8, 18 decoys": "--difficulty hard --unique --decoys 18 --count 100",
  "20 unique hard 12x12, 40 decoys": "--difficulty hard --unique --decoys 40 --count 20 --size 12",
  "20 hard four-robot 16x16, 3 assists": "--difficulty hard --robots 4 --assists 3 --count 20",
};

const making = (flags: string, ...more: string[]) =>
  gridpress(...`generate --kind ricochet --seed 1 --jobs 1 ${flags}`.split(" "), ...more);
const seconds = ({ cpuSeconds }: { cpuSeconds: number }) => `${cpuSeconds.toFixed(2)} s`;

const made = await bestOf(RUNS, YARDSTICK, ...Object.values(WORK).map((flags) => making(flags)));
printTable(
  ["Work", "CPU", "Yardsticks"],
  ["The yardstick: 20,000 of 16x16", ...Object.keys(WORK)].map((work, index) => [
    work,
    seconds(made[index]),
    (made[index].cpuSeconds / made[0].cpuSeconds).toFixed(2),
  ]),
);

const release2 = peerCommand("RELEASE2_COMMAND");
const folder = await Deno.makeTempDir();
try {
  const path = `${folder}/typical.jsonl`;
  await measure(making("--robots 4 --moves 2-12 --count 3000 --no-solution -o", path));
  const args = ["solve", path, "--jobs", "1"];
  const commands = [gridpress(...args), ...release2 ? [[...release2, ...args]] : []];
  const [ours, theirs] = await bestOf(RUNS, ...commands);
  printTable(["Cold command", "CPU", "Release 2", "As fast"], [[
    "Solve 3,000 four-robot 16x16, of 2 to 12 moves",
    seconds(ours),
    theirs ? seconds(theirs) : "",
    theirs ? `${(theirs.cpuSeconds / ours.cpuSeconds).toFixed(2)} times` : "",
  ]]);
} finally {
  await Deno.remove(folder, { recursive: true });
}
