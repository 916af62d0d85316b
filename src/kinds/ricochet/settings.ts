import { InputError } from "../../core/errors.ts";
import { objectOf, WHOLE } from "../../core/fields.ts";
import {
  countTo,
  type Option,
  type OptionsOf,
  readForm,
  readWholeNumber,
  SHARE,
  SWITCH,
} from "../../core/options.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import { counted } from "../../core/error_wording.ts";
import type { Size } from "../../grid/position.ts";
import { ALL, DIFFICULTY, UNIQUE, WALLS } from "../options.ts";
import {
  assertBoardSize,
  describeRange,
  GRADE_MOVES,
  LIMITS,
  type MoveRange,
  type RicochetOptions,
  type RicochetSolveOptions,
} from "./model.ts";

/** Validated options. */
export interface RicochetSettings extends Size {
  readonly robots: number;
  readonly moves?: MoveRange;
  readonly difficulty?: Difficulty;
  readonly walls: number;
  readonly blocks: number;
  readonly unique: boolean;
  readonly mustTurn?: boolean;
  readonly movers?: number;
}

function rangeOf(moves: unknown): MoveRange {
  const { min, max } = typeof moves === "number" ? { min: moves, max: moves } : Object(moves);
  return { min, max };
}

const ROBOT_COUNT: Option = {
  ...countTo(LIMITS.robots),
  expected: `a whole number from 1 to the limit of ${LIMITS.robots}`,
  read: readWholeNumber,
};

const MUST_TURN = {
  ...SWITCH,
  help: "the robot that arrives must have moved both across and up or down",
};

/** What `generate` takes for a Ricochet, apart from its size. */
export const OPTIONS: OptionsOf<RicochetOptions> = {
  robots: { ...ROBOT_COUNT, help: `1 to ${LIMITS.robots} (default: 1)` },
  moves: {
    help: "the length of the shortest solution",
    value: "n|A-B",
    read(text): MoveRange {
      const [, min, max = min] = readForm(text, /^(\d+)(?:-(\d+))?$/, "N or A-B, as 8-12");
      return { min: Number(min), max: Number(max) };
    },
    fits: (moves): moves is MoveRange => Object.values(rangeOf(moves)).every(Number.isSafeInteger),
    expected: "a whole number, or a range of whole numbers",
    field: objectOf({ min: WHOLE, max: WHOLE }),
  },
  difficulty: DIFFICULTY,
  walls: WALLS,
  blocks: { ...SHARE, help: "0 to 1: of the cells" },
  unique: UNIQUE,
  mustTurn: { ...MUST_TURN, since: 2 },
  movers: {
    ...ROBOT_COUNT,
    help: "every shortest solution moves at least this many robots",
    since: 2,
  },
};

/** What `solve` takes for a Ricochet. */
export const SOLVE_OPTIONS: OptionsOf<RicochetSolveOptions> = {
  mustTurn: MUST_TURN,
  all: ALL,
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

/** Fills in the defaults, and refuses options that clash. */
export function settle(options: RicochetOptions): RicochetSettings {
  const { robots = 1, difficulty, unique = false, mustTurn, movers } = options;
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
    ...(mustTurn && { mustTurn }),
    ...(movers && { movers }),
  };
  assertConsistent(settings);
  return settings;
}

/** How many cells a share of the board comes to. */
export function cellsIn({ width, height }: Size, share: number): number {
  return Math.round(width * height * share);
}

/** No puzzle with these settings takes fewer moves. */
export function fewestPossible(
  { mustTurn, movers = 1 }: Pick<RicochetSettings, "mustTurn" | "movers">,
): number {
  return movers + (mustTurn ? 1 : 0);
}

function assertLongEnough(settings: RicochetSettings): void {
  const { robots, moves, difficulty, mustTurn, movers = 1 } = settings;
  if (movers > robots) {
    throw new InputError(
      `Cannot make ${movers} robots move when there ${
        robots === 1 ? "is" : "are"
      } only ${robots}: give --robots ${movers} or more`,
    );
  }
  const fewest = fewestPossible(settings);
  const most = Math.min(
    moves?.max ?? Infinity,
    difficulty ? GRADE_MOVES[difficulty].max : Infinity,
  );
  if (most >= fewest) return;
  const asked = [movers > 1 && `${movers} movers`, mustTurn && "the must-turn rule"].filter(
    Boolean,
  );
  throw new InputError(
    `Cannot make a puzzle of at most ${counted(most, "move")} with ${
      asked.join(" and ")
    }: that takes ${fewest} or more`,
  );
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
  assertLongEnough(settings);
  if (!moves || !difficulty) return;
  const grade = GRADE_MOVES[difficulty];
  if (moves.max < grade.min || moves.min > grade.max) {
    throw new InputError(
      `Cannot make a puzzle of ${describeRange(moves)} that is ${difficulty}: that grade is ` +
        `${describeRange(grade)}; leave out moves or difficulty`,
    );
  }
}
