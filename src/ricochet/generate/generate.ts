import { GaveUpError } from "../../grid/errors.ts";
import { wallsOf } from "../../grid/grid.ts";
import { type Position, positionOf } from "../../grid/position.ts";
import type { Random } from "../../grid/random.ts";
import { counted, listed } from "../../grid/words.ts";
import { describeRange, gapTo, GRADE_MOVES } from "../grades.ts";
import { type MoveRange, type RicochetPuzzle, ROBOT_NAMES } from "../puzzle.ts";
import { BudgetSpent } from "../search/budget.ts";
import { rivalRoute } from "../search/routes.ts";
import type { RicochetSettings } from "../settings.ts";
import { drawFrom, freeCells, type Layout, layOut } from "./boards.ts";
import type { Deal } from "./deal.ts";
import { attemptsAt, dealingBudget, dealtPuzzle, PATIENCE } from "./dealer.ts";
import { aimedLength, askedLengths, usualLengths } from "./lengths.ts";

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

function gaveUp(settings: RicochetSettings, asked: MoveRange | undefined, longest: number): Error {
  const { width, height, robots, walls, blocks, unique } = settings;
  const isSparse = walls + blocks < 0.05, isCrowded = blocks > 0.35 || walls > 0.5;
  const changes = [
    ...(asked && asked.min > 1 ? ["ask for fewer moves"] : []),
    ...(unique ? ["leave out unique"] : []),
    ...(isSparse ? ["add blocks or walls"] : []),
    ...(isCrowded ? ["use fewer blocks or walls"] : []),
    ...(robots > 2 ? ["use fewer robots"] : []),
    ...(robots === 1 || width * height < 256 ? ["use a larger size"] : ["try another seed"]),
  ];
  const found = longest > 0
    ? `the longest found takes ${counted(longest, "move")}`
    : "none was found";
  return new GaveUpError(
    `Cannot make a ${unique ? "unique " : ""}${width}x${height} puzzle ` +
      `${asked ? `of ${describeRange(asked)} ` : ""}with ${counted(robots, "robot")}: ` +
      `${found} within the work limit; ${listed(changes, "or")}`,
  );
}

/**
 * Makes puzzle `index` of a set. It is the first deal of the length aimed for or, once patience has
 * run out, the nearest to that among those allowed. `set` names the set, to vary the aims by seed.
 */
export function generateRicochet(
  settings: RicochetSettings,
  random: Random,
  index: number,
  set: string,
): RicochetPuzzle {
  const { robots, unique } = settings;
  const asked = askedLengths(settings);
  const length = asked && aimedLength(settings, asked, index, set);
  const aim = length ? { min: length, max: length } : usualLengths(robots);
  const allowed = settings.moves ? asked : settings.difficulty && GRADE_MOVES[settings.difficulty];
  const budget = dealingBudget();
  let best: { layout: Layout; deal: Deal; gap: number } | undefined;
  let patience = PATIENCE, longest = 0;
  try {
    for (let boards = 0; boards < MOST_BOARDS; boards++) {
      budget.spend(settings.width * settings.height);
      const layout = layOut(settings, random);
      const { board } = layout, targets = targetsOn(layout, robots, random);
      const runner = random.below(robots);
      const order = { board, robots, runner, targets, aim, random, budget };
      for (const { deal, effort } of attemptsAt(order)) {
        patience -= effort;
        if (deal) {
          const { problem, routes, moves } = deal, gap = gapTo(aim, moves.length);
          longest = Math.max(longest, moves.length);
          const isBetter = gap < (best?.gap ?? Infinity) &&
            (!allowed || gapTo(allowed, moves.length) === 0) &&
            !(unique && rivalRoute(problem, routes, moves));
          if (isBetter) best = { layout, deal, gap };
        }
        if (best && (best.gap === 0 || patience <= 0)) return puzzleOn(best.layout, best.deal);
      }
    }
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
  }
  throw gaveUp(settings, asked, longest);
}
