import { InputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { suggestion } from "../core/spelling.ts";
import { flagFor, listed, shown } from "../core/error_wording.ts";
import type { Workspace } from "../core/workspace.ts";
import {
  ALL_MAKERS,
  type AnyMaker,
  DEFAULT_KIND,
  KIND_NAMES,
  MAKERS,
} from "../kinds/lists/makers.ts";
import { drawPuzzle, type SetRecipe, settleSet } from "../kinds/making.ts";
import type { GenerateOptions, KindName, Puzzle } from "../kinds/mod.ts";
import { withVersion } from "./declarations.ts";

function assertOptionsApply(kind: AnyMaker, options: GenerateOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || Object.hasOwn(kind.options, name)) continue;
    const owners = ALL_MAKERS.filter(({ options }) => Object.hasOwn(options, name));
    if (owners.length === 0) continue;
    throw new InputError(
      `Cannot use ${flagFor(name)} with a ${kind.name} puzzle: ` +
        `it applies only to --kind ${listed(owners.map(({ name }) => name), "or")}`,
    );
  }
}

/** Validates options once for a whole set. Only a stored recipe names its `generator`. */
export function settleOptions(options: GenerateOptions, generator?: number): SetRecipe<KindName> {
  const { kind = DEFAULT_KIND } = options;
  if (!KIND_NAMES.includes(kind)) {
    const advice = suggestion(String(kind), KIND_NAMES);
    throw new InputError(`Cannot make a puzzle of kind ${shown(kind)}: ${advice}`);
  }
  assertOptionsApply(MAKERS[kind], options);
  return { ...settleSet(MAKERS[kind], options, generator), kind };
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

/** Which parts of a puzzle are handed out with it. */
export type Disclosure = Pick<SetRecipe, "withKey" | "withAnalysis">;

/** The puzzle with only those parts. Anyone could make the key from the recipe, so both go at once. */
export function disclosed(puzzle: Puzzle, { withKey, withAnalysis }: Disclosure): Puzzle {
  if (withKey && withAnalysis) return puzzle;
  const withheld = [...withKey ? [] : ["solution", "recipe"], ...withAnalysis ? [] : ["analysis"]];
  return Object.fromEntries(
    Object.entries(puzzle).filter(([name]) => !withheld.includes(name)),
  ) as Puzzle;
}

/** Puzzle `index` of a set. It depends on the set and the index alone. */
export function makePuzzle(set: SetRecipe<KindName>, index: number, workspace: Workspace): Puzzle {
  const puzzle = withVersion(drawPuzzle(MAKERS[set.kind], set, index, workspace));
  return disclosed(puzzle, set);
}
