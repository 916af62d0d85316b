import { InputError } from "../../core/errors.ts";
import { assertSize, LIMITS } from "../../core/limits.ts";
import { assertShare, refuseOption } from "../../core/options.ts";
import type { Size } from "../../grid/position.ts";
import { DIFFICULTIES, type Difficulty } from "../../core/puzzle.ts";
import { counted, listed } from "../../core/words.ts";
import { describeRange, GRADE_MOVES } from "./grades.ts";
import type { MoveRange, RicochetOptions } from "./model.ts";

/** Validated options. */
export interface RicochetSettings extends Size {
  readonly robots: number;
  readonly moves?: MoveRange;
  readonly difficulty?: Difficulty;
  readonly walls: number;
  readonly blocks: number;
  readonly unique: boolean;
}

/** The options that apply to a Ricochet, apart from its size. */
export const OPTION_NAMES: readonly (keyof RicochetOptions)[] = [
  "robots",
  "moves",
  "difficulty",
  "walls",
  "blocks",
  "unique",
];

const ONE_ROBOT = { side: 8, walls: 0, blocks: 0.15 };
/** The board game's size and its 16 corners. */
const SEVERAL_ROBOTS = { side: 16, walls: 0.0625, blocks: 0 };

function settleMoves(moves: number | MoveRange): MoveRange {
  const { min, max } = typeof moves === "number" ? { min: moves, max: moves } : { ...moves };
  const shown = describeRange({ min, max });
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max)) {
    refuseOption("moves", moves, "give a whole number, or a range of whole numbers");
  }
  if (min < 1) throw new InputError(`Cannot ask for ${shown}: a puzzle takes at least 1 move`);
  if (min > max) throw new InputError(`Cannot ask for ${shown}: put the smaller number first`);
  return { min, max };
}

/** Validates options and fills in the defaults. */
export function settle(options: RicochetOptions): RicochetSettings {
  const { robots = 1, difficulty, unique = false } = options;
  if (!Number.isInteger(robots) || robots < 1 || robots > LIMITS.robots) {
    refuseOption("robots", robots, `give a whole number from 1 to the limit of ${LIMITS.robots}`);
  }
  const usual = robots === 1 ? ONE_ROBOT : SEVERAL_ROBOTS;
  const { width = usual.side, height = usual.side } = options;
  const { walls = usual.walls, blocks = usual.blocks } = options;
  if (robots > 1) assertSize({ width, height }, LIMITS.severalRobotsSide, "several robots");
  assertSize({ width, height }, LIMITS.ricochetSide, "a Ricochet");
  assertShare("walls", walls);
  assertShare("blocks", blocks);
  if (difficulty !== undefined && !DIFFICULTIES.includes(difficulty)) {
    refuseOption("difficulty", difficulty, `choose ${listed(DIFFICULTIES, "or")}`);
  }
  if (typeof unique !== "boolean") refuseOption("unique", unique, "give true or false");
  const settings = {
    width,
    height,
    robots,
    ...(options.moves !== undefined && { moves: settleMoves(options.moves) }),
    ...(difficulty && { difficulty }),
    walls,
    blocks,
    unique,
  };
  assertConsistent(settings);
  return settings;
}

/** How many cells a share of the board comes to. */
export function cellsIn({ width, height }: Size, share: number): number {
  return Math.round(width * height * share);
}

function assertConsistent(settings: RicochetSettings): void {
  const { width, height, robots, moves, difficulty, blocks } = settings;
  const free = width * height - cellsIn(settings, blocks);
  if (free <= robots) {
    throw new InputError(
      `Cannot place ${counted(robots, "robot")} and a target on ${counted(free, "free cell")}: ` +
        `use a larger size or fewer ${blocks > 0 ? "blocks" : "robots"}`,
    );
  }
  if (!moves || !difficulty) return;
  const grade = GRADE_MOVES[difficulty];
  if (moves.max < grade.min || moves.min > grade.max) {
    throw new InputError(
      `Cannot make a puzzle of ${describeRange(moves)} that is ${difficulty}: that grade is ` +
        `${describeRange(grade)}; leave out moves or difficulty`,
    );
  }
}
