import assert from "node:assert/strict";
import { DENO_RUN, runProgram, workspace } from "../cli/harness.ts";
import { WIRES } from "../samples.ts";

const GRIDPRESS = [Deno.execPath(), ...DENO_RUN].map((word) => `'${word}'`).join(" ");

/** Runs a shell command with a terminal on all three streams. */
function onTerminal(here, command) {
  return runProgram("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
    cwd: here.dir,
  });
}

Deno.test("a command that would wait on a terminal says so", async () => {
  using here = workspace();
  for (const command of ["check", "solve -", "render-svg", "play"]) {
    const { code, out } = await onTerminal(here, `${GRIDPRESS} ${command}`);
    assert.equal(code, 2);
    assert.match(out, /Cannot read puzzles from a terminal/);
  }
});

Deno.test("a PDF is not written to a terminal", async () => {
  using here = workspace({ "a.json": WIRES });
  const { code, out } = await onTerminal(here, `${GRIDPRESS} render-pdf a.json`);
  assert.equal(code, 2);
  assert.match(out, /^gridpress: Cannot write a PDF to a terminal/);
});

Deno.test("long work shows a time left on a terminal, and nothing when piped", async () => {
  using here = workspace();
  const command =
    `timeout --foreground 5 ${GRIDPRESS} generate --seed 1 --count 1000000000 >/dev/null`;
  assert.match((await onTerminal(here, command)).out, /\r\[[#-]{20}\] \d+ of 1000000000, \w+ left/);
  assert.equal((await runProgram("sh", ["-c", command])).err, "");
});
