// Generators 1 to 3, which differ only in the options that they take. Seeds rest on each draw
// that they make, here and in wires/generator.
import { GaveUpError } from "../../core/errors.ts";
import type { Random } from "../../core/random.ts";
import { listed } from "../../core/error_wording.ts";
import type { Frame, Workspace } from "../../core/workspace.ts";
import { centralTile, createGrid, type Grid } from "../../grid/grid.ts";
import { type Position, positionOf } from "../../grid/position.ts";
import { deductionIn } from "../wires/deduction/deduction.ts";
import { type Effort, grade, gradeWithDepth, type Rules } from "../wires/deduction/grade.ts";
import { climb, startBudget } from "../wires/generator/climb.ts";
import { Forest } from "../wires/generator/forest.ts";
import { CROSSES, growTree, STRAIGHTS } from "../wires/generator/grow.ts";
import { Unstaller } from "../wires/generator/unstall.ts";
import { buildWalls, whileUnsolvedBy } from "../wires/generator/walls.ts";
import { remediesFor } from "../wires/settings.ts";
import { outlineOf, statedOutline } from "../wires/shape.ts";
import { encodeTiles } from "../wires/tiles.ts";
import { rootTree } from "../wires/trees.ts";
import { type FixedLayout, fixedWiring } from "./layouts.ts";
import type { Layout, LightEmAllPuzzle } from "./model.ts";
import { dealBroken, radiusFor } from "./rules.ts";
import type { LightEmAllSettings } from "./settings.ts";

/** A solved board. Its `tiles` may live in the workspace. */
interface Board {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  readonly effort: Effort;
}

/** The work for one puzzle is counted, not timed. A tree costs one unit a tile, and a few more. */
const MOST_WORK = 8_000_000;
const WORK_A_TREE = 16;
/** With no border to start from, a tree takes about this many times the rewiring. */
const WRAP_FACTOR = 4;
/** A board that fails only at its walls has been through every other stage. */
const WALLS_FACTOR = 8;
const FEWEST_TREES = 3;
/** How often one tree is solved afresh and rewired. Two or three times is usual. */
const MOST_PASSES = 40;
const CAREFUL_PASSES = 6;

/** From this side up, most trees need a look-ahead somewhere. */
const HARD_BY_CHANCE = 40;
const PLAIN: readonly number[] = [CROSSES];
/** One known side settles a straight, so a tree without them stalls the weaker rules far more. */
const WINDING: readonly number[] = [CROSSES | STRAIGHTS, CROSSES];

function boardTables({ width, height, tiling }: Frame) {
  return {
    tiles: new Uint8Array(width * height),
    bordered: createGrid({ width, height, grid: tiling.name }),
    wrapping: createGrid({ width, height, grid: tiling.name, wrap: true }),
  };
}

/** Rewires a tree until the rules settle every tile, which proves that it is the only solution. */
function makeUnique(
  grid: Grid,
  tiles: Uint8Array,
  rules: Rules,
  random: Random,
  workspace: Workspace,
): Effort | undefined {
  const known = deductionIn(workspace, grid);
  let unstaller: Unstaller | undefined;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const effort = grade(known, grid, tiles, rules);
    if (effort.difficulty !== "expert") return effort;
    // Swings make a board easier, so one that has had no use for a look-ahead will not end up hard.
    if (rules === "hard" && effort.lookaheads === 0) break;
    // Two swings can undo each other for ever, so now and then any swing will do.
    const reckless = pass >= CAREFUL_PASSES && pass % 3 === 0;
    unstaller ??= new Unstaller(grid, tiles, known, workspace);
    if (!unstaller.unstall(random, rules === "easy" ? "easy" : "medium", reckless)) break;
  }
  return undefined;
}

/** Grows and rewires one tree, and returns it if it has the grade asked for. */
function tryTree(
  grid: Grid,
  difficulty: Rules | undefined,
  random: Random,
  workspace: Workspace,
): Board | undefined {
  const { width, height } = grid;
  const { tiles } = workspace.tables(boardTables, grid);
  const isSteered = difficulty === "hard" && Math.min(width, height) < HARD_BY_CHANCE;
  growTree(grid, tiles, random, isSteered ? WINDING : PLAIN, workspace);
  const effort = makeUnique(grid, tiles, difficulty ?? "medium", random, workspace);
  if (!effort || (difficulty && effort.difficulty !== difficulty)) return undefined;
  return { grid, tiles, effort };
}

