import { GaveUpError } from "../grid/errors.ts";
import { assertSize, LIMITS } from "../grid/limits.ts";
import { positionOf, type Size } from "../grid/position.ts";
import type { PuzzleKind } from "../grid/puzzle_kind.ts";
import type { Random } from "../grid/random.ts";
import { checkOptimal, replay } from "./check.ts";
import { GRADE_MOVES } from "./grades.ts";
import {
  type RicochetOptions,
  type RicochetPuzzle,
  type RicochetSolution,
  ROBOT_NAMES,
} from "./puzzle.ts";
import { createBoard, createProblem } from "./rules.ts";
import { countedBudget } from "./search/budget.ts";
import { findShortest } from "./search/shortest.ts";
import { solveRicochet, withKey } from "./solve.ts";

function deal(puzzle: RicochetPuzzle, random: Random, min: number, max: number): RicochetPuzzle {
  const { blocked } = createBoard(puzzle);
  const free = [...blocked.keys()].filter((cell) => !blocked[cell]);
  for (let attempt = 0; attempt < 500; attempt++) {
    random.shuffle(free);
    const robots = puzzle.robots.map(({ name }, i) => ({
      name,
      ...positionOf(puzzle, free[i + 1]),
    }));
    const dealt = {
      ...puzzle,
      robots,
      target: { ...puzzle.target, ...positionOf(puzzle, free[0]) },
    };
    const outcome = findShortest(createProblem(dealt), countedBudget(3000));
    if (outcome.status !== "solved" || outcome.moves.length < min || outcome.moves.length > max) {
      continue;
    }
    return withKey(dealt, outcome.moves);
  }
  throw new GaveUpError("Cannot place the robots: ask for fewer moves");
}

/** Ricochet, as commands see it. */
export const ricochetKind: PuzzleKind<
  RicochetPuzzle,
  RicochetSolution,
  RicochetOptions,
  RicochetOptions & Size
> = {
  optionNames: ["robots", "moves", "difficulty", "walls", "blocks", "unique"],
  settle({ robots = 1, width = robots > 1 ? 16 : 8, height = width, ...rest }) {
    assertSize({ width, height }, LIMITS.ricochetSide, "a Ricochet");
    return { width, height, robots, ...rest };
  },
  generate({ width, height, robots = 1, blocks: share = 0.15, moves, difficulty }, random) {
    const blocks = Array.from(
      { length: width * height },
      (_, cell) => positionOf({ width, height }, cell),
    )
      .filter(() => random.chance(share));
    const { min, max } = typeof moves === "number"
      ? { min: moves, max: moves }
      : moves ?? (difficulty ? GRADE_MOVES[difficulty] : { min: 3, max: 99 });
    return deal(
      {
        version: 1,
        kind: "ricochet",
        width,
        height,
        blocks,
        walls: [],
        robots: ROBOT_NAMES.slice(0, robots).map((name) => ({ name, row: 0, col: 0 })),
        target: { row: 0, col: 0, robot: "red" },
      },
      random,
      min,
      max,
    );
  },
  scramble: (puzzle, random) => deal(puzzle, random, 3, 99),
  scrambleKeepsAnswers: false,
  solve: solveRicochet,
  replay,
  checkUnique: () => ({ outcome: "unknown", message: "no second solution was searched for" }),
  checkOptimal,
  fingerprint(puzzle) {
    const { board, robots, goal } = createProblem(puzzle);
    return [board.width, board.open.join(""), board.blocked.join(""), robots, goal.cell, goal.robot]
      .join(" ");
  },
};
