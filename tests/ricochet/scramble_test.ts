import assert from "node:assert/strict";
import { parsePuzzles } from "../../src/formats/read.ts";
import { GaveUpError } from "../../src/core/errors.ts";
import { generateSet } from "../../src/puzzles/generate.ts";
import { scramble } from "../../src/puzzles/scramble.ts";
import { drawn, PUBLISHED, REFERENCE, solved } from "./boards.ts";
import { naiveSolution, randomPuzzle } from "./naive.ts";

Deno.test("a scramble keeps the board and the grade, and moves every robot", () => {
  const solo = generateSet({
    kind: "ricochet",
    seed: 1,
    size: 12,
    moves: { min: 1, max: 16 },
    count: 16,
  });
  for (const puzzle of [...solo, ...PUBLISHED.slice(0, 30)]) {
    const dealt = scramble(puzzle, { seed: 7 });
    const afresh = solved(dealt);
    assert.deepEqual([dealt.blocks, dealt.walls], [puzzle.blocks, puzzle.walls]);
    assert.deepEqual([dealt.solution, dealt.analysis], [afresh.solution, afresh.analysis]);
    assert.equal(dealt.analysis!.difficulty, solved(puzzle).analysis.difficulty);
    assert.ok(dealt.analysis!.optimal! >= 3);
    assert.equal(dealt.target.robot, puzzle.target.robot);
    assert.notDeepEqual(dealt.target, puzzle.target);
    dealt.robots.forEach((robot, i) => {
      assert.equal(robot.name, puzzle.robots[i].name);
      assert.notDeepEqual(robot, puzzle.robots[i]);
    });
  }
});

Deno.test("the grade comes from the board, never from the analysis", () => {
  const boastful = { ...REFERENCE, analysis: { difficulty: "expert", optimal: 20 } } as const;
  assert.deepEqual(scramble(boastful, { seed: 1 }), scramble(REFERENCE, { seed: 1 }));
});

Deno.test("odd boards, solvable or not, get another deal that is solvable", () => {
  let dealtCount = 0;
  for (let i = 0; i < 60; i++) {
    const puzzle = randomPuzzle(`scramble ${i}`, 1 + i % 3, 5);
    if (puzzle.width * puzzle.height < 8) continue;
    const dealt = scramble(puzzle, { seed: i });
    assert.deepEqual(dealt.solution!.moves, naiveSolution(dealt));
    assert.ok(dealt.solution!.moves.length > 0);
    assert.equal(dealt.target.robot, puzzle.target.robot);
    assert.notDeepEqual([dealt.robots, dealt.target], [puzzle.robots, puzzle.target]);
    dealtCount++;
  }
  assert.ok(dealtCount > 30);
});

Deno.test("a board that allows only short solutions gets the longest", () => {
  assert.equal(scramble(drawn(["Rr", ".."]), { seed: 1 }).analysis!.optimal, 2);
});

Deno.test("a board on which nothing can move is refused", () => {
  assert.throws(() => scramble(drawn(["R#r"]), { seed: 1 }), GaveUpError);
});

Deno.test("a cramped board keeps its grade, though its robots are in each other's way", () => {
  const [puzzle] = parsePuzzles("size: 3x2\nG . Y\nB R g");
  assert.equal(naiveSolution(puzzle)!.length, 5);
  for (const seed of [1, 2, 3, 4]) {
    assert.equal(scramble(puzzle, { seed }).analysis!.difficulty, "medium");
  }
});

Deno.test("a scramble keeps the must-turn rule, and the movers that a recipe asks for", () => {
  const options = { robots: 3, size: 7, movers: 3, mustTurn: true, difficulty: "medium" } as const;
  for (const puzzle of generateSet({ ...options, kind: "ricochet", seed: 1, count: 4 })) {
    const dealt = scramble(puzzle, { seed: 2 });
    assert.equal(dealt.mustTurn, true);
    assert.deepEqual(dealt.solution!.moves, naiveSolution(dealt));
    assert.deepEqual(dealt.analysis, solved(dealt).analysis);
    assert.deepEqual([dealt.analysis!.movers, dealt.analysis!.difficulty], [3, "medium"]);
  }
});
