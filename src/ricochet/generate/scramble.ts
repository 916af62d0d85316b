import { ALL_SIDES } from "../../grid/direction.ts";
import { GaveUpError } from "../../grid/errors.ts";
import { positionOf } from "../../grid/position.ts";
import type { Random } from "../../grid/random.ts";
import { describeRange, gapTo, GRADE_MOVES, gradeOf } from "../grades.ts";
import type { MoveRange, RicochetPuzzle } from "../puzzle.ts";
import { type Board, createProblem, type Problem } from "../rules.ts";
import { type Budget, BudgetSpent } from "../search/budget.ts";
import { findShortestWithin } from "../search/shortest.ts";
import { CORNERS, drawFrom, freeCells } from "./boards.ts";
import type { Deal } from "./deal.ts";
import { attemptsAt, dealingBudget, dealtPuzzle, PATIENCE } from "./dealer.ts";
import { FEWEST_BY_DEFAULT, usualLengths } from "./lengths.ts";

/** Several robots get an expert deal of at most this many moves, which keeps searches short. */
const LONGEST_TEAM_DEAL = 16;
/** Leaving the grade is worse than missing an aim, so it is put off for longer. */
const SCRAMBLE_PATIENCE = PATIENCE * 8;
const MOST_ROUNDS = 64;

/** The lengths in the puzzle's grade, found by a search that stops where `expert` begins. */
function lengthsLike(problem: Problem, budget: Budget): MoveRange {
  const robots = problem.robots.length;
  const most = robots === 1 ? Infinity : GRADE_MOVES.hard.max;
  const outcome = findShortestWithin(problem, most, budget);
  if (outcome.status === "unknown") throw new BudgetSpent(outcome.limit);
  // A proof by exhaustion may or may not come within `most`, depending on the solver.
  if (outcome.status === "unsolvable" && outcome.isPlain) return usualLengths(robots);
  const grade = outcome.status === "solved" ? gradeOf(outcome.moves.length) : "expert";
  const { min, max } = GRADE_MOVES[grade];
  return {
    min: Math.max(min, FEWEST_BY_DEFAULT),
    max: robots === 1 ? max : Math.min(max, LONGEST_TEAM_DEAL),
  };
}

function isWallCorner(board: Board, cell: number): boolean {
  const { row, col } = positionOf(board, cell);
  const isInside = row > 0 && col > 0 && row < board.height - 1 && col < board.width - 1;
  return isInside && CORNERS.includes(ALL_SIDES & ~board.open[cell]);
}

/** Every free cell: corners first where there are several robots, and the old target last. */
function* targetsFor({ board, robots, goal }: Problem, random: Random): Generator<number> {
  const corners: number[] = [], others: number[] = [];
  for (const cell of freeCells(board)) {
    if (cell === goal.cell) continue;
    (robots.length > 1 && isWallCorner(board, cell) ? corners : others).push(cell);
  }
  for (const cells of [corners, others, [goal.cell]]) {
    while (cells.length > 0) yield drawFrom(cells, random);
  }
}

/** 0 for a deal that is on the aim and moves everything. A repeat of the old one is worst. */
function flawsOf({ problem, moves }: Deal, old: Problem, aim: MoveRange): number {
  const pieces = old.robots.length + 1;
  const unmoved = problem.robots.filter((cell, robot) => cell === old.robots[robot]).length +
    Number(problem.goal.cell === old.goal.cell);
  return unmoved === pieces ? Infinity : gapTo(aim, moves.length) * pieces + unmoved;
}

function bestDeal(old: Problem, aim: MoveRange, random: Random, budget: Budget): Deal | undefined {
  const { board, robots: { length: robots }, goal: { robot: runner } } = old;
  let best: Deal | undefined, fewestFlaws = Infinity, patience = SCRAMBLE_PATIENCE;
  for (let round = 0; round < (robots === 1 ? 1 : MOST_ROUNDS); round++) {
    const order = { board, robots, runner, targets: targetsFor(old, random), aim, random, budget };
    for (const { deal, effort } of attemptsAt(order)) {
      const flaws = deal ? flawsOf(deal, old, aim) : Infinity;
      if (flaws < fewestFlaws) [best, fewestFlaws] = [deal, flaws];
      patience -= effort;
      if (best && (fewestFlaws === 0 || patience <= 0)) return best;
    }
  }
  return best;
}

/** Deals new places for the robots and the target, of the same grade where the board allows. */
export function scrambleRicochet(puzzle: RicochetPuzzle, random: Random): RicochetPuzzle {
  const old = createProblem(puzzle), budget = dealingBudget();
  let aim: MoveRange | undefined;
  try {
    aim = lengthsLike(old, budget);
    const hasRoom = freeCells(old.board).length > old.robots.length;
    const deal = hasRoom && bestDeal(old, aim, random, budget);
    if (deal) return dealtPuzzle(puzzle, puzzle.robots.map(({ name }) => name), deal);
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
    const sought = aim ? `no deal of ${describeRange(aim)} was found` : "its grade was not found";
    throw new GaveUpError(
      `Cannot scramble the puzzle: ${sought} within ${error.message}; try another seed or fewer robots`,
    );
  }
  throw new GaveUpError(
    "Cannot scramble the puzzle: no other deal on its board has a solution; remove blocks or walls",
  );
}
