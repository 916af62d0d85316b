import {
  BOOLEAN,
  either,
  listOf,
  nullable,
  objectOf,
  oneOf,
  optional,
  POSITION,
  POSITION_FIELDS,
  since,
  spelt,
  TEXT,
  wallsField,
  WHOLE,
} from "../../core/fields.ts";
import { assertSize } from "../../core/limits.ts";
import {
  ANALYSIS_FIELDS,
  type AnalysisBase,
  DIFFICULTIES,
  type Difficulty,
  type KindFields,
  type PuzzleBase,
} from "../../core/puzzle.ts";
import { counted } from "../../core/error_wording.ts";
import type { Direction } from "../../grid/direction.ts";
import type { Wall } from "../../grid/grid.ts";
import type { Position, Size } from "../../grid/position.ts";

/** Bounds on a board, well above real use. */
export const LIMITS = { side: 1000, severalRobotsSide: 64, robots: 5 } as const;

/** Refuses a size that no Ricochet with that many robots may have. */
export function assertBoardSize(size: Size, robots: number): void {
  if (robots > 1) assertSize(size, LIMITS.severalRobotsSide, "several robots");
  assertSize(size, LIMITS.side, "a Ricochet");
}

/** The names of generated robots, in order. Files may use any others. */
export const ROBOT_NAMES: readonly string[] = ["red", "green", "blue", "yellow", "silver"];

/** A robot and where it starts. */
export interface Robot extends Position {
  /** Its name, in lower case, which no other robot has. */
  readonly name: string;
}

/** Where a robot must come to rest. */
export interface Target extends Position {
  /** The robot that must arrive. Without it, any will do. */
  readonly robot?: string;
}

/** One slide of one robot. */
export interface Move {
  /** The robot's name. */
  readonly robot: string;
  /** Which way it slides. */
  readonly direction: Direction;
}

/** Moves that end with the right robot at rest on the target. */
export interface RicochetSolution {
  /** The moves, in order. */
  readonly moves: readonly Move[];
}

/** A move, with where it ends and why. */
export interface RicochetStep extends Move {
  /** Where the robot starts. */
  readonly from: Position;
  /** Where it comes to rest. */
  readonly to: Position;
  /** What stops it. */
  readonly stoppedBy: "edge" | "wall" | "block" | "robot";
  /** The same, as a sentence. */
  readonly reason: string;
}

/** What the solver found out about a Ricochet. */
export interface RicochetAnalysis extends AnalysisBase {
  /** The fewest moves. */
  readonly optimal?: number;
  /** When the search ended early: no solution has this many moves or fewer. */
  readonly moreThan?: number;
  /** The fewest robots that any shortest solution moves. A puzzle of version 1 does not have it. */
  readonly movers?: number;
  /**
   * For one robot: the wrong turnings, from the start or back from the target, whichever are fewer.
   * It is given for a puzzle of version 3, or with the option `measure`, but not under must-turn.
   */
  readonly decoys?: number;
  /**
   * For several robots: the fewest stops against a robot that has moved, in any shortest solution.
   * It is given for a puzzle of version 3, or with the option `measure`.
   */
  readonly assists?: number;
  /** With the option `all`: the different shortest solutions, the key first, up to 100. */
  readonly shortest?: readonly RicochetSolution[];
  /** Whether there are more shortest solutions than are listed. */
  readonly moreShortest?: boolean;
  /** The ideas behind the solution, as sentences. They come with `steps` from version 3 on. */
  readonly plan?: readonly string[];
  /** Each move of the solution, explained. */
  readonly steps?: readonly RicochetStep[];
}

/** A sliding-robot puzzle, as files hold it. */
export interface RicochetPuzzle extends PuzzleBase {
  /** Tells the kinds apart. */
  readonly kind: "ricochet";
  /** Cells that no robot may enter. */
  readonly blocks: readonly Position[];
  /** Walls between cells. */
  readonly walls: readonly Wall[];
  /** One to five robots. */
  readonly robots: readonly Robot[];
  /** Where a robot must come to rest. */
  readonly target: Target;
  /** The board game's rule: the robot that arrives must have moved both across and up or down. */
  readonly mustTurn?: boolean;
  /** The answer key, or `null` when there is proved to be none. */
  readonly solution?: RicochetSolution | null;
  /** What the solver found. */
  readonly analysis?: RicochetAnalysis;
}

/** Each way to spell up, right, down and left. */
export const SPELLINGS = {
  words: ["up", "right", "down", "left"],
  letters: [..."urdl"],
  compass: ["north", "east", "south", "west"],
  compassLetters: [..."nesw"],
  arrows: [..."↑→↓←"],
  heavyArrows: [..."⬆➡⬇⬅"],
};

