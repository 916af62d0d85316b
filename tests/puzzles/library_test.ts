import assert from "node:assert/strict";
import {
  check,
  convert,
  generate,
  generateSet,
  parsePuzzles,
  renderPlayPage,
  renderSvg,
  scramble,
  solve,
} from "../../mod.ts";
import { PROJECT, runProgram } from "../cli/harness.ts";
import { ROBOTS, WIRES } from "../samples.ts";

Deno.test("a function that takes a set takes a lazy one, or a lone puzzle", () => {
  const options = { size: 3, seed: 1, count: 2 };
  for (const write of [(set) => convert(set, "jsonl"), renderSvg, renderPlayPage]) {
    assert.deepEqual(write(generateSet(options)), write([...generateSet(options)]));
    assert.deepEqual(write(WIRES), write([WIRES]));
  }
});

Deno.test("a call that would be misunderstood is refused", () => {
  for (
    const [call, message] of [
      [() => check(ROBOTS, { moves: "U" }), /unknown option "moves"/],
      [() => check(ROBOTS, { answers: { moves: "U" } }), /did you mean "answer"/],
      [() => scramble(WIRES, 7), /Cannot use 7 as options/],
      [() => solve(WIRES, { timout: 1 }), /did you mean "timeout"/],
      [() => solve([WIRES]), /Cannot use that as a puzzle/],
      [() => generate({ sise: 9 }), /did you mean "size"/],
      [() => generate({ size: "9" }), /must be a number, not a string/],
    ]
  ) assert.throws(call, { name: "InputError", message });
});

Deno.test("a whole puzzle as an answer stands for its key", () => {
  assert.equal(check(WIRES, { answer: WIRES }).outcome, "pass");
  assert.equal(check(WIRES, { answer: { ...WIRES, solution: undefined } }).outcome, "fail");
});

Deno.test("a search that ends early keeps a key that wins, and no other", () => {
  const hard = parsePuzzles(Deno.readFileSync(`${PROJECT}fixtures/ricochet.jsonl`)).at(-1);
  const { solution } = solve(hard);
  const hurry = (moves) => solve({ ...hard, solution: { moves } }, { timeout: 1e-6 });
  assert.equal(hurry(solution.moves).analysis.status, "unknown");
  assert.deepEqual(hurry(solution.moves).solution, solution);
  assert.equal(hurry(solution.moves.slice(1)).solution, undefined);
});

Deno.test("the page shows an imported board's true radius", () => {
  const made = generate({ size: 9, seed: 1 });
  assert.match(
    renderPlayPage(parsePuzzles(convert(made, "net").text)),
    new RegExp(`"radius":${made.radius}\\b`),
  );
});

// In a process of its own, as a package may read a file when it is first imported.
Deno.test("the library needs no permissions, PDF included", async () => {
  const input = Deno.readFileSync(`${PROJECT}fonts/DejaVuSansCondensed.ttf`);
  const { out, err } = await runProgram(Deno.execPath(), [
    "run",
    "-q",
    "--no-prompt",
    `${PROJECT}tests/puzzles/without_permissions.ts`,
  ], { input });
  assert.deepEqual([out, err], ["%PDF- <svg <!doc\n", ""]);
});
