import { InputError } from "../../core/errors.ts";
import { assertSize, LIMITS } from "../../core/limits.ts";
import { assertShare, refuseOption } from "../../core/options.ts";
import type { Size } from "../../grid/position.ts";
import { listed } from "../../core/words.ts";
import { type Layout, LAYOUTS, type LightEmAllOptions } from "./model.ts";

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

/** The options that apply to a LightEmAll, apart from its size. */
export const OPTION_NAMES: readonly (keyof LightEmAllOptions)[] = ["layout", ...RANDOM_ONLY];

/** Validates options and fills in the defaults. */
export function settle(options: LightEmAllOptions): LightEmAllSettings {
  const { width = DEFAULT_SIDE, height = DEFAULT_SIDE, layout = "random" } = options;
  assertSize({ width, height }, LIMITS.lightEmAllSide, "a LightEmAll");
  if (!LAYOUTS.includes(layout)) refuseOption("layout", layout, `choose ${listed(LAYOUTS, "or")}`);
  for (const name of ["wrap", "unique"] as const) {
    const value = options[name];
    if (value !== undefined && typeof value !== "boolean") {
      refuseOption(name, value, "give true or false");
    }
  }
  if (layout !== "random") {
    const name = RANDOM_ONLY.find((name) => options[name] !== undefined && options[name] !== false);
    if (name === undefined) return { width, height, layout };
    throw new InputError(
      `Cannot use ${name} with the ${layout} layout: it applies only to the random layout`,
    );
  }

  const { wrap = false, walls = 0 } = options;
  assertShare("walls", walls);
  const difficulty = TARGET_GRADES.find((grade) => grade === options.difficulty);
  if (difficulty !== options.difficulty) {
    const choose = `choose ${listed(TARGET_GRADES, "or")}`;
    const expert = `only imported LightEmAll boards get that grade; ${choose}`;
    refuseOption(
      "difficulty",
      options.difficulty,
      options.difficulty === "expert" ? expert : choose,
    );
  }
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
