import assert from "node:assert/strict";
import { checkOptimal, checkUnique, replay } from "../../src/kinds/ricochet/check.ts";
import { CONTEXT, drawn, moves, PUBLISHED, REFERENCE, solved } from "./boards.ts";
import { naiveRoutes, naiveSolution, randomPuzzle } from "./naive.ts";

Deno.test("a failed replay gives the illegal move, or where the robot came to rest", () => {
  const failure = (text: string) => {
    const { outcome, message } = replay(REFERENCE, moves(text));
    assert.equal(outcome, "fail");
    return message;
  };
  assert.equal(
    failure("red up, red up"),
    "move 2 (red up) is illegal: red is already against a block at row 5, col 4",
  );
  assert.equal(failure("blue up"), "move 1 (blue up) names an unknown robot: the puzzle has red");
  assert.equal(
    failure("red down"),
    "after 1 move red came to rest at row 7, col 4, not on the target at row 2, col 4",
  );
});

Deno.test("sliding over the target, leaving it or sending the wrong robot does not win", () => {
  assert.equal(replay(drawn(["R.r."]), moves("red right")).outcome, "fail");
  assert.equal(replay(drawn(["R.r"]), moves("red right, red left")).outcome, "fail");
  assert.equal(replay(drawn(["G.r", "R.."]), moves("green right")).outcome, "fail");
  assert.equal(replay(drawn(["G.*", "R.."]), moves("green right")).outcome, "pass");
});

Deno.test("an answer longer than needed fails with both numbers", () => {
  const puzzle = drawn(["R.r", "..."]);
  assert.deepEqual(checkOptimal(puzzle, [moves("red down, red right, red up")], {}, CONTEXT)[0], {
    outcome: "fail",
    message: "wins in 3 moves, but the fewest is 1",
    score: 1 / 3,
  });
  assert.equal(checkOptimal(puzzle, [moves("red right")], {}, CONTEXT)[0].outcome, "pass");
  const won = { ...puzzle, target: { row: 0, col: 0 } };
  assert.equal(checkOptimal(won, [{ moves: [] }], {}, CONTEXT)[0].outcome, "pass");
  assert.match(
    checkOptimal(won, [moves("red right, red left")], {}, CONTEXT)[0].message,
    /the fewest is 0/,
  );
});

Deno.test("a check that runs out of memory neither passes nor fails", () => {
  const puzzle = PUBLISHED[2];
  const key = solved(puzzle).solution!;
  assert.equal(checkOptimal(puzzle, [key], { memory: 0.1 }, CONTEXT)[0].outcome, "unknown");
  assert.equal(checkUnique(puzzle, { memory: 0.1 }, CONTEXT).outcome, "unknown");
});

Deno.test("a second solution is shown, and no solution is not unique either", () => {
  assert.deepEqual(checkUnique(drawn(["..r", "...", "R.."]), {}, CONTEXT), {
    outcome: "fail",
    message: "more than one shortest solution, of 2 moves: (up, right) and (right, up)",
  });
  assert.match(checkUnique(drawn(["R.r."]), {}, CONTEXT).message, /^unsolvable/);
});

Deno.test("uniqueness agrees with trying every series of moves, however robots take turns", () => {
  const seen = { unique: 0, several: 0, reordered: 0 };
  for (let i = 0; i < 2500; i++) {
    const robots = 1 + i % 5;
    const puzzle = randomPuzzle(`unique ${i}`, robots, [8, 7, 6, 4, 4][robots - 1]);
    const length = naiveSolution(puzzle)?.length;
    if (length === undefined || length > [12, 7, 5, 4, 4][robots - 1]) continue;
    const { orders, shortest: { length: distinct } } = naiveRoutes(puzzle, length);
    assert.equal(
      checkUnique(puzzle, {}, CONTEXT).outcome,
      distinct === 1 ? "pass" : "fail",
      JSON.stringify(puzzle),
    );
    seen[distinct > 1 ? "several" : orders > 1 ? "reordered" : "unique"]++;
  }
  assert.ok(Object.values(seen).every((count) => count > 30), JSON.stringify(seen));
});
