import { InputError } from "../../core/errors.ts";
import { assertValues, choiceOption, type OptionsOf, switchOption } from "../../core/options.ts";
import type { Size } from "../../grid/position.ts";
import { listed } from "../../core/words.ts";
import { DIFFICULTY, UNIQUE, WALLS } from "../options.ts";
import { assertBoardSize, type Layout, LAYOUTS, type LightEmAllOptions } from "./model.ts";

/** A grade that the generator can aim for. */
export type TargetGrade = "easy" | "medium" | "hard";

/** Validated options. Only the `random` layout has the optional ones. */
export interface LightEmAllSettings extends Size {
  readonly layout: Layout;
  readonly difficulty?: TargetGrade;
  readonly wrap?: boolean;
  readonly walls?: number;
}

const DEFAULT_SIDE = 7;
const TARGET_GRADES: readonly TargetGrade[] = ["easy", "medium", "hard"];
const RANDOM_ONLY = ["difficulty", "wrap", "walls", "unique"] as const;

function whyNotGrade(grade: unknown): string | undefined {
  if (TARGET_GRADES.includes(grade as TargetGrade)) return undefined;
  const choose = `choose ${listed(TARGET_GRADES, "or")}`;
  return grade === "expert" ? `only imported LightEmAll boards get that grade; ${choose}` : choose;
}

/** What `generate` takes for a LightEmAll, apart from its size. */
export const OPTIONS: OptionsOf<LightEmAllOptions> = {
  layout: choiceOption("layout", LAYOUTS, "the solved wiring; random by default"),
  difficulty: { ...DIFFICULTY, whyNot: whyNotGrade },
  wrap: switchOption("each edge meets the opposite one"),
  walls: WALLS,
  unique: UNIQUE,
};

/** Validates options and fills in the defaults. */
export function settle(options: LightEmAllOptions): LightEmAllSettings {
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE, layout = "random" } = options;
  assertBoardSize({ width, height });
  assertValues(options, OPTIONS);
  if (layout !== "random") {
    const name = RANDOM_ONLY.find((name) => options[name] !== undefined && options[name] !== false);
    if (name === undefined) return { width, height, layout };
    throw new InputError(
      `Cannot use ${name} with the ${layout} layout: it applies only to the random layout`,
    );
  }

  const { wrap = false, walls = 0 } = options;
  const difficulty = TARGET_GRADES.find((grade) => grade === options.difficulty);
  const settings = { width, height, layout, ...(difficulty && { difficulty }), wrap, walls };
  assertAttainable(settings);
  return settings;
}

/** Refuses at once what provably no board can meet. The generator gives up on the rest. */
function assertAttainable({ width, height, difficulty, wrap, walls }: LightEmAllSettings): void {
  const size = `${width}x${height}`;
  if (wrap && (width === 2 || height === 2)) {
    throw new InputError(
      `Cannot wrap a ${size} board: across a side of 2 the same tiles meet twice, which gives ` +
        "a second solution; make each side 3 or more, or leave out wrap",
    );
  }
  if (difficulty === undefined || difficulty === "easy") return;
  if (walls === 1) {
    throw new InputError(
      `Cannot make a ${difficulty} board with walls 1: a wall on every unwired edge makes it ` +
        "easy; use fewer walls",
    );
  }
  if (Math.min(width, height) === 1 || width * height === 4) {
    throw new InputError(
      `Cannot make a ${difficulty} ${size} board: every board of that size is easy; use a larger ` +
        "size, such as 7x7, or an easier difficulty",
    );
  }
}

/** The mean number of digits in the numbers below `count`. */
function meanDigits(count: number): number {
  let digits = count;
  for (let power = 10; power < count; power *= 10) digits += count - power;
  return digits / count;
}

/** What a board's tiles and walls take in a file. Walls fall at random, so the mean holds. */
export function leastBytes({ width, height, walls = 0 }: LightEmAllSettings): number {
  const bytesEach = '{"row":,"col":,"side":"right"},'.length + meanDigits(width) +
    meanDigits(height);
  return width * height + walls * (width - 1) * (height - 1) * bytesEach;
}
