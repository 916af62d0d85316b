import assert from "node:assert/strict";
import manifest from "../../deno.json" with { type: "json" };
import { generate } from "../../mod.ts";
import { WIRES } from "../samples.ts";
import { MAIN, PROJECT, runProgram, workspace } from "../cli/harness.ts";

const COMMANDS = "generate scramble solve solve-ricochet check convert render-svg render-pdf play";

Deno.test("every command is a task, with help that has examples", async () => {
  for (const command of COMMANDS.split(" ")) {
    const args = ["task", "-q", command, "--help"];
    const { code, out } = await runProgram(Deno.execPath(), args, {
      cwd: PROJECT,
      env: { NO_COLOR: "" },
    });
    assert.equal(code, 0);
    assert.match(out, new RegExp(`Examples:\n  gridpress ${command} `));
  }
});

Deno.test("--version gives the version", async () => {
  using here = workspace();
  for (const line of ["--version", "check --version"]) {
    assert.deepEqual(await here.run(line), { code: 0, out: `${manifest.version}\n`, err: "" });
  }
});

for (
  const [line, message] of [
    ["", /Usage: gridpress/],
    ["genrate", /Did you mean generate/],
    ["generate --sede 1", /Did you mean --seed/],
    ["generate --layout fractl", /Did you mean "fractal"/],
    ["generate --size 0", /size 0x0/],
    ["generate --size 4x", /Expected N or WxH/],
    ["generate --size 100000", /the limit is 2000/],
    ["generate --count 1e3", /Expected a whole number/],
    ["generate --count 2000000000", /the limit is 1000000000/],
    ["generate --layout fractal --difficulty hard", /only to the random layout/],
    ["generate --kind ricochet --wrap", /only to --kind lightemall/],
    ["generate --recipe a.json --seed 1", /cannot be used with/],
    ["-C nowhere generate --seed 1", /Cannot work in nowhere/],
    ["solve --timeout 0", /more than 0 seconds/],
    ["check --answers -", /both puzzles and answers from standard input/],
    ["solve missing.json", /^gridpress: missing.json: cannot be read: no such file[^\n]*\n$/],
    ["scramble", /^gridpress: \(standard input\): holds no puzzle[^\n]*\n$/],
  ]
) {
  Deno.test(`"${line}" exits with 2 and says why`, async () => {
    using here = workspace();
    const { code, out, err } = await here.run(line);
    assert.deepEqual([code, out], [2, ""]);
    assert.match(err, message);
  });
}

Deno.test("under a task, relative paths mean the caller's folder", async () => {
  using here = workspace({ "in.json": WIRES });
  const args = [
    "task",
    "-q",
    "--config",
    `${PROJECT}deno.json`,
    "scramble",
    "in.json",
    "-o",
    "out.json",
  ];
  // A task keeps an INIT_CWD that it inherits, such as that of the task which runs these tests.
  const { INIT_CWD: _, ...env } = Deno.env.toObject();
  const { code } = await runProgram(Deno.execPath(), args, { cwd: here.dir, env, clearEnv: true });
  assert.deepEqual([code, here.list()], [0, ["in.json", "out.json"]]);
});

Deno.test("generate needs no permission, and neither does a command in a pipe", async () => {
  const run = (line, input) =>
    runProgram(Deno.execPath(), ["run", "-q", "--no-prompt", MAIN, ...line.split(" ")], { input });
  const { out } = await run("generate --size 4 --seed 1 --count 5 --jobs 2");
  assert.match((await run("check", out)).out, /5 passed, 0 failed\n$/);
});

Deno.test("each flag of generate reaches the library, and the last of two counts", async () => {
  using here = workspace();
  for (
    const [flags, options] of [
      ["--size 4 --size 6X5 --seed --wrap --walls .2 --start 3", {
        width: 6,
        height: 5,
        seed: "--wrap",
        walls: 0.2,
        index: 3,
      }],
      ["--kind Ricochet --robots 2 --moves 3-5 --blocks 0.1 --unique --seed 1", {
        kind: "ricochet",
        robots: 2,
        moves: { min: 3, max: 5 },
        blocks: 0.1,
        unique: true,
        seed: 1,
      }],
      ["--layout vertical --solved --seed 1", {
        layout: "vertical",
        solved: true,
        seed: 1,
      }],
      ["--difficulty hard --wrap --no-solution --no-analysis --seed 1", {
        difficulty: "hard",
        wrap: true,
        solution: false,
        analysis: false,
        seed: 1,
      }],
    ]
  ) {
    assert.deepEqual(JSON.parse((await here.run(`generate ${flags}`)).out), generate(options));
  }
});

Deno.test("a flag that is given twice is warned of", async () => {
  using here = workspace();
  const { code, err } = await here.run("generate --seed 1 --seed=2 --seed 3 -o a --output b");
  assert.deepEqual([code, here.list()], [0, ["b"]]);
  assert.match(err, /^.*warning: --seed is given more than once.*\n.*warning: --output .*\n$/);
});
