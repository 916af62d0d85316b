import { ANY_ROBOT } from "../rules.ts";
import { Bounds } from "../search/bounds.ts";
import { BudgetSpent } from "../search/budget.ts";
import { FAR } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { fewestMovesWithin, findShortestWithin } from "../search/shortest.ts";
import { freeCells } from "./boards.ts";
import type { Attempt, Order } from "./deal.ts";

// Robots are placed one at a time, and a team that already wins too soon is dropped before it
// grows. A search costs about five times as much with each robot, so most failures are cheap.
//
// Few targets make for long solutions, so each has a credit. A team that wins too soon costs it the
// moves that it fell short by, and one that does not earns some back.

const FIRST_CREDIT = 16;
const REWARD = 8;
const MOST_RUNNERS_PER_TARGET = 32;
/** The places tried for the first helper, the second, and so on. */
const PLACES_PER_HELPER: readonly number[] = [1, 2, 4, 4];
/** Up to this length nearly every puzzle can be won by three of its robots. */
const LONGEST_FOR_THREE = 12;
/** On a board with this few cells robots get in each other's way, so more can mean longer. */
const CRAMPED_CELLS = 25;
const BLIND_TEAMS_PER_TARGET = 32;
/** The work of starting a search. */
const OVERHEAD = 50;

/** The effort of a search with so many robots, as deep as so many moves. */
export function searchEffort(robots: number, moves: number): number {
  return 1 << Math.min(Math.max(Math.floor((moves + 4 * robots - 20) * 2 / 3), 0), 20);
}

/** An order with one target chosen. */
interface Trial extends Order {
  readonly target: number;
  readonly bounds: Bounds;
  readonly free: readonly number[];
  credit: number;
}

/** Solves a full team. Its first robot is the runner, and the others take their names by lot. */
function* solveTeam(trial: Trial, [first, ...helpers]: readonly number[]): Generator<Attempt> {
  const { board, runner, target, aim, random, budget, bounds } = trial;
  const robots = random.shuffle(helpers);
  robots.splice(runner === ANY_ROBOT ? random.below(trial.robots) : runner, 0, first);
  const problem = { board, robots, goal: { cell: target, robot: runner } };
  const outcome = findShortestWithin(problem, aim.max, budget, bounds);
  if (outcome?.status === "unknown") throw new BudgetSpent(outcome.limit);
  const length = outcome?.status === "solved" ? outcome.moves.length : aim.max;
  if (outcome?.status === "solved" && length >= aim.min) yield { problem, ...outcome };
  if (robots.length <= 3) trial.credit -= Math.max(aim.min - length, 0);
  yield searchEffort(robots.length, length);
}

/** Adds helpers to a team that does not win too soon. */
function* enlarge(trial: Trial, team: readonly number[]): Generator<Attempt> {
  const { board, target, free, aim, random, budget, bounds } = trial;
  const goal = { cell: target, robot: trial.runner === ANY_ROBOT ? ANY_ROBOT : 0 };
  for (let tried = 0; tried < PLACES_PER_HELPER[team.length - 1]; tried++) {
    let cell = target;
    while (cell === target || team.includes(cell)) cell = random.pick(free);
    const robots = [...team, cell];
    budget.spend(OVERHEAD);
    if (robots.length === trial.robots) {
      yield* solveTeam(trial, robots);
      continue;
    }
    // Where three robots are enough, they must win in time: a full team seldom overshoots then.
    const mustWin = robots.length >= 3 && aim.max <= LONGEST_FOR_THREE;
    const most = mustWin ? aim.max : aim.min - 1;
    const length = fewestMovesWithin({ board, robots, goal }, most, budget, bounds);
    yield searchEffort(robots.length, Math.min(length, most));
    if (mustWin && length > aim.max) return;
    trial.credit += length >= aim.min ? REWARD : length - aim.min;
    if (length >= aim.min) yield* enlarge(trial, robots);
  }
}

/** Places whole teams by chance, and so finds those that growing one robot at a time would drop. */
function* placeBlindly(trial: Trial): Generator<Attempt> {
  const { robots, target, free, random, budget } = trial;
  const cells = free.filter((cell) => cell !== target);
  for (let tried = 0; tried < BLIND_TEAMS_PER_TARGET; tried++) {
    budget.spend(4 * OVERHEAD);
    yield* solveTeam(trial, random.shuffle(cells).slice(0, robots));
  }
}

/** Deals for several robots. There must be a free cell for each, and one for the target. */
export function* teamAttempts(order: Order): Generator<Attempt, void> {
  const { board, targets, aim, random, budget } = order;
  const lanes = createLanes(board), free = freeCells(board), farthest = Math.min(aim.max, FAR - 1);
  for (const target of targets) {
    budget.spend(OVERHEAD + lanes.cells);
    const bounds = new Bounds(lanes, target), { solo, direct } = bounds.helper;
    const trial = { ...order, target, bounds, free, credit: FIRST_CREDIT };
    const starts = free.filter((cell) => solo[cell] >= aim.min && direct[cell] <= farthest);
    // A target that most cells reach too soon even without help is seldom worth many tries.
    const share = starts.length / free.length;
    let tries = MOST_RUNNERS_PER_TARGET * share * share * share;
    for (; tries > 0 && trial.credit > 0; tries--) yield* enlarge(trial, [random.pick(starts)]);
    if (free.length <= CRAMPED_CELLS) yield* placeBlindly(trial);
    yield 1;
  }
}
