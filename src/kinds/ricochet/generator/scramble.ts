import { GaveUpError, InputError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { ALL_SIDES } from "../../../grid/direction.ts";
import { positionOf } from "../../../grid/position.ts";
import { GRADE_MOVES, gradeOf, type MoveRange, type RicochetPuzzle } from "../model.ts";
import { type Board, createProblem, type Problem } from "../rules.ts";
import { type Budget, BudgetSpent } from "../search/budget.ts";
import { fewestMovesWithin } from "../search/shortest.ts";
import { CORNERS, drawFrom, freeCells, restingCells } from "./boards.ts";
import { attemptsAt, type Deal, dealingBudget, dealtPuzzle, patienceFor } from "./deal.ts";
import { FEWEST_BY_DEFAULT, usualAims } from "./lengths.ts";

/** Several robots get an expert deal of at most this many moves, which keeps searches short. */
const LONGEST_TEAM_DEAL = 16;
/** Leaving the grade is worse than missing a length, so it is put off this many times as long. */
const EXTRA_PATIENCE = 4;
/** How often each target is tried, since starts are drawn by chance. */
const MOST_ROUNDS = 16;
/** How often the corners are tried before any other cell. */
const CORNER_ROUNDS = 2;

/** The aims in order: the puzzle's own grade, then whatever the board allows. */
function aimsLike(problem: Problem, budget: Budget, workspace: Workspace): MoveRange[] {
  const robots = problem.robots.length, usual = usualAims(robots);
  // With several robots the search stops where `expert` begins, so no solution counts as that too.
  const most = robots === 1 ? Infinity : GRADE_MOVES.hard.max;
  const length = fewestMovesWithin(problem, most, budget, workspace);
  if (robots === 1 && length === Infinity) return usual;
  const { min, max } = GRADE_MOVES[gradeOf(length)];
  const alike = {
    min: Math.max(min, FEWEST_BY_DEFAULT),
    max: robots === 1 ? max : Math.min(max, LONGEST_TEAM_DEAL),
  };
  return min < FEWEST_BY_DEFAULT
    ? [alike, { min: 2, max }, { min: 1, max }, ...usual]
    : [alike, ...usual];
}

function isWallCorner(board: Board, cell: number): boolean {
  const { row, col } = positionOf(board, cell);
  const isInside = row > 0 && col > 0 && row < board.height - 1 && col < board.width - 1;
  return isInside && CORNERS.includes(ALL_SIDES & ~board.open[cell]);
}

/** Every other possible target, with the corners first where there are several robots. */
function* newTargets({ board, robots, goal }: Problem, random: Random): Generator<number> {
  const corners: number[] = [], others: number[] = [];
  for (const cell of restingCells(board, robots.length)) {
    if (cell === goal.cell) continue;
    (robots.length > 1 && isWallCorner(board, cell) ? corners : others).push(cell);
  }
  for (let round = 0; round < CORNER_ROUNDS; round++) yield* random.shuffle(corners);
  while (others.length > 0) yield drawFrom(others, random);
}

/** The first deal on the aim. One that moves everything is better than one that does not. */
function dealOnAim(
  old: Problem,
  aim: MoveRange,
  movers: number,
  random: Random,
  budget: Budget,
  workspace: Workspace,
): Deal | undefined {
  const { board, robots: { length: robots }, goal } = old;
  const firstDeal = (targets: () => Iterable<number>, fewestMoved: number): Deal | undefined => {
    let patience = patienceFor(robots, aim) * EXTRA_PATIENCE;
    for (let round = 0; round < (robots === 1 ? 1 : MOST_ROUNDS); round++) {
      const order = {
        board,
        robots,
        runner: goal.robot,
        mustTurn: goal.mustTurn,
        movers,
        targets: targets(),
        aim,
        random,
        budget,
        workspace,
      };
      for (const attempt of attemptsAt(order)) {
        if (typeof attempt === "number") {
          patience -= attempt;
          if (patience <= 0) return undefined;
        } else if (countMoved(old, attempt.problem) >= fewestMoved) return attempt;
      }
    }
    return undefined;
  };
  return firstDeal(() => newTargets(old, random), robots) ??
    firstDeal(() => new Array(MOST_ROUNDS).fill(goal.cell), 1) ??
    firstDeal(() => newTargets(old, random), 0);
}

function countMoved(old: Problem, { robots }: Problem): number {
  return robots.filter((cell, robot) => cell !== old.robots[robot]).length;
}

/** Deals new places for the robots and the target, of the same grade where the board allows. */
export function scrambleRicochet(
  puzzle: RicochetPuzzle,
  random: Random,
  workspace: Workspace,
): RicochetPuzzle {
  const old = createProblem(puzzle), budget = dealingBudget();
  if (freeCells(old.board).length <= old.robots.length) {
    throw new InputError("Cannot scramble the puzzle: its robots leave no free cell for a target");
  }
  try {
    const aims = aimsLike(old, budget, workspace),
      asked = Number(puzzle.recipe?.options.movers ?? 1);
    // The movers that a recipe asks for are the first thing to be given up.
    const wishes = aims.map((aim) => ({ aim, movers: 1 }));
    if (asked > 1 && asked <= old.robots.length) wishes.unshift({ aim: aims[0], movers: asked });
    for (const { aim, movers } of wishes) {
      const deal = dealOnAim(old, aim, movers, random, budget, workspace);
      if (deal) return dealtPuzzle(puzzle, puzzle.robots.map(({ name }) => name), deal);
    }
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
    throw new GaveUpError(
      `Cannot scramble the puzzle: no deal of its grade was found within ${error.message}; ` +
        "try another seed",
    );
  }
  throw new GaveUpError(
    "Cannot scramble the puzzle: no other deal that was tried has a solution; remove blocks or walls",
  );
}
