// Runs the README's and the manual's commands as they are written, each page in a fresh copy.

import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { dirname } from "node:path";
import { PROJECT, runProgram, workspace } from "../cli/harness.ts";
import { blocksOf, PAGES } from "../manual.ts";

/** Installing has tests of its own, and the rest would run the tests or the benchmarks. */
const LEFT_OUT = /deno task (install|package|test|bench)|npm |npx |^git /m;

/** A command that is shown to fail says so: `… # exits with 1`. */
const STATED_STATUS = /^(.*?) +# exits with (\d+).*$/gm;

for (const page of PAGES) {
  const blocks = blocksOf(page, "sh").filter((code) => !LEFT_OUT.test(code));
  if (blocks.length === 0) continue;
  Deno.test(`the commands of ${page} run as written`, async () => {
    using here = workspace();
    for (
      const name of ["deno.json", "deno.lock", "main.ts", "mod.ts", "src", "examples", "fonts"]
    ) {
      cpSync(PROJECT + name, `${here.dir}/${name}`, { recursive: true });
    }
    const script = blocks.join("").replace(STATED_STATUS, "$1 && false || test $? = $2");
    const { code, err } = await runProgram("bash", ["-exo", "pipefail", "-c", script], {
      cwd: here.dir,
      env: { PATH: `${dirname(Deno.execPath())}:${Deno.env.get("PATH")}`, INIT_CWD: here.dir },
    });
    assert.equal(code, 0, err.slice(-2000));
  });
}
