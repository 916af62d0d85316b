import assert from "node:assert/strict";
import { replay } from "../../src/kinds/ricochet/check.ts";
import { drawn, FEWEST, moves, PUBLISHED, REFERENCE, solved } from "./boards.ts";
import { naiveSolution } from "./naive.ts";
import { testRandomBoards } from "./sweep.ts";

const HARDEST = PUBLISHED.find(({ id }) => id === "h002")!;

Deno.test("the reference case is solved by up, left, up, right", () => {
  const { solution, analysis } = solved(REFERENCE);
  assert.deepEqual(solution, moves("red up, red left, red up, red right"));
  assert.deepEqual(solution, REFERENCE.solution);
  assert.deepEqual(analysis, { status: "solved", difficulty: "easy", optimal: 4 });
});

Deno.test("all 120 published lengths are matched, with keys that win", () => {
  assert.equal(PUBLISHED.length, 120);
  for (const puzzle of PUBLISHED) {
    const { solution, analysis } = solved(puzzle);
    assert.equal(analysis.optimal, FEWEST.get(puzzle.id!), puzzle.id);
    assert.equal(solution!.moves.length, analysis.optimal);
    assert.equal(replay(puzzle, solution!).outcome, "pass", puzzle.id);
  }
});

testRandomBoards(1 / 5);

Deno.test("ties go to the earlier robot, then to up, right, down, left", () => {
  assert.deepEqual(
    solved(drawn(["..r", "...", "R.."])).solution,
    moves("red up, red right"),
  );
  const either = drawn(["G.*", "...", "..R"]);
  assert.deepEqual(solved(either).solution, moves("red up"));
  const greenFirst = { ...either, robots: either.robots.toReversed() };
  assert.deepEqual(solved(greenFirst).solution, moves("green right"));
});

Deno.test("an unsolvable puzzle says how it was proved", () => {
  const reasonFor = (rows: string[]) => {
    const { solution, analysis } = solved(drawn(rows));
    assert.equal(solution, null);
    return analysis.reason;
  };
  assert.match(reasonFor(["R.#r", "..#G"])!, /walled off/);
  assert.match(reasonFor(["R..#G", ".r.#.", "...#."])!, /no series of moves/);
  assert.match(reasonFor(["R.G.r"])!, /no position that the robots can reach/);
});

Deno.test("a walled-off target is found without a search, even with five robots on 64x64", () => {
  const robots = ["a", "b", "c", "d", "e"].map((name, i) => ({ name, row: i * 9, col: i * 7 }));
  const blocks = [{ row: 62, col: 63 }, { row: 63, col: 62 }];
  const puzzle = {
    ...REFERENCE,
    width: 64,
    height: 64,
    blocks,
    robots,
    target: { row: 63, col: 63 },
  };
  assert.equal(solved(puzzle, { memory: 0 }).analysis.status, "unsolvable");
});

Deno.test("five robots are told apart in the last cells of a 64x64 board", () => {
  const robots = [[63, 63], [63, 62], [0, 60], [62, 63], [63, 0]]
    .map(([row, col], i) => ({ name: `r${i}`, row, col }));
  for (
    const target of [{ row: 63, col: 59, robot: "r4" }, { row: 62, col: 60 }, {
      row: 60,
      col: 63,
      robot: "r0",
    }]
  ) {
    const puzzle = { ...REFERENCE, width: 64, height: 64, blocks: [], robots, target };
    const { solution } = solved(puzzle);
    assert.equal(replay(puzzle, solution!).outcome, "pass");
    assert.deepEqual(solution!.moves, naiveSolution(puzzle));
  }
});

/** A corridor that winds down the board, two moves a row. */
function serpentine(width: number, height: number) {
  const walls = [];
  for (let row = 0; row < height - 1; row++) {
    const gap = row % 2 ? 0 : width - 1;
    for (let col = 0; col < width; col++) {
      if (col !== gap) walls.push({ row, col, side: "bottom" as const });
    }
  }
  const target = { row: height - 1, col: height % 2 ? width - 1 : 0, robot: "red" };
  return {
    ...REFERENCE,
    width,
    height,
    blocks: [],
    walls,
    robots: [{ name: "red", row: 0, col: 0 }],
    target,
  };
}

Deno.test("one robot is solved on 1000x1000", () => {
  assert.equal(solved(serpentine(1000, 1000)).analysis.optimal, 1999);
});

Deno.test("two robots are solved where the solution is longer than a bound can say", () => {
  const maze = serpentine(2, 200);
  const puzzle = { ...maze, robots: [...maze.robots, { name: "green", row: 0, col: 1 }] };
  const far = { ...puzzle, target: { row: 199, col: 1, robot: "red" } };
  const expected = naiveSolution(far)!;
  assert.ok(expected.length > 255);
  assert.deepEqual(solved(far).solution!.moves, expected);
});

Deno.test("a search that runs out says unknown, with a true bound, and drops a stale key", () => {
  const stale = { ...HARDEST, solution: moves("red up") };
  for (
    const [limits, cause] of [[{ timeout: 1e-6 }, "time limit"], [
      { memory: 1 },
      "memory limit of 1 MB",
    ]] as const
  ) {
    const { solution, analysis } = solved(stale, limits);
    assert.equal(solution, undefined);
    assert.equal(analysis.status, "unknown");
    assert.ok(analysis.moreThan! > 0 && analysis.moreThan! < 20);
    assert.match(analysis.reason!, new RegExp(`${cause}.*more than ${analysis.moreThan} moves`));
  }
  assert.equal(solved(PUBLISHED[3]).analysis.optimal, 10, "the next search starts clean");
});

Deno.test("explain says where each move stops and what stops it", () => {
  const puzzle = drawn([".G.#", "....", "R.r."], { walls: [{ row: 2, col: 2, side: "right" }] });
  const { steps } =
    solved({ ...puzzle, target: { row: 0, col: 1, robot: "red" } }, { explain: true })
      .analysis;
  assert.deepEqual(steps!.map(({ reason }) => reason), [
    "The red robot slides up to row 0, col 0, where the edge stops it.",
    "The green robot slides right to row 0, col 2, where a block stops it.",
    "The red robot slides right to row 0, col 1, where the green robot stops it.",
  ]);
  const [step] = solved(puzzle, { explain: true }).analysis.steps!;
  assert.deepEqual([step.from, step.to, step.stoppedBy], [
    { row: 2, col: 0 },
    { row: 2, col: 2 },
    "wall",
  ]);
});
