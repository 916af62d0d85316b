import { GaveUpError } from "../../../core/errors.ts";
import { createGrid, type Grid } from "../../../grid/grid.ts";
import type { Random } from "../../../core/random.ts";
import { listed } from "../../../core/words.ts";
import { deductionFor } from "../../wires/deduction/deduction.ts";
import { type Effort, grade, type Rules } from "../../wires/deduction/grade.ts";
import { reusedBySize } from "../../wires/scratch.ts";
import type { LightEmAllSettings } from "../settings.ts";
import { CROSSES, growTree, STRAIGHTS, type TileSet } from "../../wires/generator/grow.ts";
import { Mender } from "./mend.ts";
import { buildWalls } from "../../wires/generator/walls.ts";

/** A solved board. The next board of its size overwrites `tiles`. */
export interface Board {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  readonly effort: Effort;
}

/** The work for one puzzle is counted, not timed. A tree costs one unit a tile, and a few more. */
const MOST_WORK = 8_000_000;
const WORK_A_TREE = 16;
/** With no border to start from, a tree takes about this many times the mending. */
const WRAP_FACTOR = 4;
/** A board that fails only at its walls has been through every other stage. */
const WALLS_FACTOR = 8;
const FEWEST_TREES = 3;
/** How often one tree is solved afresh and mended. Two or three times is usual. */
const MOST_PASSES = 40;
const CAREFUL_PASSES = 6;

/** From this side up, most trees need a look-ahead somewhere. */
const HARD_BY_CHANCE = 40;
const PLAIN: readonly TileSet[] = [CROSSES];
/** One known side settles a straight, so a tree without them stalls the weaker rules far more. */
const WINDING: readonly TileSet[] = [CROSSES | STRAIGHTS, CROSSES];

const TOO_WEAK = { easy: undefined, medium: "easy", hard: "medium" } as const;

const tablesFor = reusedBySize((size) => ({
  tiles: new Uint8Array(size.width * size.height),
  bordered: createGrid(size),
  wrapping: createGrid({ ...size, wrap: true }),
}));

/** Mends a tree until the rules settle every tile, which proves that it is the only solution. */
function makeUnique(
  grid: Grid,
  tiles: Uint8Array,
  rules: Rules,
  random: Random,
): Effort | undefined {
  let mender: Mender | undefined;
  for (let pass = 0; pass < MOST_PASSES; pass++) {
    const effort = grade(grid, tiles, rules);
    if (effort.difficulty !== "expert") return effort;
    // Mends make a board easier, so one that has had no use for a look-ahead will not end up hard.
    if (rules === "hard" && effort.lookaheads === 0) break;
    // Two swings can undo each other for ever, so now and then any swing will do.
    const reckless = pass >= CAREFUL_PASSES && pass % 3 === 0;
    mender ??= new Mender(grid, tiles, deductionFor(grid));
    if (!mender.mend(random, rules === "easy" ? "easy" : "medium", reckless)) break;
  }
  return undefined;
}

/** Grows and mends one tree, and returns it if it has the grade asked for. */
function tryTree(settings: LightEmAllSettings, random: Random): Board | undefined {
  const { width, height, wrap, difficulty } = settings;
  const tables = tablesFor(settings),
    { tiles } = tables,
    grid = wrap ? tables.wrapping : tables.bordered;
  const isSteered = difficulty === "hard" && Math.min(width, height) < HARD_BY_CHANCE;
  growTree(grid, tiles, random, isSteered ? WINDING : PLAIN);
  const effort = makeUnique(grid, tiles, difficulty ?? "medium", random);
  if (!effort || (difficulty && effort.difficulty !== difficulty)) return undefined;
  return { grid, tiles, effort };
}

/** A board with exactly one fully joined arrangement, of exactly the grade asked for. */
export function randomBoard(settings: LightEmAllSettings, random: Random): Board {
  const { width, height, wrap, difficulty, walls } = settings;
  const workATree = (width * height + WORK_A_TREE) * (wrap ? WRAP_FACTOR : 1);
  let tries = 0;
  for (let work = 0; work < MOST_WORK || tries < FEWEST_TREES; work += workATree, tries++) {
    const board = tryTree(settings, random);
    if (!board) continue;
    if (!walls) return board;
    const { tiles } = board, grid = createGrid({ width, height, wrap });
    if (buildWalls(grid, tiles, walls, random, difficulty && TOO_WEAK[difficulty])) {
      return { grid, tiles, effort: grade(grid, tiles, "hard") };
    }
    work += WALLS_FACTOR * workATree;
  }
  const remedies = [
    ...(walls ? ["fewer walls"] : []),
    ...(Math.min(width, height) < 7 ? ["a size of 7x7 or more"] : []),
    "another difficulty",
  ];
  throw new GaveUpError(
    `Cannot find a ${width}x${height} board that is ${difficulty ?? "easy or medium"}: none came ` +
      `up in ${tries} tries; use ${listed(remedies, "or")}`,
  );
}
