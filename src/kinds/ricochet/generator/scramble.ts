import { GaveUpError, InputError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { ALL_SIDES } from "../../../grid/direction.ts";
import { positionOf } from "../../../grid/position.ts";
import { GRADE_MOVES, gradeOf, type MoveRange, type RicochetPuzzle } from "../model.ts";
import { type Board, createProblem, type Problem } from "../rules.ts";
import { BudgetSpent } from "../search/budget.ts";
import { fewestMovesWithin } from "../search/shortest.ts";
import { CORNERS, drawFrom, freeCells, restingCells } from "./boards.ts";
import { createDealer, dealtPuzzle, firstDeal, patienceFor } from "./deal.ts";
import { FEWEST_BY_DEFAULT, usualAims } from "./lengths.ts";
import type { Candidate, Deal, Dealer, Wish } from "./order.ts";

/** Several robots get an expert deal of at most this many moves, which keeps searches short. */
const LONGEST_TEAM_DEAL = 16;
/** Leaving the grade is worse than missing a length, so it is put off this many times as long. */
const EXTRA_PATIENCE = 4;
/** How often each target is tried, since starts are drawn by chance. */
const MOST_ROUNDS = 16;
/** How often the corners are tried before any other cell. */
const CORNER_ROUNDS = 2;
/** The shares of a recipe's decoys or assists to settle for, where the board has no deal with all. */
const SHARES_KEPT = [0.95, 0.9, 0.75, 0.5];

/** The aims in order: the puzzle's own grade, then whatever the board allows. */
function aimsLike(problem: Problem, { budget, workspace }: Dealer): MoveRange[] {
  const robots = problem.robots.length;
  const usual = usualAims(robots);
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
  const corners: number[] = [];
  const others: number[] = [];
  for (const cell of restingCells(board, robots.length)) {
    if (cell === goal.cell) continue;
    (robots.length > 1 && isWallCorner(board, cell) ? corners : others).push(cell);
  }
  for (let round = 0; round < CORNER_ROUNDS; round++) yield* random.shuffle(corners);
  while (others.length > 0) yield drawFrom(others, random);
}

/** The old board again and again, as starts are drawn by chance. One robot needs one round. */
function* rounds(
  { board, robots, goal }: Problem,
  targets: () => Iterable<number>,
): Generator<Candidate> {
  for (let round = 0; round < (robots.length === 1 ? 1 : MOST_ROUNDS); round++) {
    yield { board, runner: goal.robot, targets: targets() };
  }
}

/** The first deal that meets a wish. One that moves everything is better than one that does not. */
function redeal(old: Problem, wish: Wish, dealer: Dealer): Deal | undefined {
  const patience = patienceFor(wish.robots, wish.aim) * EXTRA_PATIENCE;
  const dealOn = (targets: () => Iterable<number>, fewestMoved: number): Deal | undefined => {
    const movesEnough = ({ problem }: Deal): boolean => countMoved(old, problem) >= fewestMoved;
    return firstDeal(rounds(old, targets), wish, dealer, patience, movesEnough)?.[0];
  };
  return dealOn(() => newTargets(old, dealer.random), wish.robots) ??
    dealOn(() => new Array(MOST_ROUNDS).fill(old.goal.cell), 1) ??
    dealOn(() => newTargets(old, dealer.random), 0);
}

/** What to deal, best first. What the recipe asks for is the first thing to be given up. */
function wishesFor(puzzle: RicochetPuzzle, aims: readonly MoveRange[]): Wish[] {
  const { robots: { length: robots }, mustTurn, recipe } = puzzle;
  const plain = aims.map((aim) => ({ robots, mustTurn, aim }));
  const asked = (name: string): number => Number(recipe?.options[name] ?? 0);
  const movers = asked("movers") <= robots ? Math.max(asked("movers"), 1) : 1;
  const measure = robots > 1 ? "assists" : "decoys";
  const count = robots === 1 && mustTurn ? 0 : asked(measure);
  if (count === 0) return movers > 1 ? [{ ...plain[0], movers }, ...plain] : plain;
  const best = { ...plain[0], movers, [measure]: count };
  const lesser = SHARES_KEPT.map((share) => ({ ...best, [measure]: Math.floor(count * share) }));
  return [...asked("unique") ? [{ ...best, unique: true }] : [], best, ...lesser, ...plain];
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
  const old = createProblem(puzzle);
  const dealer = createDealer(random, workspace);
  if (freeCells(old.board).length <= old.robots.length) {
    throw new InputError("Cannot scramble the puzzle: its robots leave no free cell for a target");
  }
  try {
    for (const wish of wishesFor(puzzle, aimsLike(old, dealer))) {
      const deal = redeal(old, wish, dealer);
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
