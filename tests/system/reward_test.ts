import assert from "node:assert/strict";
import { parsePuzzles } from "../../mod.ts";
import { DENO_RUN, runProgram, workspace } from "../cli/harness.ts";
import { blocksOf } from "../manual.ts";
import { WIRES } from "../samples.ts";

Deno.test("the manual's reward in Python gives full marks only to the fewest moves", async () => {
  const [robot] = parsePuzzles(". . . #\n. # . #\nR # . r");
  const fewest = "up right down right";
  const wasteful = `${"up down ".repeat(20)}${fewest}`;
  const command = [Deno.execPath(), ...DENO_RUN].map((word) => `'${word}'`).join(" ");
  using here = workspace({
    gridpress: `#!/bin/sh\nexec ${command} "$@"\n`,
    "cases.json": [[robot, fewest], [robot, wasteful], [WIRES, "14\n6c\nstation: 0,1"]],
  });
  Deno.chmodSync(`${here.dir}/gridpress`, 0o755);
  const program = [
    ...blocksOf("docs/guides/programs.md", "python"),
    ...blocksOf("docs/guides/datasets.md", "python"),
    'print(json.dumps([reward(*case) for case in json.load(open("cases.json"))]))',
  ].join("\n");
  const env = { PATH: `${here.dir}:${Deno.env.get("PATH")}` };
  const { out, err } = await runProgram("python3", ["-c", program], { env, cwd: here.dir });
  assert.equal(err, "");
  assert.deepEqual(JSON.parse(out.trim().split("\n").at(-1)), [1, 4 / 44, 0.5]);
});
