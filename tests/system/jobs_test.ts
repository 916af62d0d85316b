import assert from "node:assert/strict";
import { generateSet } from "../../mod.ts";
import { ROBOTS, UNSOLVABLE } from "../samples.ts";
import { DENO_RUN, jsonLines, PROJECT, runProgram, workspace } from "../cli/harness.ts";

const SET = [...generateSet({ size: 5, seed: "s", count: 300 })];

/** A run's outcome, and how many workers did some of the work. */
async function runCounted(here, line) {
  const [run, ...rest] = DENO_RUN;
  const args = [run, "--preload", `${PROJECT}tests/cli/count_slices.ts`, ...rest];
  const { code, out, err } = await runProgram(Deno.execPath(), [...args, ...line.split(" ")], {
    cwd: here.dir,
  });
  const [told, slices] = err.split("slices: ");
  return { outcome: { code, out, told }, workers: JSON.parse(slices).filter(Boolean).length };
}

for (
  const [line, code] of [
    ["generate --size 5 --seed s --count 300", 0],
    ["generate --recipe set.jsonl", 2],
    ["scramble set.jsonl --seed 1", 2],
    ["solve set.jsonl", 2],
    ["check set.jsonl --distinct --answers answers.jsonl", 2],
    ["convert set.jsonl --to text", 2],
  ]
) {
  Deno.test(`"${line}" gives the same on two workers as on none`, async () => {
    using here = workspace({
      "set.jsonl": `${jsonLines(SET)}{"broken\n${jsonLines([UNSOLVABLE, ROBOTS])}`,
      "answers.jsonl": jsonLines(SET.toReversed()),
    });
    const alone = await runCounted(here, `${line} --jobs 1`);
    const shared = await runCounted(here, `${line} --jobs 2`);
    assert.deepEqual([alone.workers, shared.workers], [0, 2]);
    assert.equal(alone.outcome.code, code);
    assert.ok(alone.outcome.out.includes(SET.at(-1).id));
    assert.deepEqual(shared.outcome, alone.outcome);
  });
}

for (const command of ["render-svg", "render-pdf", "play"]) {
  Deno.test(`${command} takes a folder, and gives the same on two workers as on none`, async () => {
    using here = workspace({ "set/a.jsonl": jsonLines(SET.slice(0, 3)), "set/b.json": ROBOTS });
    const line = `${command} set${command === "play" ? "" : " --per-page 4"}`;
    const alone = await runCounted(here, `${line} --jobs 1`);
    const shared = await runCounted(here, `${line} --jobs 2`);
    assert.deepEqual([alone.outcome.code, alone.workers, shared.workers], [0, 0, 2]);
    assert.deepEqual(shared.outcome, alone.outcome);
  });
}

Deno.test("shards add up to the whole", async () => {
  using here = workspace();
  const make = async (flags) =>
    (await here.run(`generate --size 5 --seed s --format jsonl ${flags}`)).out;
  const whole = await make("--count 2500 --jobs 1");
  assert.equal(whole.split("\n").length, 2501);
  assert.equal(
    await make("--count 1100 --jobs 3") + await make("--start 1100 --count 1400"),
    whole,
  );
});
