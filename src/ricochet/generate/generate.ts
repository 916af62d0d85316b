import { GaveUpError } from "../../grid/errors.ts";
import { wallsOf } from "../../grid/grid.ts";
import { type Position, positionOf } from "../../grid/position.ts";
import type { Random } from "../../grid/random.ts";
import { counted, listed } from "../../grid/words.ts";
import { describeRange } from "../grades.ts";
import { type MoveRange, type RicochetPuzzle, ROBOT_NAMES } from "../puzzle.ts";
import { type Budget, BudgetSpent } from "../search/budget.ts";
import { rivalRoute } from "../search/routes.ts";
import type { RicochetSettings } from "../settings.ts";
import { drawFrom, freeCells, type Layout, layOut } from "./boards.ts";
import type { Deal } from "./deal.ts";
import { attemptsAt, dealingBudget, dealtPuzzle, patienceFor } from "./dealer.ts";
import { aimsFor, askedLengths } from "./lengths.ts";

const MOST_BOARDS = 20_000;
const TARGETS_PER_BOARD = 16;

/** With several robots the target is in a wall corner, if the board has any. */
function* targetsOn({ board, corners }: Layout, robots: number, random: Random): Generator<number> {
  const cells = robots > 1 && corners.length > 0 ? [...corners] : freeCells(board);
  for (let tried = 0; tried < TARGETS_PER_BOARD && cells.length > 0; tried++) {
    yield drawFrom(cells, random);
  }
}

function puzzleOn({ board, walled }: Layout, deal: Deal): RicochetPuzzle {
  const { width, height, blocked } = board;
  const blocks: Position[] = [];
  blocked.forEach((isBlocked, cell) => isBlocked && blocks.push(positionOf(board, cell)));
  const frame = {
    version: 1,
    kind: "ricochet",
    width,
    height,
    blocks,
    walls: wallsOf(walled),
  } as const;
  return dealtPuzzle(frame, ROBOT_NAMES, deal);
}

function gaveUp(settings: RicochetSettings): GaveUpError {
  const { width, height, robots, walls, blocks, unique } = settings;
  const asked = askedLengths(settings);
  const changes = Object.entries({
    "ask for fewer moves": asked && asked.min > 1,
    "leave out unique": unique,
    "add blocks or walls": walls + blocks < 0.05,
    "use fewer blocks or walls": blocks > 0.35 || walls > 0.5,
    "use fewer robots": robots > 2,
    "use a larger size": robots === 1 || width * height < 256,
    "try another seed": robots > 1,
  }).filter(([, helps]) => helps).map(([change]) => change);
  return new GaveUpError(
    `Cannot make a ${unique ? "unique " : ""}${width}x${height} puzzle ` +
      `${asked ? `of ${describeRange(asked)} ` : ""}with ${counted(robots, "robot")}: ` +
      `none was found within the work limit; ${listed(changes, "or")}`,
  );
}

/** The first puzzle on the aim, unless patience runs out. */
function puzzleOnAim(
  settings: RicochetSettings,
  aim: MoveRange,
  patience: number,
  random: Random,
  budget: Budget,
): RicochetPuzzle | undefined {
  const { width, height, robots, unique } = settings;
  for (let boards = 0; boards < MOST_BOARDS; boards++) {
    budget.spend(width * height / 2);
    const layout = layOut(settings, random), runner = random.below(robots);
    const targets = targetsOn(layout, robots, random);
    const order = { board: layout.board, robots, runner, targets, aim, random, budget };
    for (const attempt of attemptsAt(order)) {
      if (typeof attempt === "number") {
        patience -= attempt;
        if (patience <= 0) return undefined;
      } else if (!unique || !rivalRoute(attempt.problem, attempt.routes, attempt.moves)) {
        return puzzleOn(layout, attempt);
      }
    }
  }
  return undefined;
}

/** Makes puzzle `index` of a set. `set` names the set, so that the order of lengths varies. */
export function generateRicochet(
  settings: RicochetSettings,
  random: Random,
  index: number,
  set: string,
): RicochetPuzzle {
  const aims = aimsFor(settings, index, set), budget = dealingBudget();
  try {
    for (const aim of aims) {
      const patience = aim === aims.at(-1) ? Infinity : patienceFor(settings.robots, aim);
      const puzzle = puzzleOnAim(settings, aim, patience, random, budget);
      if (puzzle) return puzzle;
    }
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
  }
  throw gaveUp(settings);
}
