// What it costs to mark many long replies to each puzzle.

import { convert, generateSet } from "../../mod.ts";
import { bestOf, gridpress, measure, printTable, YARDSTICK } from "./measure.ts";

const EACH_KIND = 250;
const SAMPLES = 100;

const puzzles = [
  ...generateSet({ size: 7, count: EACH_KIND, seed: 1 }),
  ...generateSet({ size: 16, count: EACH_KIND, seed: 1 }),
  ...generateSet({ kind: "substations", size: 7, count: EACH_KIND, seed: 1 }),
  ...generateSet({ kind: "ricochet", size: 16, robots: 4, count: EACH_KIND, seed: 1 }),
];
const keys = convert(puzzles, "prompt").text.trim().split("\n").map((line) => JSON.parse(line));

const WORKING = "Let me think: the tile at (1,2) points right, so red goes up first.\n".repeat(100);

/** Two in five are right, one is another puzzle's answer, and two are cut off before any. */
function reply(at: number, sample: number): string {
  const { answer } = keys[at];
  return [
    `<think>${WORKING}</think>\n<answer>${answer}</answer>`,
    `${WORKING}Final answer:\n${answer}`,
    `${WORKING}<answer>${keys[at ^ 1].answer}</answer>`,
    `<think>${WORKING}`,
    WORKING,
  ][sample % 5];
}

const folder = await Deno.makeTempDir();
try {
  await Deno.writeTextFile(`${folder}/puzzles.jsonl`, convert(puzzles, "jsonl").text);
  // A round at a time, so that no puzzle's replies stand together.
  for (let sample = 0; sample < SAMPLES; sample++) {
    const lines = keys.map(({ id }, at) =>
      `${JSON.stringify({ id, answer: reply(at, sample) })}\n`
    );
    await Deno.writeTextFile(`${folder}/replies.jsonl`, lines.join(""), { append: true });
  }
  const flags = "puzzles.jsonl --answers replies.jsonl --samples --optimal --reporter json";
  const marking = gridpress("-C", folder, "check", ...flags.split(" "));
  const [yardstick] = await bestOf(2, YARDSTICK);
  // Some replies fail, as they should.
  const run = await measure(["sh", "-c", '"$@"; [ $? = 1 ]', "sh", ...marking]);
  const { total, passAt } = JSON.parse(run.stdout).summary;
  printTable(["Replies of 7 kB", "pass@1", "CPU time", "Yardsticks", "Peak memory"], [[
    `${total} to ${puzzles.length} puzzles`,
    passAt[1].toFixed(2),
    `${run.cpuSeconds.toFixed(1)} s`,
    (run.cpuSeconds / yardstick.cpuSeconds).toFixed(1),
    `${run.peakMegabytes.toFixed(0)} MB`,
  ]]);
} finally {
  await Deno.remove(folder, { recursive: true });
}
