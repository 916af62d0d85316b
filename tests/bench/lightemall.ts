// Wire puzzles beside Net, as CPU time of whole processes. NET_COMMAND names Net's program.
import { gridpress, measure, type Measurement, peerCommand, printTable } from "./measure.ts";

const RUNS = 3;
const SMALL_COUNT = 20_000;
const LARGE_COUNT = 100;

/** The cheapest of a few runs: other work on the machine only ever adds time. */
async function best(command: string[], runs = RUNS): Promise<Measurement> {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measure(command, { keepOutput: false }));
  return results.reduce((a, b) => a.cpuSeconds <= b.cpuSeconds ? a : b);
}

function generate(size: number, count: number, ...more: string[]): string[] {
  const set = ["--size", size, "--count", count, "--seed", 1];
  return gridpress("generate", ...set, "--jobs", 1, "--format", "jsonl", ...more);
}

const net = peerCommand("NET_COMMAND");
const netRun = (size: number, count: number) =>
  net && best([...net, "--generate", String(count), `${size}x${size}#1`], 1);

const small = await best(generate(16, SMALL_COUNT));
const hard = await best(generate(16, SMALL_COUNT, "--difficulty", "hard"), 1);
const file = await Deno.makeTempFile({ suffix: ".jsonl" });
const checked = await measure(generate(16, SMALL_COUNT, "-o", file))
  .then(() => best(gridpress("check", "--unique", "--jobs", 1, file)))
  .finally(() => Deno.remove(file));
const large = await best(generate(100, LARGE_COUNT));
const huge = await best(generate(1000, 1));
const [netSmall, netLarge] = [await netRun(16, SMALL_COUNT), await netRun(100, LARGE_COUNT)];

const seconds = (run?: Measurement) => run ? `${run.cpuSeconds.toFixed(2)} s` : "";
const times = (run: Measurement | undefined, base: Measurement, what: string) =>
  run ? `${(run.cpuSeconds / base.cpuSeconds).toFixed(2)} times ${what}` : "Net not run";

printTable(["Work", "CPU", "Net", "Result"], [
  ["20,000 of 16x16", seconds(small), seconds(netSmall), times(netSmall, small, "as fast")],
  ["100 of 100x100", seconds(large), seconds(netLarge), times(netLarge, large, "as fast")],
  // Both runs make a million tiles, so their ratio is that of the time a tile.
  ["One 1000x1000", seconds(huge), "", times(huge, large, "the time a tile")],
  ["Its peak memory", "", "", `${huge.peakMegabytes.toFixed(0)} MB`],
  ["20,000 hard 16x16", seconds(hard), "", times(hard, small, "the default")],
  ["check --unique on the 20,000", seconds(checked), "", times(checked, small, "making them")],
]);
