import assert from "node:assert/strict";
import { ROBOTS, UNSOLVABLE, WIRES } from "../samples.ts";
import { DENO_RUN, jsonLines, MAIN, PROJECT, runProgram, workspace } from "./harness.ts";

const GRADED = { ...ROBOTS, analysis: { status: "solved", difficulty: "easy" } };

/** Each with its score. */
const REPLIES = {
  r: [["U R", 1], ["U D U R", 0.5], ["No idea.", 0], ["<answer>U R</answer>", 1], [[], 0]],
  u: [["28\n36\nstation: 1,1", 0.75], ["", 0], ["88\n36\nstation: 1,1", 1], [null, 0]],
};

/** The share of all the ways to choose `k` scores in which one passes. */
function shareWithPass(scores, k) {
  const choices = Array.from(
    { length: 2 ** scores.length },
    (_, bits) => scores.filter((_, at) => bits >> at & 1),
  ).filter(({ length }) => length === k);
  return choices.filter((chosen) => chosen.includes(1)).length / choices.length;
}

const lines = Object.entries(REPLIES)
  .flatMap(([id, replies]) => replies.map(([answer], at) => ({ id, answer, at })))
  .sort((a, b) => a.at - b.at);

const FILES = { "p.json": [GRADED, WIRES], a: jsonLines(lines) };

Deno.test("each sample gets a result, and pass@k is the share of choices that pass", async () => {
  using here = workspace(FILES);
  const { out } = await here.run("check p.json --answers a --samples --optimal --reporter json");
  const { results, summary } = JSON.parse(out);
  const scores = Object.values(REPLIES).map((replies) => replies.map(([, score]) => score));
  assert.deepEqual(results.map(({ score }) => score), scores.flat());
  const { kind, difficulty, sample, outcome } = results[4];
  assert.deepEqual([kind, difficulty, sample, outcome], ["ricochet", "easy", 5, "error"]);
  assert.deepEqual(Object.keys(summary.passAt), ["1", "2", "4"]);
  for (const [k, chance] of Object.entries(summary.passAt)) {
    const mean = (shareWithPass(scores[0], +k) + shareWithPass(scores[1], +k)) / 2;
    assert.ok(Math.abs(chance - mean) < 1e-12, `pass@${k} is ${chance}, not ${mean}`);
  }
  assert.deepEqual(summary.groups, [
    { kind: "lightemall", difficulty: null, total: 4, passed: 1, score: 0.4375 },
    { kind: "ricochet", difficulty: "easy", total: 5, passed: 2, score: 0.5 },
  ]);
});

Deno.test("the text report breaks a mixed set down, and the table has each puzzle's mean", async () => {
  using here = workspace(FILES);
  const report = async (flags) =>
    (await here.run(`check p.json --answers a --samples --optimal ${flags}`)).out;
  const text = await report("");
  assert.match(text, /^FAIL p.json:1: puzzle "r", sample 2: wins in 4/m);
  assert.match(text, /^GROUP ricochet easy: 2 of 5 passed, mean score 0.5\npass@1: 0.325$/m);
  assert.match(await report("--reporter csv"), /^a,0.65,2,0.9375,0.5,0.4375,/m);
});

Deno.test("a puzzle is searched once, however many replies it has", async () => {
  const replies = ["U R", "U D U R", "U D U D U R", "U R"];
  using here = workspace({
    "p.json": [ROBOTS, { ...UNSOLVABLE, id: "n" }],
    a: jsonLines(
      replies.flatMap((answer) => [{ id: "r", answer }, { id: "n", answer: "no solution" }]),
    ),
  });
  const { out, err } = await runProgram(Deno.execPath(), [
    ...DENO_RUN.slice(0, -1),
    `--preload=${PROJECT}tests/cli/count_searches.ts`,
    MAIN,
    ..."check p.json --answers a --samples --optimal --unique --jobs 1".split(" "),
  ], { cwd: here.dir });
  assert.match(out, /^6 passed, 2 failed$/m);
  assert.equal(err, "searches: checkOptimal checkUnique solve\n");
});
