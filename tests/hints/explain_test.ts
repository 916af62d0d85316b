import assert from "node:assert/strict";
import { generate, generateSet, solve } from "../../mod.ts";
import { shortHash } from "../../src/core/hash.ts";
import { assertWritable, stringifyPuzzle } from "../../src/formats/json/write.ts";
import { leastBytes } from "../../src/kinds/lightemall/settings.ts";
import { settleOptions } from "../../src/puzzles/sets.ts";
import { explain } from "../../src/kinds/wires/explain/explain.ts";
import { Wording } from "../../src/kinds/wires/explain/wording.ts";
import { analyse } from "../../src/kinds/wires/search/analyse.ts";
import { startDeadline } from "../../src/kinds/wires/search/backtrack.ts";
import { createSpeaker } from "../../src/toolkit/i18n/speaker.ts";
import { AMBIGUOUS, generated, kind, manyGenerated, puzzleOf } from "../lightemall/boards.ts";
import { flat, GRADES } from "../lightemall/naive.ts";
import { readSceptically } from "./reader.ts";
import { RING, searchOf } from "./sceptic.ts";

function assertExplained(puzzle, difficulty) {
  const { steps, ...analysis } = solve(puzzle, { explain: true }).analysis;
  const key = flat(puzzle.solution.tiles);
  assert.deepEqual(analysis, solve(puzzle).analysis);
  assert.deepEqual(readSceptically(puzzle, steps), key);
  assert.equal(steps.filter(({ tile }) => tile).length, key.filter(Boolean).length);
  assert.equal(GRADES.findLast((grade) => steps.some(({ level }) => level === grade)), difficulty);
}

for (const difficulty of ["easy", "medium", "hard"] as const) {
  Deno.test(`each step follows from those before, up to the key: ${difficulty}`, () => {
    const outlines = [{ width: 10 }, { walls: 0.2 }, { width: 5, height: 5, wrap: true }];
    const puzzles = [
      ...outlines.flatMap((outline) => manyGenerated({ ...outline, difficulty }, 3)),
      generate({ shape: RING, difficulty, seed: 1 }),
      generate({ kind: "substations", size: 7, difficulty, seed: 1 }),
    ];
    for (const puzzle of puzzles) assertExplained(puzzle, difficulty);
  });
}

Deno.test("a Substations board with holes and walls is explained", () => {
  const options = { kind: "substations", shape: RING, walls: 0.1, difficulty: "easy", seed: 1 };
  for (const puzzle of generateSet({ ...options, count: 4 })) assertExplained(puzzle, "easy");
});

Deno.test("steps are plain sentences", () => {
  const { steps } = kind.solve(puzzleOf(["14", "6c"]), { explain: true }).analysis;
  assert.deepEqual(steps![0], {
    row: 0,
    col: 0,
    tile: "8",
    level: "easy",
    reason:
      "The end at row 0, col 0 must point down: the tile on its right is also an end, and the " +
      "border is above it and on its left.",
  });
});

Deno.test("a LightEmAll is explained in the words of release 1", () => {
  const options = { size: 9, difficulty: "hard", wrap: true, walls: 0.1, seed: 1, count: 8 };
  const steps = [...generateSet(options)].map((one) =>
    solve(one, { explain: true }).analysis.steps
  );
  assert.equal(shortHash(JSON.stringify(steps), 16), "0nc1skntzwykzx64");
});

Deno.test("a wrapping strip is explained", () => {
  assertExplained(generated({ width: 1, height: 5, wrap: true }), "easy");
});

Deno.test("where no rule applies, the steps say so and still reach the key", () => {
  for (const puzzle of [puzzleOf(AMBIGUOUS), puzzleOf(["73", "33"], { radius: 2 })]) {
    const { solution, analysis: { steps = [] } } = kind.solve(puzzle, { explain: true });
    const settling = steps.filter(({ tile }) => tile);
    assert.equal(settling.length, puzzle.width * puzzle.height);
    for (const { row, col, tile } of settling) assert.equal(tile, solution!.tiles[row][col]);
    assert.match(steps.find(({ level }) => level === "expert")!.reason, /No rule settles.*Let it/);
  }
});

Deno.test("a step can say both where a wire is and where none is", () => {
  const causes = [{ rule: "loop", level: "medium", struck: [3, 9] }];
  const reason = { rule: "narrowed", causes, wired: 4, bare: 1 };
  const step = { cell: 1, shape: 3, level: "medium", reason };
  assert.equal(
    new Wording({ width: 3, height: 3 }, createSpeaker()).word(step).reason,
    "The corner at row 0, col 1 must have a wire left and cannot point right: pointing up and " +
      "right, or right and down would close a loop.",
  );
});

Deno.test("the time limit is looked at every few steps, and the solution is kept", () => {
  const puzzle = generated({ width: 80, height: 80, difficulty: "easy" });
  const search = searchOf(puzzle);
  const english = createSpeaker();
  let said = 0;
  // Time runs out at the first word.
  const speaker = { ...english, say: (...what) => (said++, english.say(...what)) };
  const late = startDeadline({ timeout: -1 });
  Object.assign(search, { deadline: () => said > 0 && late() });
  const { status, reason, steps } = analyse(search, 1, speaker);
  assert.equal(status, "solved");
  assert.match(reason, /^the steps are incomplete/);
  assert.ok(steps.length <= 1024);
});

Deno.test("steps that no file could hold are left out, and the solution is kept", () => {
  const puzzle = generated({ width: 20, height: 20 });
  const english = createSpeaker();
  // Each of these characters takes six bytes in a file.
  const padding = "\u00e9".repeat(2 ** 16);
  let said = 0;
  const say = (message, values) =>
    english.say(message, values) + (message.id.endsWith("tileAt") ? (said++, padding) : "");
  const { reason, ...analysis } = analyse(searchOf(puzzle), 1, { ...english, say });
  assert.deepEqual(analysis, puzzle.analysis);
  assert.equal(
    reason,
    "the steps are left out, as they are too large: the limit is 64 MiB a puzzle",
  );
  assert.ok(said < 171);
});

Deno.test("a reason is a plain value, which can be sent from a worker", () => {
  const search = searchOf(generated({ difficulty: "hard", walls: 0.1 }));
  const steps = [];
  explain(search, { ...search.find(1)[0], isUnique: true }, 1, (step) => steps.push(step));
  assert.deepEqual(structuredClone(steps), steps);
});

Deno.test("a board whose walls no file could hold is refused before it is made", () => {
  const setOf = (size, walls) => settleOptions({ size, walls });
  assert.throws(() => assertWritable(setOf(1450, 1)), /1450x1450 puzzle: at 77 MiB or more/);
  assertWritable(setOf(1300, 1));
  const options = { size: 150, walls: 0.7 };
  const { length } = stringifyPuzzle(generate({ ...options, seed: 1, solution: false }));
  const least = leastBytes(settleOptions(options).settings);
  assert.ok(least <= length && least > 0.97 * length);
});
