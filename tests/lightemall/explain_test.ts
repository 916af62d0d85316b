import assert from "node:assert/strict";
import { Workspace } from "../../src/core/workspace.ts";
import { LightEmAllSearch } from "../../src/kinds/lightemall/solve.ts";
import { explain } from "../../src/kinds/wires/explain/explain.ts";
import { Wording } from "../../src/kinds/wires/explain/wording.ts";
import { createSpeaker } from "../../src/text/speaker.ts";
import type { LightEmAllPuzzle, LightEmAllStep } from "../../src/kinds/lightemall/model.ts";
import { AMBIGUOUS, generated, kind, manyGenerated, puzzleOf } from "./boards.ts";
import {
  FACING,
  flat,
  follow,
  GRADES,
  neighboursOf,
  type Options,
  turnsOf,
  wiresOf,
} from "./naive.ts";

const NAMED: Record<string, number> = { right: 1, up: 2, above: 2, left: 4, down: 8, below: 8 };
const sidesIn = (text = "") =>
  (text.match(/\b(right|up|above|left|down|below)\b/g) ?? []).reduce(
    (sum, word) => sum | NAMED[word],
    0,
  );

/** A reader who believes a step only if its words follow from the steps before it. */
function readSceptically(puzzle: LightEmAllPuzzle, steps: readonly LightEmAllStep[]) {
  const neighbours = neighboursOf(puzzle), dealt = flat(puzzle.tiles);
  const told: Options = dealt.map(turnsOf);

  /** Checks one clause, and returns the test that it puts to a turn. */
  function believe(cell: number, clause: string): (tile: number) => boolean {
    if (clause.startsWith("pointing")) {
      const isEnd = wiresOf(dealt[cell]).length === 1;
      const struck = clause.split(isEnd ? " or " : ", or ").map((text) => sidesIn(text));
      for (const tile of struck.filter((tile) => told[cell].includes(tile))) {
        assert.ok(!clause.includes("ruled out"), clause);
        assert.equal(follow(neighbours, told.with(cell, [tile]), 1), undefined, clause);
      }
      return (tile) => !struck.includes(tile);
    }
    const sides = sidesIn(clause), isWired = /(a wire|wires) toward/.test(clause);
    for (const side of wiresOf(sides)) {
      const other = neighbours[cell][side]!;
      if (/border|wall|itself/.test(clause)) assert.equal(other, undefined, clause);
      else if (/also/.test(clause)) assert.equal(wiresOf(dealt[other]).length, 1, clause);
      else assert.ok(told[other].every((tile) => !!(tile & FACING[side]) === isWired), clause);
    }
    return (tile) => (tile & sides) === (isWired ? sides : 0);
  }

  for (const { row, col, tile, level, reason } of steps) {
    const cell = row * puzzle.width + col;
    assert.ok(reason.includes(`at row ${row}, col ${col} `), reason);
    if (level === "hard") {
      const supposed = sidesIn(reason.split(".")[0]);
      assert.equal(follow(neighbours, told.with(cell, [supposed]), 1), undefined, reason);
      told[cell] = told[cell].filter((turn) => turn !== supposed);
      continue;
    }
    const [claim, because] = reason.split(": ");
    assert.equal(level === "medium", /loop|island/.test(reason));
    const clauses = because?.split(/, (?:and )?(?=the |a wall|walls|a wire|pointing)/) ?? [];
    const tests = clauses.map((clause) => believe(cell, clause));
    const left = turnsOf(dealt[cell]).filter((turn) => tests.every((test) => test(turn)));
    if (tile) assert.deepEqual(left, [parseInt(tile, 16)], reason);
    const [wired, bare] = claim.split("cannot").map((text) => sidesIn(text));
    const fits = (turn: number) => (turn & (wired | bare)) === wired;
    assert.ok(left.every(fits), reason);
    told[cell] = told[cell].filter(fits);
  }
  return told;
}

for (const difficulty of ["easy", "medium", "hard"] as const) {
  Deno.test(`each step follows from those before, up to the key: ${difficulty}`, () => {
    const outlines = [{ width: 10 }, { walls: 0.2 }, { width: 5, height: 5, wrap: true }];
    for (
      const puzzle of outlines.flatMap((outline) => manyGenerated({ ...outline, difficulty }, 10))
    ) {
      const { steps = [], ...analysis } = kind.solve(puzzle, { explain: true }).analysis;
      assert.deepEqual(analysis, puzzle.analysis);
      assert.deepEqual(readSceptically(puzzle, steps).flat(), flat(puzzle.solution!.tiles));
      assert.equal(steps.filter(({ tile }) => tile).length, puzzle.width * puzzle.height);
      assert.equal(
        GRADES.findLast((grade) => steps.some(({ level }) => level === grade)),
        difficulty,
      );
    }
  });
}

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

Deno.test("a wrapping strip is explained", () => {
  const puzzle = generated({ width: 1, height: 5, wrap: true });
  const { steps } = kind.solve(puzzle, { explain: true }).analysis;
  assert.deepEqual(readSceptically(puzzle, steps!).flat(), flat(puzzle.solution!.tiles));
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

function stepsOf(puzzle: LightEmAllPuzzle) {
  const search = new LightEmAllSearch(puzzle, {}, new Workspace()), wins = search.find(2);
  const steps = [];
  explain(search, { ...wins[0], isUnique: wins.length === 1 }, (step) => steps.push(step));
  return steps;
}

Deno.test("a reason is a plain value that names the tiles and wires it rests on", () => {
  const rules = new Set();
  for (const puzzle of manyGenerated({ difficulty: "hard", walls: 0.1 }, 20)) {
    const neighbours = neighboursOf(puzzle), key = flat(puzzle.solution!.tiles);
    const steps = stepsOf(puzzle);
    assert.deepEqual(structuredClone(steps), steps);
    for (const { cell, reason } of steps) {
      if (reason.rule === "refuted") assert.notEqual(reason.supposed, key[cell]);
      if (reason.rule !== "narrowed") continue;
      assert.equal(key[cell] & (reason.wired | reason.bare), reason.wired);
      for (const cause of reason.causes) {
        rules.add(cause.rule);
        if ("struck" in cause) assert.ok(!cause.struck.includes(key[cell]));
        else {
          const isClosed = cause.rule === "border" || cause.rule === "wall";
          assert.equal(neighbours[cell][cause.side], isClosed ? undefined : cause.neighbour);
          assert.equal((key[cell] & cause.side) !== 0, cause.rule === "wired");
        }
      }
    }
  }
  assert.equal([...rules].sort().join(), "bare,border,end,island,loop,ruledOut,wall,wired");
});

/** A step that few boards have: two turns are struck, which decides two sides. */
const RARE_STEP = {
  cell: 1,
  shape: 3,
  level: "medium",
  reason: {
    rule: "narrowed",
    causes: [{ rule: "loop", level: "medium", struck: [3, 9] }],
    wired: 4,
    bare: 1,
  },
} as const;

Deno.test("a step can say both where a wire is and where none is", () => {
  assert.equal(
    new Wording({ width: 3, height: 3 }, createSpeaker()).word(RARE_STEP).reason,
    "The corner at row 0, col 1 must have a wire left and cannot point right: pointing up and " +
      "right, or right and down would close a loop.",
  );
});
