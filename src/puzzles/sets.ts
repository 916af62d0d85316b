import { InputError } from "../core/errors.ts";
import { shortHash } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { assertKnownOptions } from "../core/options.ts";
import type { Size } from "../grid/position.ts";
import type { Recipe } from "../core/puzzle.ts";
import type { KindSettings } from "../core/kind.ts";
import { drawSeed, Random } from "../core/random.ts";
import { suggestion } from "../core/spelling.ts";
import { quoted } from "../core/words.ts";
import type { LightEmAllOptions } from "../kinds/lightemall/model.ts";
import * as lightemall from "../kinds/lightemall/settings.ts";
import type { RicochetOptions } from "../kinds/ricochet/model.ts";
import * as ricochet from "../kinds/ricochet/settings.ts";
import type { Workspace } from "../core/workspace.ts";
import { type KindName, type KindOptions, KINDS, type Puzzle } from "../kinds/mod.ts";

/** What a seed gives is fixed within a version. A change needs a new one, kept beside the old. */
export const GENERATOR_VERSION = 1;

/** What to generate. An option that does not apply to the kind is an error. */
export interface GenerateOptions extends LightEmAllOptions, RicochetOptions {
  /** The kind of puzzle, `lightemall` by default. */
  readonly kind?: KindName;
  /** The width and the height, for a square board. */
  readonly size?: number;
  /** Any text. Without it one is drawn, and recorded in `recipe`. */
  readonly seed?: string | number;
  /** Leave a LightEmAll unscrambled. */
  readonly solved?: boolean;
  /** `false` leaves out the key, and the recipe from which it could be made. */
  readonly solution?: boolean;
}

/** Validated options: everything that the puzzles of a set share. It is plain data. */
export interface Plan {
  readonly kind: KindName;
  readonly settings: Size;
  readonly seed: string;
  readonly solved: boolean;
  readonly withKey: boolean;
  readonly recipeOptions: Recipe["options"];
  /** The text behind the random streams. It omits what only changes how a puzzle is shown. */
  readonly identity: string;
  readonly idPrefix: string;
}

// Planning imports no generator, so that the command can load just the one that it needs.
const SETTINGS: Readonly<Record<KindName, KindSettings<KindOptions>>> = { lightemall, ricochet };

const SHARED_OPTIONS = ["size", "width", "height", "kind", "seed", "solved", "solution"];

function assertOptionsApply(kind: KindName, options: GenerateOptions): void {
  const names = SETTINGS[kind].OPTION_NAMES;
  for (const [owner, other] of Object.entries(SETTINGS)) {
    for (const name of other.OPTION_NAMES) {
      if (options[name] === undefined || names.includes(name)) continue;
      throw new InputError(
        `Cannot use --${name} with a ${kind} puzzle: it applies only to --kind ${owner}`,
      );
    }
  }
  assertKnownOptions(options, [...SHARED_OPTIONS, ...names]);
}

/** Validates options once for a whole set. */
export function planSet(options: GenerateOptions): Plan {
  const { kind = "lightemall", size, seed = drawSeed(), solved, solution, ...shaping } = options;
  if (!Object.hasOwn(SETTINGS, kind)) {
    const advice = suggestion(kind, Object.keys(SETTINGS));
    throw new InputError(`Cannot make a puzzle of kind ${quoted(kind)}: ${advice}`);
  }
  assertOptionsApply(kind, shaping);
  if (solved && kind !== "lightemall") {
    throw new InputError(`Cannot use --solved with a ${kind} puzzle: it has no scramble to undo`);
  }
  const { width = size, height = size } = shaping;
  const settings = SETTINGS[kind].settle({ ...shaping, width, height });
  const identity = JSON.stringify([kind, settings, String(seed)]);
  return {
    kind,
    settings,
    seed: String(seed),
    solved: solved ?? false,
    withKey: solution ?? true,
    recipeOptions: { kind, ...settings, ...(solved && { solved }) },
    identity,
    idPrefix: shortHash(`id ${identity}`),
  };
}

/** Refuses a run of indexes that is empty or goes past the limit. */
export function assertIndexes(start: number, count: number): void {
  if (!Number.isInteger(start) || start < 0) {
    throw new InputError(`Cannot start at index ${start}: it must be a whole number, 0 or more`);
  }
  if (!Number.isInteger(count) || count < 1) {
    throw new InputError(`Cannot make ${count} puzzles: the count must be a whole number from 1`);
  }
  if (start + count > LIMITS.count) {
    throw new InputError(
      `Cannot make ${count} from index ${start}: the limit is ${LIMITS.count} puzzles a set`,
    );
  }
}

/** The puzzle without its key, or the recipe from which anyone could make the key. */
export function withoutKey({ solution: _key, recipe: _recipe, ...published }: Puzzle): Puzzle {
  return published;
}

/** Puzzle `index` of a set, from its kind's generator. It depends on the plan and the index alone. */
export function makePuzzle(plan: Plan, index: number, workspace: Workspace): Puzzle {
  const random = new Random(`${plan.identity} ${index}`);
  const made = KINDS[plan.kind].generators[GENERATOR_VERSION].generate(
    plan.settings,
    random,
    index,
    plan.idPrefix,
    workspace,
  );
  const recipe: Recipe = {
    generator: GENERATOR_VERSION,
    options: plan.recipeOptions,
    seed: plan.seed,
    index,
  };
  let puzzle: Puzzle = { id: `${plan.idPrefix}-${index}`, recipe, ...made };
  if (plan.solved && puzzle.kind === "lightemall" && puzzle.solution) {
    puzzle = { ...puzzle, tiles: puzzle.solution.tiles };
  }
  return plan.withKey ? puzzle : withoutKey(puzzle);
}