/** A board with exactly one fully joined arrangement, of exactly the grade asked for. */
function randomBoard(settings: LightEmAllSettings, random: Random, workspace: Workspace): Board {
  const { width, height, wrap, difficulty, walls } = settings;
  const workATree = (width * height + WORK_A_TREE) * (wrap ? WRAP_FACTOR : 1);
  const { wrapping, bordered } = workspace.tables(boardTables, settings);
  const unwalled = settings.shape || settings.round
    ? createGrid(outlineOf(settings))
    : wrap
    ? wrapping
    : bordered;
  let tries = 0;
  for (let work = 0; work < MOST_WORK || tries < FEWEST_TREES; work += workATree, tries++) {
    const board = tryTree(unwalled, difficulty, random, workspace);
    if (!board) continue;
    if (!walls) return board;
    const { tiles } = board;
    const grid = { ...unwalled, open: unwalled.open.slice() };
    const known = deductionIn(workspace, grid);
    const tooWeak = difficulty && known.rulesBelow[difficulty];
    const permit = tooWeak && whileUnsolvedBy(tooWeak, known, grid, tiles);
    if (buildWalls(grid, tiles, walls, random, permit)) {
      return { grid, tiles, effort: grade(known, grid, tiles, "hard") };
    }
    work += WALLS_FACTOR * workATree;
  }
  throw new GaveUpError(
    `Cannot find a ${width}x${height} board that is ${difficulty ?? "easy or medium"}: none came ` +
      `up in ${tries} tries; use ${listed(remediesFor(settings), "or")}`,
  );
}

/** As {@linkcode randomBoard}, and at least as deep as is asked. */
function deepBoard(settings: LightEmAllSettings, random: Random, workspace: Workspace): Board {
  const difficulty = settings.difficulty!;
  const known = deductionIn(workspace, settings);
  const target = {
    difficulty,
    stalls: [[known.rulesBelow[difficulty]!, settings.depth!]],
  } as const;
  const { tiles } = workspace.tables(boardTables, settings);
  const spend = startBudget(settings);
  for (;;) {
    const grid = createGrid(outlineOf(settings));
    growTree(grid, tiles, random, WINDING, workspace);
    const forest = new Forest(grid, tiles, rootTree(grid, tiles, workspace)!.inward, workspace);
    if (settings.walls) buildWalls(grid, tiles, settings.walls, random);
    if (!climb(forest, known, target, random, spend)) continue;
    return { grid, tiles, effort: grade(known, grid, tiles, difficulty) };
  }
}

/** Where the station stands when a board is dealt. */
function startingStation(layout: Layout, grid: Grid): Position {
  const centre = centralTile(grid);
  return layout === "fractal" ? { ...centre, row: 0 } : centre;
}

function fixedBoard(
  layout: FixedLayout,
  { width, height }: LightEmAllSettings,
  workspace: Workspace,
): Board {
  const grid = createGrid({ width, height });
  const tiles = fixedWiring(layout, grid);
  return { grid, tiles, effort: grade(deductionIn(workspace, grid), grid, tiles, "hard") };
}

/** Makes one puzzle, scrambled, with its key and analysis. */
export function generate(
  settings: LightEmAllSettings,
  random: Random,
  workspace: Workspace,
): LightEmAllPuzzle {
  const { width, height, layout } = settings;
  const { grid, tiles, effort } = layout === "random"
    ? (settings.depth === undefined ? randomBoard : deepBoard)(settings, random, workspace)
    : fixedBoard(layout, settings, workspace);
  const { centre, diameter } = rootTree(grid, tiles, workspace)!;
  const { difficulty, chain, lookaheads, score } = effort;
  const puzzle: LightEmAllPuzzle = {
    version: 1,
    kind: "lightemall",
    width,
    height,
    tiles: dealBroken(grid, tiles, random, workspace),
    station: startingStation(layout, grid),
    radius: radiusFor(diameter),
    solution: { tiles: encodeTiles(tiles, grid, workspace), station: positionOf(grid, centre) },
    // Only a deduction that finishes proves that there is no other solution.
    analysis: difficulty === "expert"
      ? { status: "solved" }
      : { status: "solved", difficulty, solutions: 1, chain, lookaheads, score },
  };
  // Spreading is slow, so a plain board does without it.
  const hasDepth = (settings.grid ?? settings.shape ?? settings.depth) !== undefined;
  if (!grid.wrap && !settings.walls && !hasDepth) return puzzle;
  const { depth } = hasDepth ? gradeWithDepth(deductionIn(workspace, grid), grid, tiles) : {};
  return {
    ...puzzle,
    ...statedOutline(grid),
    ...(depth !== undefined && { analysis: { ...puzzle.analysis, depth } }),
  };
}
