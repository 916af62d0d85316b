// What `generate` takes for every wire kind.
import { InputError } from "../../core/errors.ts";
import { choiceOf, type OptionsOf, SHARE, SWITCH } from "../../core/options.ts";
import type { Difficulty } from "../../core/puzzle.ts";
import { listed } from "../../core/error_wording.ts";
import type { Size } from "../../grid/position.ts";
import { TILING_NAMES, type TilingName, tilingOf } from "../../grid/tiling.ts";
import { DIFFICULTY, UNIQUE, WALLS } from "../options.ts";
import type { Rules } from "./deduction/grade.ts";
import { assertOnePiece, outlineOf, readShape, SHAPE } from "./shape.ts";

/** The options that shape a generated wire board. */
export interface WireOptions {
  /** The number of columns. */
  readonly width?: number;
  /** The number of rows. */
  readonly height?: number;
  /** The shape of the tiles: `square`, the default, or `hex`. */
  readonly grid?: TilingName;
  /** Cuts a board of hexagons, of an odd size, to one large hexagon. */
  readonly round?: boolean;
  /** An outline in place of a size, with `#` for a tile and `.` for a hole: its rows, or its text. */
  readonly shape?: readonly string[] | string;
  /** The exact grade. */
  readonly difficulty?: Difficulty;
  /** The least share of the tiles that the rules below `difficulty` leave unsettled. */
  readonly depth?: number;
  /** Whether each edge meets the opposite one. */
  readonly wrap?: boolean;
  /** The share, from 0 to 1, of the edges that the key leaves unwired which get a wall. */
  readonly walls?: number;
  /** Asks for exactly one solution, which a random board always has. */
  readonly unique?: boolean;
}

/** Validated options. */
export interface WireSettings extends Size {
  /** Left out for squares. */
  readonly grid?: TilingName;
  readonly round?: boolean;
  readonly shape?: readonly string[];
  readonly difficulty?: Rules;
  readonly depth?: number;
  readonly wrap?: boolean;
  readonly walls?: number;
}

const DEFAULT_SIDE = 7;
const TARGET_GRADES: readonly Rules[] = ["easy", "medium", "hard"];

function adviceOnGrade(grade: unknown): string {
  const choose = `choose ${listed(TARGET_GRADES, "or")}`;
  return grade === "expert" ? `only imported wire boards get that grade; ${choose}` : choose;
}

export const WIRE_OPTIONS: OptionsOf<WireOptions> = {
  grid: {
    ...choiceOf(TILING_NAMES),
    value: "grid",
    help: "the tiles; square by default",
    since: 3,
  },
  round: { ...SWITCH, help: "with --grid hex and an odd size: one large hexagon", since: 3 },
  shape: SHAPE,
  difficulty: { ...DIFFICULTY, fits: choiceOf(TARGET_GRADES).fits, advice: adviceOnGrade },
  depth: {
    ...SHARE,
    help: "0 to 1: the least share of tiles that need the rule of --difficulty",
    since: 2,
  },
  wrap: { ...SWITCH, help: "each edge meets the opposite one" },
  walls: WALLS,
  unique: UNIQUE,
};

function settleSize(options: WireOptions): Pick<WireSettings, "width" | "height" | "shape"> {
  if (options.shape === undefined) {
    const { width = DEFAULT_SIDE, height = DEFAULT_SIDE } = options;
    return { width, height };
  }
  const shape = readShape(options.shape, tilingOf(options).isStaggered);
  const width = shape[0].length;
  const height = shape.length;
  // A recipe holds both, so a size that agrees is no fault.
  if ((options.width ?? width) === width && (options.height ?? height) === height) {
    return { width, height, shape };
  }
  throw new InputError(
    `Cannot use a size with a shape: the shape makes the board ${width}x${height}; leave out size`,
  );
}

function assertRoundable({ width, height, grid, shape }: WireSettings): void {
  const refuse = (cause: string): never => {
    throw new InputError(`Cannot make a round board ${cause}`);
  };
  if (!tilingOf({ grid }).isStaggered) refuse("of squares: add grid hex, or give a shape");
  if (shape) refuse("in a shape: leave out one of the two");
  if (width === height && width % 2 === 1) return;
  refuse(`of ${width}x${height}: give one odd size, such as ${Math.max(width, height, 3) | 1}`);
}

/** Fills in the defaults of options whose values are each valid, and refuses those that clash. */
export function settleWires(options: WireOptions, assertSize: (size: Size) => void): WireSettings {
  const { grid = "square", round } = options;
  const size = {
    ...settleSize(options),
    ...(grid !== "square" && { grid }),
    ...(round && { round }),
  };
  const { width, height } = size;
  assertSize(size);
  if (round) assertRoundable(size);
  const { depth, wrap = false, walls = 0 } = options;
  const difficulty = TARGET_GRADES.find((grade) => grade === options.difficulty);
  if (size.shape) assertOnePiece(outlineOf({ ...size, wrap }));
  if (depth !== undefined && !difficulty) {
    throw new InputError(
      "Cannot use depth without a difficulty: it is measured against the rules below a grade; " +
        "add one, such as medium",
    );
  }
  // Staggered rows have two ways across a side of 1 as well.
  const narrow = [width, height].find((side) =>
    side === 2 || side < 2 && tilingOf(size).isStaggered
  );
  if (wrap && narrow) {
    throw new InputError(
      `Cannot wrap a ${width}x${height} board: across a side of ${narrow} the same tiles meet twice, ` +
        "which gives a second solution; make each side 3 or more, or leave out wrap",
    );
  }
  return {
    ...size,
    ...(difficulty && { difficulty }),
    ...(depth !== undefined && { depth }),
    wrap,
    walls,
  };
}

/** Refuses at once a board too large to climb to, as that work grows with the square of its cells. */
export function assertClimbable(
  { width, height }: Size,
  longestSquare: number,
  what: string,
): void {
  if (width * height <= longestSquare ** 2) return;
  throw new InputError(
    `Cannot make ${what} of ${width}x${height}: it would take too long; use a size with no more ` +
      `cells than ${longestSquare}x${longestSquare}`,
  );
}

/** What to change when no board of these settings comes up, as a list for a message. */
export function remediesFor({ width, height, shape, depth, walls }: WireSettings): string[] {
  return [
    ...(depth ? ["a lower depth"] : []),
    ...(walls ? ["fewer walls"] : []),
    ...(shape ? ["a fuller shape"] : Math.min(width, height) < 7 ? ["a size of 7x7 or more"] : []),
    "another difficulty",
  ];
}
