// Deep boards and Substations, as CPU time of whole processes against the yardstick.
import { bestOf, gridpress, printTable, YARDSTICK } from "./measure.ts";

const RUNS = 3;
const DEEP = "--difficulty hard --depth 0.6";
const WORK = {
  "100 of 9x9 hard LightEmAll, depth 0.6": `--size 9 --count 100 ${DEEP}`,
  "100 of 9x9 hard Substations, depth 0.6": `--kind substations --size 9 --count 100 ${DEEP}`,
  "100 of 9x9 medium Substations": "--kind substations --size 9 --count 100 --difficulty medium",
  "10 of 16x16 hard LightEmAll, depth 0.6": `--size 16 --count 10 ${DEEP}`,
  "10 of 16x16 hard Substations, depth 0.6": `--kind substations --size 16 --count 10 ${DEEP}`,
};

const [yardstick, ...runs] = await bestOf(
  RUNS,
  YARDSTICK,
  ...Object.values(WORK).map((flags) =>
    gridpress("generate", ...flags.split(" "), "--seed", 1, "--jobs", 1)
  ),
);

printTable(
  ["Work", "CPU", "Yardsticks", "Peak memory"],
  [yardstick, ...runs].map(({ cpuSeconds, peakMegabytes }, index) => [
    ["The yardstick: 20,000 of 16x16", ...Object.keys(WORK)][index],
    `${cpuSeconds.toFixed(2)} s`,
    (cpuSeconds / yardstick.cpuSeconds).toFixed(2),
    `${peakMegabytes.toFixed(0)} MB`,
  ]),
);
