// Exchanges boards with Net, from Debian's sgt-puzzles. NET_COMMAND says where it is, if elsewhere.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { check, generate, parsePuzzles, solve } from "../../mod.ts";
import { writeNetId } from "../../src/kinds/lightemall/formats/net.ts";

const [NET, ...NET_ARGS] = (Deno.env.get("NET_COMMAND") || "/usr/games/sgt-net").split(/\s+/);

function net(args: string[], input = "") {
  const { error, status, stdout, stderr } = spawnSync(NET, [...NET_ARGS, ...args], {
    input,
    encoding: "utf8",
  });
  assert.ifError(error);
  return { status, stdout: stdout.trim(), stderr };
}

/** Net draws a solution only after its own solver has run. One ID a process, as wrap is sticky. */
const solveInNet = (id: string) => net(["--print", "1x1", "--with-solutions"], `${id}\n`);

Deno.test("Net reads and solves the IDs that we write", () => {
  const kinds = [
    { size: 7 },
    { width: 13, height: 6, difficulty: "medium" },
    { size: 9, difficulty: "hard" },
    { size: 8, wrap: true },
    { size: 6, walls: 0.4 },
    { width: 5, height: 8, wrap: true, walls: 1 },
    { width: 1, height: 6 },
    { width: 9, height: 5, layout: "fractal" },
    { size: 5, layout: "vertical" },
  ] as const;
  for (const options of kinds) {
    for (let seed = 0; seed < 3; seed++) {
      const id = writeNetId(generate({ ...options, seed }));
      assert.deepEqual(net(["--generate", "1", id]), { status: 0, stdout: id, stderr: "" });
      assert.equal(solveInNet(id).status, 0, id);
    }
  }
});

Deno.test("Net refuses a short ID and an unsolvable one, so its acceptance means something", () => {
  assert.match(net(["--generate", "1", "3x3:23c7b514"]).stderr, /shorter than expected/);
  assert.notEqual(solveInNet("3x3:111111111").status, 0);
});

Deno.test("we find the one solution of each board that Net makes, and write its ID back", () => {
  for (const params of ["5x5", "13x11", "9x9w", "8x6b0.3", "7x7wb0.5", "25x25w"]) {
    const ids = net(["--generate", "20", `${params}#1`]).stdout.split("\n");
    assert.equal(ids.length, 20);
    for (const id of ids) {
      const solved = solve(parsePuzzles(id)[0]);
      assert.equal(check(solved, { unique: true, requireSolution: true }).outcome, "pass", id);
      assert.equal(writeNetId(solved), id);
    }
  }
});
