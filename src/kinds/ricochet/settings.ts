import { InputError } from "../../core/errors.ts";
import { objectOf, WHOLE } from "../../core/fields.ts";
import {
  type Option,
  type OptionsOf,
  readForm,
  readWholeNumber,
  SHARE,
  SWITCH,
  wholeIn,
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
  readonly decoys?: number;
  readonly assists?: number;
}

function rangeOf(moves: unknown): MoveRange {
  const { min, max } = typeof moves === "number" ? { min: moves, max: moves } : Object(moves);
  return { min, max };
}

const ROBOT_COUNT: Option = {
  ...wholeIn(1, LIMITS.robots),
  expected: `a whole number from 1 to the limit of ${LIMITS.robots}`,
  read: readWholeNumber,
};

/** A count to reach. With 0 nothing is asked, so that a plan's list may start there. */
const AT_LEAST: Option = { ...wholeIn(0, Infinity), since: 3 };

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
  decoys: {
    ...AT_LEAST,
    help: "for one robot: at least this many wrong turnings, from either end",
  },
  assists: {
    ...AT_LEAST,
    help: "for several: at least this many stops against a robot moved there",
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
  const { robots = 1, difficulty, unique = false, mustTurn, movers, decoys, assists } = options;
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
    ...(decoys && { decoys }),
    ...(assists && { assists }),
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
  { mustTurn, movers = 1, decoys = 0, assists = 0 }: RicochetSettings,
): number {
  let fewest = Math.max(movers + (mustTurn ? 1 : 0), assists + 1);
  while (mostDecoys(fewest) < decoys) fewest++;
  return fewest;
}

/** A robot has four ways to go at first and two new ones at each stop, and its route is no decoy. */
function mostDecoys(moves: number): number {
  return 4 * (2 ** (moves - 1) - 1) - (moves - 1);
}

/** What makes a puzzle longer than it would have to be, as messages list it. */
function demandsOf({ mustTurn, movers = 1, decoys, assists }: RicochetSettings): string[] {
  return [
    ...movers > 1 ? [`${movers} movers`] : [],
    ...decoys ? [counted(decoys, "decoy")] : [],
    ...assists ? [counted(assists, "assist")] : [],
    ...mustTurn ? ["the must-turn rule"] : [],
  ];
}

function assertMeasurable({ robots, mustTurn, decoys, assists }: RicochetSettings): void {
  if (decoys && robots > 1) {
    throw new InputError(
      `Cannot use decoys with ${robots} robots: they are counted for one; use assists, or --robots 1`,
    );
  }
  if (decoys && mustTurn) {
    throw new InputError(
      "Cannot use decoys with the must-turn rule: they are not counted under it; leave out one",
    );
  }
  if (assists && robots === 1) {
    throw new InputError(
      "Cannot use assists with 1 robot: no other can stop it; use decoys, or --robots 2 or more",
    );
  }
}

function assertLongEnough(settings: RicochetSettings): void {
  const { robots, moves, difficulty, movers = 1 } = settings;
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
  throw new InputError(
    `Cannot make a puzzle of at most ${counted(most, "move")} with ${
      demandsOf(settings).join(" and ")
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
  assertMeasurable(settings);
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
