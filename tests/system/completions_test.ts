import assert from "node:assert/strict";
import { runProgram, workspace } from "../cli/harness.ts";

const CASES = [
  ["gridpress gen", "gridpress generate"],
  ["gridpress generate --lay", "gridpress generate --layout"],
  ["gridpress generate --layout fr", "gridpress generate --layout fractal"],
  ["gridpress check --unique boa", "gridpress check --unique board.json"],
  ["gridpress check --answers boa", "gridpress check --answers board.json"],
];

/** Types each line and a tab into a real shell, whose `gridpress` prints what it was given. */
function typing(start, setup) {
  const lines = CASES.map(([typed]) =>
    `zpty -w shell $'${typed}\\t'; zpty -r shell seen '*ran*end*'; print -r -- $seen`
  );
  return [
    "zmodload zsh/zpty",
    `zpty shell ${start}`,
    `zpty -w shell '${setup}; gridpress() { echo r""an gridpress "$@" e""nd; }; echo rea""dy'`,
    "zpty -r shell seen '*ready*'",
    ...lines,
  ].join("\n");
}

for (
  const [shell, start, setup] of [
    ["bash", "bash --norc -i", "source ./script"],
    ["zsh", "zsh -f -i", "autoload compinit; compinit -D -u; source ./script"],
  ]
) {
  Deno.test(`${shell} completes commands, flags, values and paths`, async () => {
    using here = workspace({ "board.json": "" });
    here.write("script", (await here.run(`completions ${shell}`)).out);
    const { out } = await runProgram("timeout", ["60", "zsh", "-fc", typing(start, setup)], {
      cwd: here.dir,
      env: { TERM: "xterm" },
    });
    const ran = [...out.matchAll(/ran (gridpress .*) end/g)].map(([, line]) => line);
    assert.deepEqual(ran, CASES.map(([, completed]) => completed));
  });
}

Deno.test("fish completes commands, flags, values and paths", async () => {
  using here = workspace({ "board.json": "" });
  here.write("script", (await here.run("completions fish")).out);
  for (const [typed, completed] of CASES) {
    const { out } = await runProgram("fish", [
      "--no-config",
      "-c",
      `source script; complete -C '${typed}'`,
    ], { cwd: here.dir });
    assert.deepEqual(out.match(/^\S+/gm), [completed.split(" ").at(-1)]);
  }
});
