// Generator 2. Once it is released, each draw that it makes, here and in districts.ts, is fixed.
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { createGrid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { Mark } from "../../wires/deduction/deduction.ts";
import { gradeWithDepth, type Rules } from "../../wires/deduction/grade.ts";
import { onlyTurn } from "../../wires/deduction/turns.ts";
import { climb, type Goal, type Spend, startBudget } from "../../wires/generator/climb.ts";
import { buildWalls } from "../../wires/generator/walls.ts";
import { backtrack, type Reasoner } from "../../wires/search/backtrack.ts";
import { outlineOf, statedOutline } from "../../wires/shape.ts";
import { encodeTiles } from "../../wires/tiles.ts";
import { type RadiusDeduction, radiusDeductionIn } from "../deduction/deduction.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { dealUnlit } from "../rules.ts";
import type { SubstationsSettings } from "../settings.ts";
import { Districts } from "./districts.ts";

/** The least share of the tiles that cannot be settled without the radii. */
const RADIUS_SHARE = 0.3;
/** The depth aimed for when none is asked, so that a grade's rule is more than a last touch. */
const USUAL_DEPTH = 0.25;
/** After this many starts, any depth will do. */
const CHOOSY_STARTS = 8;
const WORK_A_GUESS = 16;

function goalFor(known: RadiusDeduction, difficulty: Rules, depth: number): Goal {
  if (difficulty === "easy") {
    return { difficulty, stalls: [["wiring", Math.max(RADIUS_SHARE, depth)]] };
  }
  return { difficulty, stalls: [["wiring", RADIUS_SHARE], [known.rulesBelow[difficulty], depth]] };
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
      const key = onlyTurn(tiles[cell]);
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
  const { stations, walls } = settings;
  const spend = startBudget(settings, ["another number of stations"]);
  for (let starts = 0;; starts++) {
    const difficulty = settings.difficulty ?? random.pick<Rules>(["easy", "medium"]);
    const depth = settings.depth ?? (starts < CHOOSY_STARTS ? USUAL_DEPTH : 0);
    const board = new Districts(createGrid(outlineOf(settings)), stations, random, workspace);
    if (walls) buildWalls(board.grid, board.tiles, walls, random);
    known.place(board.stations);
    const isFound = climb(board, known, goalFor(known, difficulty, depth), random, spend);
    if (isFound && needsRadii(board, known, spend)) return board;
  }
}

/** Makes one puzzle, scrambled, with its key and analysis. */
export function generate(
  settings: SubstationsSettings,
  random: Random,
  workspace: Workspace,
): SubstationsPuzzle {
  const { width, height } = settings, known = radiusDeductionIn(workspace, settings);
  const { grid, tiles, stations: sites } = findBoard(settings, known, random, workspace);
  const stations = sites.map(({ cell, radius }) => ({ ...positionOf(grid, cell), radius }));
  return {
    version: 2,
    kind: "substations",
    width,
    height,
    ...statedOutline(grid),
    tiles: dealUnlit(grid, tiles, stations, random, workspace),
    stations,
    solution: { tiles: encodeTiles(tiles, width, workspace) },
    analysis: { status: "solved", solutions: 1, ...gradeWithDepth(known, grid, tiles) },
  };
}
