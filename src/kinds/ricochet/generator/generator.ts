import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { type SquareSide, wallsOf } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import { type MoveRange, type RicochetPuzzle, ROBOT_NAMES } from "../model.ts";
import { BudgetSpent } from "../search/budget.ts";
import type { RicochetSettings } from "../settings.ts";
import {
  buildBoard,
  type Design,
  drawDesign,
  drawFrom,
  restingCells,
  walledGrid,
} from "./boards.ts";
import { type Climbed, climbToDecoys, stretch } from "./climb.ts";
import { createDealer, dealtPuzzle, firstDeal, patienceFor } from "./deal.ts";
import { assertFindable, gaveUp } from "./giving_up.ts";
import { aimsFor, promisesThreeMoves } from "./lengths.ts";
import type { Candidate, Deal, Dealer } from "./order.ts";
import { soloEffort } from "./solo.ts";

const MOST_BOARDS = 4096;
/** Boards without blocks or walls are all the same, and one robot soon has the measure of them. */
const MOST_BARE_BOARDS = 16;
const BOARDS_PER_STRETCH = 8;
const TARGETS_PER_BOARD = 16;
/** How many times as long to try before breaking a promise as before missing a length. */
const PERSISTENCE = 16;

type Designed = Candidate & { readonly design: Design };

function climbed({ design, target, changes }: Climbed, random: Random): Designed {
  const board = buildBoard(design);
  const effort = changes * soloEffort(board.open.length);
  return { design, board, runner: random.below(1), targets: [target], effort };
}

/** Boards to try. With several robots the target is in a wall corner, if there are any. */
function* candidates(
  settings: RicochetSettings,
  aim: MoveRange,
  dealer: Dealer,
): Generator<Designed> {
  const { width, height, robots, decoys } = settings;
  const { random, budget } = dealer;
  for (let boards = 0; boards < MOST_BOARDS; boards++) {
    budget.spend(width * height / 2);
    const design = drawDesign(settings, random);
    const board = buildBoard(design);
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
    const course = { design, target: targets[0] };
    if (isBare) {
      if (boards === MOST_BARE_BOARDS) return;
    } else if (decoys) yield climbed(climbToDecoys(course, { ...settings, aim }, dealer), random);
    else if (boards % BOARDS_PER_STRETCH === BOARDS_PER_STRETCH - 1) {
      yield climbed(stretch(course, aim.min, dealer), random);
    }
  }
}

function puzzleOn(
  { mustTurn, movers, decoys, assists }: RicochetSettings,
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
      version: decoys || assists ? 3 : mustTurn || movers ? 2 : 1,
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

/** Makes puzzle `index` of a set. `set` names the set, so that the order of lengths varies. */
export function generateRicochet(
  settings: RicochetSettings,
  random: Random,
  workspace: Workspace,
  index: number,
  set: string,
): RicochetPuzzle {
  const aims = aimsFor(settings, index, set);
  const dealer = createDealer(random, workspace, { ...settings, aim: aims[0] });
  assertFindable(settings, aims.at(-1)!.max);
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
