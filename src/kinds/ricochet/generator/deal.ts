import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { positionOf } from "../../../grid/position.ts";
import { measuresOf, withKey } from "../key.ts";
import type { MoveRange, RicochetPuzzle } from "../model.ts";
import { ANY_ROBOT, type Board, BOTH_AXES, type Problem } from "../rules.ts";
import { Bounds, Terrain } from "../search/bounds.ts";
import { type Budget, BudgetSpent, countedBudget } from "../search/budget.ts";
import { FAR, soloDistanceOwing, soloDistances } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { fewestMovers, firstRoute, rivalRoute, type Routes, soloRoutes } from "../search/routes.ts";
import { fewestMovesWithin, findShortestWithin } from "../search/shortest.ts";
import { drawFrom, freeCells } from "./boards.ts";

// What a seed gives must outlive this solver. So every choice made in dealing rests on facts about
// the puzzle, such as its fewest moves, and never on how much work it took to find them. The work
// budget can only end the whole job: a faster solver may succeed where this one gives up, but
// cannot make a different puzzle.

/** What all the deals for one puzzle draw on. */
export interface Dealer {
  readonly random: Random;
  readonly budget: Budget;
  readonly workspace: Workspace;
}

/** What a deal must be like. */
export interface Wish {
  /** How many robots there are. */
  readonly robots: number;
  readonly mustTurn?: boolean;
  /** The lengths to aim for. */
  readonly aim: MoveRange;
  /** The fewest robots that every shortest solution must move. */
  readonly movers?: number;
  readonly unique?: boolean;
}

/** A board to deal on. */
export interface Candidate {
  readonly board: Board;
  /** The index of the robot that must arrive, or `ANY_ROBOT`. */
  readonly runner: number;
  /** The cells to try as the target, in order. */
  readonly targets: Iterable<number>;
  /** The effort that went into making it. */
  readonly effort?: number;
}

/** A request for places for the robots and the target. */
type Order = Dealer & Wish & Candidate;

/** A solved puzzle on the board of an order. */
export interface Deal {
  readonly problem: Problem;
  readonly moves: readonly number[];
  readonly routes: Routes;
}

/**
 * What a dealer yields: a deal that is on the aim, or else the effort that it has spent. Effort is
 * a formula for the cost of a search, in units of a very small one, and never a measurement.
 */
type Attempt = Deal | number;

const MOST_WORK = 70_000_000;

/** A dealer with the work that one puzzle may take: well under a minute's. */
export function createDealer(random: Random, workspace: Workspace): Dealer {
  return { random, budget: countedBudget(MOST_WORK), workspace };
}

/** The effort to spend on an aim before settling for a wider one. */
export function patienceFor(robots: number, aim: MoveRange): number {
  return robots === 1 ? 1024 : 2048 + 8 * searchEffort(robots, aim.min);
}

/** The first deal that meets a wish and suits the caller, with its board, unless patience runs out. */
export function firstDeal<Tried extends Candidate>(
  candidates: Iterable<Tried>,
  wish: Wish,
  dealer: Dealer,
  patience: number,
  suits: (deal: Deal) => boolean = () => true,
): [Deal, Tried] | undefined {
  for (const candidate of candidates) {
    patience -= candidate.effort ?? 0;
    const order = { ...dealer, ...wish, ...candidate };
    for (const attempt of wish.robots === 1 ? soloAttempts(order) : teamAttempts(order)) {
      if (typeof attempt === "number") {
        patience -= attempt;
        if (patience <= 0) return undefined;
      } else if (suits(attempt) && meets(attempt, wish)) return [attempt, candidate];
    }
  }
  return undefined;
}

/** Whether a deal on the aim has all else that is wished for. */
function meets({ problem, routes, moves }: Deal, { movers = 1, unique }: Wish): boolean {
  return (movers === 1 || fewestMovers(problem, routes, moves) >= movers) &&
    !(unique && rivalRoute(problem, routes, moves));
}

