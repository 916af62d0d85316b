// Generators 2 and 3, which differ only in the options that they take. Seeds rest on each draw that
// they make, here, in districts.ts and in wires/generator.
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { countTiles, createGrid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Mark } from "../../wires/deduction/deduction.ts";
import { gradeWithDepth, type Rules } from "../../wires/deduction/grade.ts";
import { onlyTurn } from "../../wires/deduction/turns.ts";
import {
  climb,
  type ClimbTarget,
  type Spend,
  type Stall,
  startBudget,
} from "../../wires/generator/climb.ts";
import { buildWalls } from "../../wires/generator/walls.ts";
import { backtrack, type Reasoner } from "../../wires/search/backtrack.ts";
import { outlineOf, statedOutline } from "../../wires/shape.ts";
import { encodeTiles } from "../../wires/tiles.ts";
import { type RadiusDeduction, radiusDeductionIn } from "../deduction/deduction.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { dealUnlit } from "../rules.ts";
import type { SubstationsSettings } from "../settings.ts";
import { Districts } from "./districts.ts";

/** How much a board is to lean on its radii. */
interface Aim {
  /** The share of the tiles that the wiring rules leave. */
  readonly wiring: number;
  readonly depth: number;
  readonly rounds: number;
}

const LEAST_AIM: Aim = { wiring: 0.3, depth: 0, rounds: 1 };
const USUAL_SHARE = 0.5;
/** Among more tiles than this, the turn to suppose is slow to find, for a solver and for the climb. */
const MOST_SUPPOSED = 128;
/** After this many starts, the least will do. */
const CHOOSY_STARTS = 3;
const WORK_A_GUESS = 16;
const WORK_A_REPORT = 64;

/** With the least aim, most of a board ignores the radii, and one look at them settles the rest. */
function usualAim(difficulty: Rules, tiles: number): Aim {
  const depth = Math.min(USUAL_SHARE, difficulty === "hard" ? MOST_SUPPOSED / tiles : 1);
  return { wiring: USUAL_SHARE, depth, rounds: difficulty === "easy" ? 3 : 2 };
}

function targetFor(
  known: RadiusDeduction,
  difficulty: Rules,
  { wiring, depth, rounds }: Aim,
): ClimbTarget {
  const stalls: Stall[] = difficulty === "easy"
    ? [["wiring", Math.max(wiring, depth)]]
    : [["wiring", wiring], [known.rulesBelow[difficulty], depth]];
  return { difficulty, stalls, rounds };
}

/** Whether a second arrangement would win if the radii were ignored. */
function needsRadii({ grid, tiles }: Districts, known: RadiusDeduction, spend: Spend): boolean {
  const wiring: Reasoner<Mark> = {
    turns: known.turns,
    keep: (cell, turns) => known.keep(cell, turns),
    follow: () => known.followRules("wiring"),
    mark: () => known.mark(),
    undo: known.undo.bind(known),
    // The key comes first, so the search for a second spreads outward from it.
    choices(cell) {
      const key = onlyTurn(grid.tiling, tiles[cell]);
      return known.choices(cell).sort((a, b) => (key & b) - (key & a));
    },
  };
  known.start(grid, tiles);
  wiring.follow();
  const arrangements = backtrack(wiring, () => spend(WORK_A_GUESS));
  arrangements.next();
  return !arrangements.next().done;
}

/** A solved board that needs its radii, with one solution, of exactly the grade asked for. */
function findBoard(
  settings: SubstationsSettings,
  known: RadiusDeduction,
  random: Random,
  workspace: Workspace,
): Districts {
  const { stations, walls, depth } = settings;
  const spend = startBudget(settings, ["another number of stations"]);
  for (let starts = 0;; starts++) {
    const difficulty = settings.difficulty ?? random.pick<Rules>(["easy", "medium"]);
    const grid = createGrid(outlineOf(settings));
    const usual = starts < CHOOSY_STARTS ? usualAim(difficulty, countTiles(grid)) : LEAST_AIM;
    const aim = depth === undefined ? usual : { ...usual, wiring: LEAST_AIM.wiring, depth };
    const board = new Districts(grid, stations, random, workspace);
    if (walls) buildWalls(grid, board.tiles, walls, random);
    known.place(board.stations, () => spend(WORK_A_REPORT));
    const isFound = climb(board, known, targetFor(known, difficulty, aim), random, spend);
    if (isFound && needsRadii(board, known, spend)) return board;
  }
}

/** Makes one puzzle, scrambled, with its key and analysis. */
export function generate(
  settings: SubstationsSettings,
  random: Random,
  workspace: Workspace,
): SubstationsPuzzle {
  const { width, height } = settings;
  const known = radiusDeductionIn(workspace, settings);
  const { grid, tiles, stations: sites } = findBoard(settings, known, random, workspace);
  // The budget must not run out on a board that has been found.
  known.place(sites);
  const stations = sites.map(({ cell, radius }) => ({ ...positionOf(grid, cell), radius }));
  return {
    version: 2,
    kind: "substations",
    width,
    height,
    ...statedOutline(grid),
    tiles: dealUnlit(grid, tiles, stations, random, workspace),
    stations,
    solution: { tiles: encodeTiles(tiles, grid, workspace) },
    analysis: { status: "solved", solutions: 1, ...gradeWithDepth(known, grid, tiles) },
  };
}
