import assert from "node:assert/strict";
import { Workspace } from "../../src/core/workspace.ts";
import { nameMoves } from "../../src/kinds/ricochet/key.ts";
import { createProblem, slide } from "../../src/kinds/ricochet/rules.ts";
import { Bounds, Terrain } from "../../src/kinds/ricochet/search/bounds.ts";
import { countedBudget } from "../../src/kinds/ricochet/search/budget.ts";
import { createExpander, NO_MOVE } from "../../src/kinds/ricochet/search/expand.ts";
import { createLanes, SIDES } from "../../src/kinds/ricochet/search/lanes.ts";
import { findShortest, findShortestWithin } from "../../src/kinds/ricochet/search/shortest.ts";
import { NOTE, packRobots, RECORD } from "../../src/kinds/ricochet/search/state.ts";
import { CONTEXT, PUBLISHED } from "../ricochet/boards.ts";
import { naiveGame, naiveSolution, randomPuzzle } from "../ricochet/naive.ts";
import { testRandomBoards } from "../ricochet/sweep.ts";

const BUDGET = countedBudget(Infinity);

function boundsOf(puzzle: ReturnType<typeof randomPuzzle>, isStrong: boolean) {
  const { board, goal } = createProblem(puzzle);
  const bounds = new Bounds(new Terrain(board, new Workspace()), goal.cell);
  if (isStrong) bounds.strengthen(Infinity, BUDGET);
  return bounds;
}

// A bound that admits every win, and the parent of whatever it admits, can never overestimate.
Deno.test("each bound admits a win, and the position before any that it admits", () => {
  const refused = [0, 0];
  for (let i = 0; i < 240; i++) {
    const puzzle = randomPuzzle(`bounds ${i}`, 2 + i % 4, i % 10 ? 9 : 20);
    const game = naiveGame(puzzle);
    const cells = puzzle.width * puzzle.height;
    const goal = createProblem(puzzle).goal.cell;
    for (const strength of [0, 1]) {
      const bounds = boundsOf(puzzle, strength === 1);
      const admits = ([runner, a, b = cells, c = cells, d = cells]: number[], left: number) =>
        bounds.allowing(left).admits(runner, a, b, c, d) === 1;
      let position = game.start;
      for (let step = 0; step < 40; step++) {
        const moves = game.moves(position);
        if (moves.length === 0) break;
        assert.equal(admits(position, 0), position[0] === goal);
        for (let left = 1; left <= 16; left++) {
          if (admits(position, left)) continue;
          refused[strength]++;
          assert.ok(
            !admits(position, left - 1) && !moves.some(({ to }) => admits(to, left - 1)),
            `${i} ${position} ${left}`,
          );
        }
        position = moves[(step * 7 + i) % moves.length].to;
      }
    }
  }
  assert.ok(refused[1] > refused[0] * 1.05 && refused[0] > 10_000, `${refused}`);
});

Deno.test("with the strongest bound from the start, answers are still those of plain search", () => {
  for (let i = 0; i < 600; i++) {
    const robots = 2 + i % 4;
    const puzzle = randomPuzzle(`strong ${i}`, robots, [9, 7, 5, 4][robots - 2]);
    const outcome = findShortestWithin(
      createProblem(puzzle),
      Infinity,
      BUDGET,
      CONTEXT.workspace,
      boundsOf(puzzle, true),
    )!;
    const found = outcome.status === "solved" ? nameMoves(puzzle, outcome.moves) : null;
    assert.deepEqual(found, naiveSolution(puzzle), JSON.stringify(puzzle));
  }
});

Deno.test("the search slides robots as the rules do", () => {
  const expander = createExpander();
  const admitAll = { allow() {}, admits: () => 1 };
  const states = (records: Int32Array, count: number) =>
    Array.from({ length: count }, (_, i) => `${records[i * RECORD]} ${records[i * RECORD + 1]}`);
  for (let i = 0; i < 2000; i++) {
    const { board, robots } = createProblem(randomPuzzle(`slide ${i}`, 2 + i % 4, i % 20 ? 7 : 64));
    const recordOf = (cells: readonly number[]) => {
      const record = new Int32Array(RECORD);
      packRobots(record, cells, 0, 0, board.open.length);
      record[NOTE] = NO_MOVE;
      return record;
    };
    const expected = robots.flatMap((from, robot) =>
      SIDES.map((side) => slide(board, robots, robot, side)).filter((stop) => stop !== from)
        .flatMap((stop) => states(recordOf(robots.with(robot, stop)), 1))
    );
    expander.prepare(createLanes(board), robots.length);
    expander.visit(recordOf(robots), 0, 1, true, admitAll, 1);
    assert.deepEqual(states(expander.children, expander.count).sort(), expected.sort());
  }
});

Deno.test("a search may run in the middle of another", () => {
  const movesOf = (index: number, budget = BUDGET) => {
    const outcome = findShortest(createProblem(PUBLISHED[index]), budget, new Workspace());
    assert.ok(outcome.status === "solved");
    return outcome.moves;
  };
  const outer = movesOf(3);
  const inner = movesOf(0);
  let pauses = 0;
  const spend = () => {
    if (pauses++ % 64 === 0) assert.deepEqual(movesOf(0), inner);
  };
  assert.deepEqual(movesOf(3, { ...BUDGET, spend }), outer);
  assert.ok(pauses > 24, `${pauses}`);
});

testRandomBoards(1);