/** A board with the robots and target of a deal, and its key. */
export function dealtPuzzle(
  frame: Omit<RicochetPuzzle, "robots" | "target">,
  names: readonly string[],
  { problem, routes, moves }: Deal,
): RicochetPuzzle {
  const { board, robots, goal } = problem;
  return withKey(
    {
      ...frame,
      robots: robots.map((cell, robot) => ({ name: names[robot], ...positionOf(board, cell) })),
      target: {
        ...positionOf(board, goal.cell),
        ...(goal.robot !== ANY_ROBOT && { robot: names[goal.robot] }),
      },
    },
    moves,
    measuresOf(problem, { routes, moves }, frame.version),
  );
}

const STARTS_PER_TARGET = 8;

/** The effort of measuring every start. It is capped, so the largest boards get many tries too. */
export function soloEffort(cells: number): number {
  return Math.min(Math.max(cells, 64) / 1024, 16);
}

/** Deals for one robot. One search back from a target measures every start at once. */
function* soloAttempts(order: Order): Generator<Attempt, void> {
  const { board, runner, mustTurn = false, targets, aim, random, budget } = order;
  const lanes = createLanes(board), longest = Math.min(aim.max, FAR - 1);
  for (const target of targets) {
    budget.spend(4 + lanes.cells / 16);
    const distances = soloDistances(lanes, target), starts: number[] = [];
    for (let cell = 0; cell < lanes.cells; cell++) {
      const length = soloDistanceOwing(lanes, distances, cell, mustTurn ? BOTH_AXES : 0);
      if (length >= aim.min && length <= longest && cell !== target) starts.push(cell);
    }
    for (let tried = 0; tried < STARTS_PER_TARGET && starts.length > 0; tried++) {
      const start = drawFrom(starts, random);
      const problem = {
        board,
        robots: [start],
        goal: { cell: target, robot: runner, mustTurn },
      };
      const routes = soloRoutes(problem, 0, lanes, distances);
      budget.spend(routes.length * 8);
      yield { problem, routes, moves: firstRoute(problem, routes) };
    }
    yield soloEffort(lanes.cells);
  }
}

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
function searchEffort(robots: number, moves: number): number {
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
  const { board, runner, mustTurn = false, target, aim, random, budget, workspace, bounds } = trial;
  const robots = random.shuffle(helpers);
  robots.splice(runner === ANY_ROBOT ? random.below(trial.robots) : runner, 0, first);
  const problem = { board, robots, goal: { cell: target, robot: runner, mustTurn } };
  const outcome = findShortestWithin(problem, aim.max, budget, workspace, bounds);
  if (outcome?.status === "unknown") throw new BudgetSpent(outcome.limit);
  const length = outcome?.status === "solved" ? outcome.moves.length : aim.max;
  if (outcome?.status === "solved" && length >= aim.min) yield { problem, ...outcome };
  if (robots.length <= 3) trial.credit -= Math.max(aim.min - length, 0);
  yield searchEffort(robots.length, length);
}

/** The fewest moves that so many robots may win in. Too few to be the movers must take longer. */
function soonestFor({ aim, movers = 1 }: Order, robots: number): number {
  return robots < movers ? aim.min + 1 : aim.min;
}

/** Adds helpers to a team that does not win too soon. */
function* enlarge(trial: Trial, team: readonly number[]): Generator<Attempt> {
  const { board, target, free, aim, random, budget, workspace, bounds } = trial;
  const { mustTurn = false, movers = 1 } = trial;
  const goal = { cell: target, robot: trial.runner === ANY_ROBOT ? ANY_ROBOT : 0, mustTurn };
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
    const mustWin = robots.length >= Math.max(movers, 3) && aim.max <= LONGEST_FOR_THREE;
    const soonest = soonestFor(trial, robots.length), most = mustWin ? aim.max : soonest - 1;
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
    yield* solveTeam(trial, random.shuffle(cells).slice(0, robots));
  }
}

/** Deals for several robots. There must be a free cell for each, and one for the target. */
function* teamAttempts(order: Order): Generator<Attempt, void> {
  const { board, targets, aim, random, budget } = order;
  const terrain = new Terrain(board),
    { lanes } = terrain,
    free = freeCells(board),
    farthest = Math.min(aim.max, FAR - 1);
  for (const target of targets) {
    budget.spend(OVERHEAD + lanes.cells);
    const bounds = new Bounds(terrain, target), { solo, direct } = bounds.helper;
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
