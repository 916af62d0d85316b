import { ANY_ROBOT, type Problem } from "../rules.ts";
import { Bounds, Terrain } from "../search/bounds.ts";
import { BudgetSpent } from "../search/budget.ts";
import { FAR } from "../search/distances.ts";
import { fewestAssists } from "../search/routes.ts";
import { fewestMovesWithin, findShortestWithin } from "../search/shortest.ts";
import { freeCells } from "./boards.ts";
import type { Attempt, Deal, Order } from "./order.ts";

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
export const CRAMPED_CELLS = 25;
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

/** The deal of a whole team, if it wins no later than the aim allows. */
function solveTeam(trial: Trial, robots: readonly number[]): Deal | undefined {
  const { board, runner, mustTurn = false, target, aim, budget, workspace, bounds } = trial;
  const problem: Problem = { board, robots, goal: { cell: target, robot: runner, mustTurn } };
  const outcome = findShortestWithin(problem, aim.max, budget, workspace, bounds);
  if (outcome?.status === "unknown") throw new BudgetSpent(outcome.limit);
  return outcome?.status === "solved" ? { problem, ...outcome } : undefined;
}

/** A free cell for one more robot. */
function drawPlace({ target, free, random }: Trial, team: readonly number[]): number {
  let cell = target;
  while (cell === target || team.includes(cell)) cell = random.pick(free);
  return cell;
}

/** The robots to move without a gain before a team is left. One that is further on is worth more. */
function persistenceAt(assists: number): number {
  return 4 * assists ** 2 * (assists - 1);
}

/** Moves one robot at a time, keeping the length, until a team has the assists that are wanted. */
function* climbToAssists(trial: Trial, deal: Deal, wanted: number): Generator<Attempt> {
  const { aim, random, budget } = trial;
  let assists = fewestAssists(deal.problem, deal.routes);
  if (assists >= wanted) yield deal;
  for (let stale = 0; assists < wanted && stale < persistenceAt(assists); stale++) {
    budget.spend(OVERHEAD);
    const { robots } = deal.problem;
    const next = solveTeam(
      trial,
      robots.with(random.below(robots.length), drawPlace(trial, robots)),
    );
    const length = next?.moves.length ?? aim.max;
    const count = next && length >= aim.min ? fewestAssists(next.problem, next.routes) : -1;
    if (count >= wanted) yield next!;
    if (count > assists) stale = 0;
    if (count >= assists) [deal, assists] = [next!, count];
    yield searchEffort(robots.length, length);
  }
}

/** Tries a whole team. Its first robot is the runner, and the others take their names by lot. */
function* tryTeam(trial: Trial, [first, ...helpers]: readonly number[]): Generator<Attempt> {
  const { runner, aim, assists, random } = trial;
  const robots = random.shuffle(helpers);
  robots.splice(runner === ANY_ROBOT ? random.below(trial.robots) : runner, 0, first);
  const deal = solveTeam(trial, robots);
  const length = deal?.moves.length ?? aim.max;
  if (deal && length >= aim.min) yield* assists ? climbToAssists(trial, deal, assists) : [deal];
  if (robots.length <= 3) trial.credit -= Math.max(aim.min - length, 0);
  yield searchEffort(robots.length, length);
}

/** The fewest moves that so many robots may win in. Too few to be the movers must take longer. */
function soonestFor({ aim, movers = 1, assists }: Order, robots: number): number {
  return robots < Math.max(movers, assists ? 2 : 1) ? aim.min + 1 : aim.min;
}

/** Adds helpers to a team that does not win too soon. */
function* enlarge(trial: Trial, team: readonly number[]): Generator<Attempt> {
  const { board, target, aim, budget, workspace, bounds } = trial;
  const { mustTurn = false, movers = 1, assists } = trial;
  const goal = { cell: target, robot: trial.runner === ANY_ROBOT ? ANY_ROBOT : 0, mustTurn };
  // A team that is short of assists has its robots moved about later, so one full team will do.
  const isFilled = assists && team.length > 2;
  const places = isFilled ? 1 : PLACES_PER_HELPER[team.length - 1];
  for (let tried = 0; tried < places; tried++) {
    const robots = [...team, drawPlace(trial, team)];
    budget.spend(OVERHEAD);
    if (robots.length === trial.robots) {
      yield* tryTeam(trial, robots);
      continue;
    }
    // Where three robots are enough, they must win in time: a full team seldom overshoots then.
    const mustWin = !assists && robots.length >= Math.max(movers, 3) &&
      aim.max <= LONGEST_FOR_THREE;
    const soonest = soonestFor(trial, robots.length);
    const most = mustWin ? aim.max : soonest - 1;
    const length = fewestMovesWithin({ board, robots, goal }, most, budget, workspace, bounds);
    yield searchEffort(robots.length, Math.min(length, most));
    if (mustWin && length > aim.max) return;
    trial.credit += length >= soonest ? REWARD : length - soonest;
    if (length >= soonest) yield* enlarge(trial, robots);
  }
}

/** Places whole teams by chance, and so finds those that growing one robot at a time would drop. */
function* placeBlindly(trial: Trial): Generator<Attempt> {
  const { robots, target, free, random, budget } = trial;
  const cells = free.filter((cell) => cell !== target);
  for (let tried = 0; tried < BLIND_TEAMS_PER_TARGET; tried++) {
    budget.spend(4 * OVERHEAD);
    yield* tryTeam(trial, random.shuffle(cells).slice(0, robots));
  }
}

/** Deals for several robots. There must be a free cell for each, and one for the target. */
export function* teamAttempts(order: Order): Generator<Attempt, void> {
  const { board, targets, aim, random, budget } = order;
  const terrain = new Terrain(board, order.workspace);
  const { lanes } = terrain;
  const free = freeCells(board);
  const farthest = Math.min(aim.max, FAR - 1);
  for (const target of targets) {
    budget.spend(OVERHEAD + lanes.cells);
    const bounds = new Bounds(terrain, target);
    const { solo, direct } = bounds.helper;
    const trial = { ...order, target, bounds, free, credit: FIRST_CREDIT };
    const starts = free.filter((cell) =>
      solo[cell] >= soonestFor(order, 1) && direct[cell] <= farthest
    );
    // A target that most cells reach too soon even without help is seldom worth many tries.
    const share = starts.length / free.length;
    let tries = MOST_RUNNERS_PER_TARGET * share * share * share;
    for (; tries > 0 && trial.credit > 0; tries--) yield* enlarge(trial, [random.pick(starts)]);
    if (free.length <= CRAMPED_CELLS) yield* placeBlindly(trial);
    yield 1;
  }
}
