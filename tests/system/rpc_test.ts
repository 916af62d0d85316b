import assert from "node:assert/strict";
import { DENO_RUN, runProgram, workspace } from "../cli/harness.ts";
import { blocksOf } from "../manual.ts";

Deno.test("the manual's Python client wins a game, a line at a time", async () => {
  const command = [Deno.execPath(), ...DENO_RUN].map((word) => `'${word}'`).join(" ");
  using here = workspace({ gridpress: `#!/bin/sh\nexec ${command} "$@"\n` });
  Deno.chmodSync(`${here.dir}/gridpress`, 0o755);
  const [client] = blocksOf("docs/guides/programs.md", "python");
  const env = { PATH: `${here.dir}:${Deno.env.get("PATH")}` };
  assert.deepEqual(await runProgram("python3", ["-c", client], { env }), {
    code: 0,
    out: "pass\n",
    err: "",
  });
});
