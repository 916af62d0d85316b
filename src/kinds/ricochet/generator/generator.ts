import { GaveUpError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import { counted, listed } from "../../../core/error_wording.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { type SquareSide, wallsOf } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { describeRange, type MoveRange, type RicochetPuzzle, ROBOT_NAMES } from "../model.ts";
import { BudgetSpent } from "../search/budget.ts";
import type { RicochetSettings } from "../settings.ts";
import {
  buildBoard,
  type Design,
  drawDesign,
  drawFrom,
  restingCells,
  stretch,
  walledGrid,
} from "./boards.ts";
import {
  type Candidate,
  createDealer,
  type Deal,
  type Dealer,
  dealtPuzzle,
  firstDeal,
  patienceFor,
  soloEffort,
} from "./deal.ts";
import { aimsFor, askedLengths, promisesThreeMoves } from "./lengths.ts";

const MOST_BOARDS = 4096;
/** Boards without blocks or walls are all the same, and one robot soon has the measure of them. */
const MOST_BARE_BOARDS = 16;
const BOARDS_PER_STRETCH = 8;
const TARGETS_PER_BOARD = 16;
/** How many times as long to try before breaking a promise as before missing a length. */
const PERSISTENCE = 16;

/** Boards to try. With several robots the target is in a wall corner, if there are any. */
function* candidates(
  settings: RicochetSettings,
  aim: MoveRange,
  { random, budget }: Dealer,
): Generator<Candidate & { design: Design }> {
  const { width, height, robots } = settings;
  for (let boards = 0; boards < MOST_BOARDS; boards++) {
    budget.spend(width * height / 2);
    const design = drawDesign(settings, random), board = buildBoard(design);
    const cells = robots > 1 && design.corners.length > 0
      ? [...design.corners]
      : restingCells(board, robots);
    const count = Math.min(TARGETS_PER_BOARD, cells.length);
    const targets = Array.from({ length: count }, () => drawFrom(cells, random));
    const isBare = design.blocks.length + design.corners.length === 0;
    // There a robot alone needs a second move only for a corner, which chance seldom draws.
    if (isBare && robots === 1) {
      targets.push(random.pick([0, width - 1]) + random.pick([0, height - 1]) * width);
    }
    yield { design, board, runner: random.below(robots), targets };
    if (robots > 1) continue;
    if (isBare) {
      if (boards === MOST_BARE_BOARDS) return;
    } else if (boards % BOARDS_PER_STRETCH === BOARDS_PER_STRETCH - 1) {
      const { design: longer, changes } = stretch(design, targets[0], aim.min, random, budget);
      const effort = changes * soloEffort(width * height);
      const runner = random.below(robots);
      yield { design: longer, board: buildBoard(longer), runner, targets: [targets[0]], effort };
    }
  }
}

function puzzleOn(
  { mustTurn, movers }: RicochetSettings,
  design: Design,
  deal: Deal,
): RicochetPuzzle {
  const { width, height } = design.bare;
  const blocks = Array.from(
    Int32Array.from(design.blocks).sort(),
    (cell) => positionOf(design.bare, cell),
  );
  const walls = wallsOf<SquareSide>(walledGrid(design));
  return dealtPuzzle(
    {
      version: mustTurn || movers ? 2 : 1,
      kind: "ricochet",
      width,
      height,
      blocks,
      walls,
      ...(mustTurn && { mustTurn }),
    },
    ROBOT_NAMES,
    deal,
  );
}

function gaveUp(settings: RicochetSettings): GaveUpError {
  const { width, height, robots, walls, blocks, unique, movers = 1 } = settings;
  const asked = askedLengths(settings);
  const changes = Object.entries({
    "ask for fewer moves": asked && asked.min > 1 && movers === 1,
    "ask for fewer movers": movers > 1,
    "allow a wider range of moves": asked && movers > 1,
    "leave out unique": unique,
    "add blocks or walls": walls + blocks < 0.05,
    "use fewer blocks or walls": blocks > 0.35 || walls > 0.5,
    "use fewer robots": robots > Math.max(movers, 2),
    "use a larger size": width * height < (robots === 1 ? 10_000 : 256),
    "try another seed": true,
  }).filter(([, helps]) => helps).map(([change]) => change);
  return new GaveUpError(
    `Cannot make a ${unique ? "unique " : ""}${width}x${height} puzzle ` +
      `${asked ? `of ${describeRange(asked)} ` : ""}with ${counted(robots, "robot")}${
        movers > 1 ? `, of which ${movers} must move` : ""
      }: ` +
      `none was found within the work limit; ${listed(changes, "or")}`,
  );
}

/** Makes puzzle `index` of a set. `set` names the set, so that the order of lengths varies. */
export function generateRicochet(
  settings: RicochetSettings,
  random: Random,
  workspace: Workspace,
  index: number,
  set: string,
): RicochetPuzzle {
  const aims = aimsFor(settings, index, set);
  const dealer = createDealer(random, workspace);
  try {
    for (const aim of aims) {
      const isLastResort = aim === aims.at(-1);
      const persistence = aim === aims[0] && promisesThreeMoves(settings) ? PERSISTENCE : 1;
      const patience = isLastResort ? Infinity : persistence * patienceFor(settings.robots, aim);
      const boards = candidates(settings, aim, dealer);
      const found = firstDeal(boards, { ...settings, aim }, dealer, patience);
      if (found) return puzzleOn(settings, found[1].design, found[0]);
    }
  } catch (error) {
    if (!(error instanceof BudgetSpent)) throw error;
  }
  throw gaveUp(settings);
}
