import { InputError } from "../core/errors.ts";
import { inOrder, isUsed } from "../core/fields.ts";
import { shortHash } from "../core/hash.ts";
import { assertOptions, type Options, SEED, SWITCH, UNCHECKED } from "../core/options.ts";
import type { PuzzleBase, Recipe } from "../core/puzzle.ts";
import { drawSeed, Random } from "../core/random.ts";
import { listed } from "../core/error_wording.ts";
import type { Workspace } from "../core/workspace.ts";
import type { Size } from "../grid/position.ts";
import type { Maker } from "./maker.ts";
import { SOLVED } from "./options.ts";

// From options to puzzles, for whichever kind is given.

/** The options that every kind takes. */
interface CommonOptions extends Partial<Size> {
  readonly size?: number;
  readonly seed?: string | number;
  readonly solved?: boolean;
  readonly solution?: boolean;
  readonly analysis?: boolean;
}

const COMMON_OPTIONS: Options = {
  size: UNCHECKED,
  width: UNCHECKED,
  height: UNCHECKED,
  kind: UNCHECKED,
  seed: SEED,
  solved: SOLVED,
  solution: SWITCH,
  analysis: SWITCH,
};

/** Validated options: everything that the puzzles of a set share. It is plain data. */
export interface SetRecipe<Name extends string = string> {
  readonly kind: Name;
  readonly generator: number;
  readonly settings: Size;
  readonly seed: string;
  readonly solved: boolean;
  readonly withKey: boolean;
  readonly withAnalysis: boolean;
  readonly recipeOptions: Recipe["options"];
  /** The text behind the random streams. It omits what only changes how a puzzle is shown. */
  readonly identity: string;
  readonly idPrefix: string;
}

type MakerOf<Puzzle extends PuzzleBase> = Maker<Puzzle, Size>;

/** The settings in their declared order, and the earliest generator that knows them all. */
function canonical(kind: MakerOf<PuzzleBase>, settled: Size): { settings: Size; needs: number } {
  const chosen = inOrder(settled, kind.options);
  let needs = kind.since ?? 1;
  for (const name in chosen) {
    const { since = 1 } = kind.options[name];
    if (isUsed(chosen[name])) needs = Math.max(needs, since);
    // Settings are hashed, so a later option that is off must leave no trace.
    else if (since > (kind.since ?? 1)) delete chosen[name];
  }
  return { settings: { width: settled.width, height: settled.height, ...chosen }, needs };
}

function assertGenerator(kind: MakerOf<PuzzleBase>, generator: number, needs: number): void {
  const refusal = `Cannot follow a recipe for generator ${generator}`;
  if (!Object.hasOwn(kind.generators, generator)) {
    const known = listed(Object.keys(kind.generators), "and");
    throw new InputError(`${refusal}: this gridpress has generator ${known} only`);
  }
  if (generator < needs) throw new InputError(`${refusal}: its options need generator ${needs}`);
}

/** Validates options once for a whole set. Only a stored recipe names its `generator`. */
export function settleSet(
  kind: MakerOf<PuzzleBase>,
  options: CommonOptions,
  generator?: number,
): SetRecipe {
  assertOptions(options, { ...COMMON_OPTIONS, ...kind.options });
  const { size, width = size, height = size, seed = drawSeed() } = options;
  const solved = options.solved || false;
  if (solved && !kind.unscramble) {
    throw new InputError(
      `Cannot use --solved with a ${kind.name} puzzle: it has no scramble to undo`,
    );
  }
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== null));
  const { settings, needs } = canonical(kind, kind.settle({ ...given, width, height }));
  assertGenerator(kind, generator ??= needs, needs);
  const identity = JSON.stringify([kind.name, settings, String(seed)]);
  return {
    kind: kind.name,
    generator,
    settings,
    seed: String(seed),
    solved,
    withKey: options.solution ?? true,
    withAnalysis: options.analysis ?? true,
    recipeOptions: { kind: kind.name, ...settings, ...(solved && { solved }) },
    identity,
    idPrefix: shortHash(`id ${identity}`),
  };
}

/** Puzzle `index` of a set, with its key and recipe. It depends on the set and the index alone. */
export function drawPuzzle<Puzzle extends PuzzleBase>(
  kind: MakerOf<Puzzle>,
  set: SetRecipe,
  index: number,
  workspace: Workspace,
): Puzzle {
  const { generator, settings, recipeOptions: options, seed, idPrefix } = set;
  const random = new Random(`${set.identity} ${index}`);
  const made = kind.generators[generator].generate(settings, random, workspace, index, idPrefix);
  const recipe: Recipe = { generator, options, seed, index };
  const puzzle = { id: `${idPrefix}-${index}`, recipe, ...made };
  return set.solved ? kind.unscramble!(puzzle) : puzzle;
}
