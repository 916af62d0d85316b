import { InputError } from "../../core/errors.ts";
import { choiceOf, type OptionsOf } from "../../core/options.ts";
import { tilingOf } from "../../grid/tiling.ts";
import {
  assertClimbable,
  settleWires,
  WIRE_OPTIONS,
  type WireSettings,
} from "../wires/settings.ts";
import { assertBoardSize, type Layout, LAYOUTS, type LightEmAllOptions } from "./model.ts";

/** Validated options. Only the `random` layout has more than a size. */
export interface LightEmAllSettings extends WireSettings {
  readonly layout: Layout;
}

const LARGEST_DEEP = 100;

/** What `generate` takes for a LightEmAll, apart from its size. */
export const OPTIONS: OptionsOf<LightEmAllOptions> = {
  layout: { ...choiceOf(LAYOUTS), value: "layout", help: "the solved wiring; random by default" },
  ...WIRE_OPTIONS,
};

/** Fills in the defaults, and refuses options that clash. */
export function settle(options: LightEmAllOptions): LightEmAllSettings {
  const { layout = "random" } = options;
  if (layout === "random") {
    const settings = { ...settleWires(options, assertBoardSize), layout };
    assertAttainable(settings);
    return settings;
  }
  const name = Object.keys(WIRE_OPTIONS).find((name) => {
    const value = options[name as keyof LightEmAllOptions] ?? false;
    return value !== false && value !== "square";
  });
  if (name !== undefined) {
    throw new InputError(
      `Cannot use ${name} with the ${layout} layout: it applies only to the random layout`,
    );
  }
  const { width, height } = settleWires(options, assertBoardSize);
  return { width, height, layout };
}

/** Refuses at once what provably no board can meet. The generator gives up on the rest. */
function assertAttainable({ width, height, difficulty, depth, walls }: LightEmAllSettings): void {
  const size = `${width}x${height}`;
  if (difficulty === "easy" && depth !== undefined) {
    throw new InputError(
      "Cannot use depth with an easy LightEmAll: no rules stand below that grade; choose medium " +
        "or hard",
    );
  }
  if (difficulty === undefined || difficulty === "easy") return;
  if (depth !== undefined) assertClimbable({ width, height }, LARGEST_DEEP, "a deep board");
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

/** What a board's tiles, holes and walls take in a file. Walls fall at random, so the mean holds. */
export function leastBytes(settings: LightEmAllSettings): number {
  const { width, height, walls = 0, shape = [], round } = settings;
  const { sideCount, digits, gap } = tilingOf(settings);
  const holes = round ? width * height >> 2 : shape.join("").replaceAll("#", "").length;
  // A hole takes away at most an edge on each side, one of them wired.
  const unwired = (sideCount / 2 - 1) * (width - 1) * (height - 1) - (sideCount - 1) * holes;
  const wallBytes = '{"row":,"col":,"side":"right"},'.length + meanDigits(width) +
    meanDigits(height);
  return width * height * (digits + gap.length) + holes * '{"row":0,"col":0},'.length +
    walls * Math.max(0, unwired) * wallBytes;
}
