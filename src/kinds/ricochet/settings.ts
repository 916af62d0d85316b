import { InputError } from "../../core/errors.ts";
import { objectOf, WHOLE } from "../../core/fields.ts";
import {
  assertValues,
  type OptionsOf,
  readForm,
  readWholeNumber,
  shareOption,
} from "../../core/options.ts";
import type { Size } from "../../grid/position.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import { counted } from "../../core/words.ts";
import { DIFFICULTY, UNIQUE, WALLS } from "../options.ts";
import { describeRange, GRADE_MOVES } from "./grades.ts";
import { assertBoardSize, LIMITS, type MoveRange, type RicochetOptions } from "./model.ts";

/** Validated options. */
export interface RicochetSettings extends Size {
  readonly robots: number;
  readonly moves?: MoveRange;
  readonly difficulty?: Difficulty;
  readonly walls: number;
  readonly blocks: number;
  readonly unique: boolean;
}

function rangeOf(moves: unknown): MoveRange {
  const { min, max } = typeof moves === "number" ? { min: moves, max: moves } : Object(moves);
  return { min, max };
}

/** What `generate` takes for a Ricochet, apart from its size. */
export const OPTIONS: OptionsOf<RicochetOptions> = {
  robots: {
    help: `1 to ${LIMITS.robots} (default: 1)`,
    value: "n",
    read: readWholeNumber,
    whyNot: (count) =>
      Number.isInteger(count) && Number(count) >= 1 && Number(count) <= LIMITS.robots
        ? undefined
        : `give a whole number from 1 to the limit of ${LIMITS.robots}`,
    field: WHOLE,
  },
  moves: {
    help: "the length of the shortest solution",
    value: "n|A-B",
    read(text): MoveRange {
      const [, min, max = min] = readForm(text, /^(\d+)(?:-(\d+))?$/, "N or A-B, as 8-12");
      return { min: Number(min), max: Number(max) };
    },
    whyNot: (moves) =>
      Object.values(rangeOf(moves)).every(Number.isSafeInteger)
        ? undefined
        : "give a whole number, or a range of whole numbers",
    field: objectOf({ min: WHOLE, max: WHOLE }),
  },
  difficulty: DIFFICULTY,
  walls: WALLS,
  blocks: shareOption("0 to 1: of the cells"),
  unique: UNIQUE,
};

const ONE_ROBOT = { side: 8, walls: 0, blocks: 0.15 };
/** The board game's size and its 16 corners. */
const SEVERAL_ROBOTS = { side: 16, walls: 0.0625, blocks: 0 };

function settleMoves(moves: number | MoveRange): MoveRange {
  const range = rangeOf(moves);
  if (range.min >= 1 && range.min <= range.max) return range;
  const cause = range.min < 1 ? "a puzzle takes at least 1 move" : "put the smaller number first";
  throw new InputError(`Cannot ask for ${describeRange(range)}: ${cause}`);
}

/** Validates options and fills in the defaults. */
export function settle(options: RicochetOptions): RicochetSettings {
  assertValues(options, OPTIONS);
  const { robots = 1, difficulty, unique = false } = options;
  const usual = robots === 1 ? ONE_ROBOT : SEVERAL_ROBOTS;
  const { width = usual.side, height = usual.side } = options;
  const { walls = usual.walls, blocks = usual.blocks } = options;
  assertBoardSize({ width, height }, robots);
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