/** Every spelling of a direction, in lower case. */
export const DIRECTION_WORDS: ReadonlyMap<string, Direction> = new Map(
  Object.values(SPELLINGS)
    .flatMap((words) => words.map((word, at) => [word, SPELLINGS.words[at] as Direction] as const)),
);

const DIRECTION = oneOf(DIRECTION_WORDS);

const ROBOT_NAME = spelt({
  what: "text",
  pattern: /\S/,
  whyNot: () => "a robot's name cannot be blank",
  clean: (name) => name.trim().toLowerCase(),
  isClean: (name) => /^[a-z]+$/.test(name),
});

const MOVE = objectOf({ robot: optional(ROBOT_NAME), direction: DIRECTION });

/** What a Ricochet's files hold, in the order that it is written. */
export const FIELDS: KindFields<RicochetPuzzle, RicochetSolution, RicochetAnalysis> = {
  board: {
    blocks: optional(listOf(POSITION)),
    walls: optional(wallsField()),
    robots: listOf(objectOf({ name: ROBOT_NAME, ...POSITION_FIELDS })),
    target: objectOf({ ...POSITION_FIELDS, robot: nullable(ROBOT_NAME) }),
    mustTurn: since(2, BOOLEAN),
  },
  solution: { moves: either("a list of moves", TEXT, listOf(either("a move", TEXT, MOVE))) },
  analysis: {
    ...ANALYSIS_FIELDS,
    optimal: optional(WHOLE),
    moreThan: optional(WHOLE),
    movers: since(2, WHOLE),
    decoys: since(3, WHOLE),
    assists: since(3, WHOLE),
    shortest: since(
      2,
      listOf(objectOf({ moves: listOf(objectOf({ robot: ROBOT_NAME, direction: DIRECTION })) })),
    ),
    moreShortest: since(2, BOOLEAN),
    plan: since(3, listOf(TEXT)),
    steps: optional(listOf(objectOf({
      robot: ROBOT_NAME,
      direction: DIRECTION,
      from: POSITION,
      to: POSITION,
      stoppedBy: oneOf(["edge", "wall", "block", "robot"]),
      reason: TEXT,
    }))),
  },
};

/** A range of solution lengths, with both ends included. */
export interface MoveRange {
  /** The fewest moves allowed. */
  readonly min: number;
  /** The most moves allowed. */
  readonly max: number;
}

/** The options that shape a generated Ricochet. */
export interface RicochetOptions {
  /** The number of columns. */
  readonly width?: number;
  /** The number of rows. */
  readonly height?: number;
  /** The number of robots, from 1 (the default) to 5. */
  readonly robots?: number;
  /** The length of the shortest solution. */
  readonly moves?: number | MoveRange;
  /** The exact grade. */
  readonly difficulty?: Difficulty;
  /** The share of the cells, from 0 to 1, that get a wall corner. */
  readonly walls?: number;
  /** The share of the cells, from 0 to 1, that get a block. */
  readonly blocks?: number;
  /** Asks for exactly one shortest solution. */
  readonly unique?: boolean;
  /** Makes the puzzle under the board game's rule that the robot that arrives must turn. */
  readonly mustTurn?: boolean;
  /** Asks that every shortest solution moves at least this many robots. */
  readonly movers?: number;
  /** For one robot: asks for at least this many decoys, which `analysis.decoys` counts. */
  readonly decoys?: number;
  /** For several robots: asks for at least this many assists, which `analysis.assists` counts. */
  readonly assists?: number;
}

/** The options of `solve` that only a Ricochet heeds. */
export interface RicochetSolveOptions {
  /** Adds the rule that the robot that arrives must turn, and so drops any recipe without it. */
  readonly mustTurn?: boolean;
  /** Also list the different shortest solutions, in `analysis.shortest`. */
  readonly all?: boolean;
}

/** The lengths of shortest solution that each grade covers. */
export const GRADE_MOVES: Readonly<Record<Difficulty, MoveRange>> = {
  easy: { min: 0, max: 4 },
  medium: { min: 5, max: 8 },
  hard: { min: 9, max: 13 },
  expert: { min: 14, max: Infinity },
};

/** The grade of a puzzle whose shortest solution has this many moves. */
export function gradeOf(moves: number): Difficulty {
  return DIFFICULTIES.find((grade) => moves <= GRADE_MOVES[grade].max)!;
}

/** What orders puzzles of one grade: their decoys or assists where they are counted, then length. */
export function effort({ solution, analysis }: RicochetPuzzle): number {
  const moves = solution?.moves.length ?? 0;
  const choices = analysis?.decoys ?? analysis?.assists;
  return choices === undefined ? moves : choices + moves / (moves + 1);
}

/** A range as messages write it: `8 to 12 moves`. */
export function describeRange({ min, max }: MoveRange): string {
  if (max === Infinity) return `${min} or more moves`;
  return min === max ? counted(min, "move") : `${min} to ${max} moves`;
}
