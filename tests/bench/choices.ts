// Making Ricochets with decoys and with assists, as CPU time on one core.
import { bestOf, gridpress, printTable, YARDSTICK } from "./measure.ts";

const RUNS = 2;
const WORK = {
  "100 unique hard 8x8, 18 decoys": "--difficulty hard --unique --decoys 18 --count 100",
  "20 unique hard 12x12, 40 decoys": "--difficulty hard --unique --decoys 40 --count 20 --size 12",
  "20 hard four-robot 16x16, 3 assists": "--difficulty hard --robots 4 --assists 3 --count 20",
};

const making = (flags: string) =>
  gridpress(...`generate --kind ricochet --seed 1 --jobs 1 ${flags}`.split(" "));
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
