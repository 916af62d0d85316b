import {
  ANYTHING,
  type Field,
  type Fields,
  LABEL,
  latestVersion,
  listOf,
  nullable,
  objectOf,
  oneOf,
  optional,
  since,
  versionUsed,
  WHOLE,
} from "../core/fields.ts";
import {
  choiceOf,
  COUNT,
  type Option,
  type Options,
  readSize,
  readWholeNumber,
  SEED,
  SWITCH,
  UNCHECKED,
} from "../core/options.ts";
import type { Size } from "../grid/position.ts";
import { ALL_MAKERS, type AnyMaker, DEFAULT_KIND, KIND_NAMES } from "../kinds/lists/makers.ts";
import type { Puzzle } from "../kinds/mod.ts";
import { SOLVED } from "../kinds/options.ts";

// What the kinds declare, put together: the flags, the recipe, whole puzzles and their versions.

/** A flag of a command, under its option's name in the library. */
export interface Flag extends Option {
  readonly name: string;
  /** The titles of the kinds that it applies to, unless that is all of them. */
  readonly only?: readonly string[];
}

/** Every kind's options as one set, in an order that agrees with each kind's own. */
function merged(optionsOf: (kind: AnyMaker) => Options): Options {
  const all = ALL_MAKERS.map(optionsOf);
  const names: string[] = [];
  for (const options of all) {
    const own = Object.keys(options);
    own.forEach((name, at) => {
      if (names.includes(name)) return;
      const next = own.slice(at).find((later) => names.includes(later));
      names.splice(next === undefined ? names.length : names.indexOf(next), 0, name);
    });
  }
  return Object.fromEntries(names.map((name) => [name, all.find((own) => name in own)![name]]));
}

function flagsFor(optionsOf: (kind: AnyMaker) => Options): Flag[] {
  const flags = Object.entries(merged(optionsOf)).map(([name, option]): Flag => {
    const only = ALL_MAKERS.filter((kind) => name in optionsOf(kind)).map(({ title }) => title);
    return { ...option, name, ...(only.length < ALL_MAKERS.length && { only }) };
  });
  return [...flags.filter(({ only }) => !only), ...flags.filter(({ only }) => only)];
}

function generateOptionsOf({ options, unscramble }: AnyMaker): Options {
  return unscramble ? { ...options, solved: SOLVED } : options;
}

/** The flags of `generate` that say which puzzles to make. A recipe holds all that they say. */
export const GENERATE_FLAGS: readonly Flag[] = [
  {
    ...choiceOf(KIND_NAMES),
    name: "kind",
    value: "kind",
    help: `the puzzle; ${DEFAULT_KIND} by default`,
  },
  {
    ...UNCHECKED,
    name: "size",
    value: "n|WxH",
    read: readSize,
    help: "the width and height, in cells",
  },
  {
    ...SEED,
    name: "seed",
    help: "the same seed gives the same puzzles (default: drawn and shown)",
  },
  { ...COUNT, name: "count", help: "make a set of this many" },
  {
    ...UNCHECKED,
    name: "start",
    value: "index",
    read: readWholeNumber,
    help: "the first puzzle's index (default: 0)",
  },
  ...flagsFor(generateOptionsOf),
];

/** The values of flags as the library takes them, where `--size` is a width and a height. */
export function optionsFromFlags<Values extends object>(
  { size, ...rest }: Values & { readonly size?: unknown },
): Omit<Values, "size"> & Partial<Size> {
  return { ...rest, ...size as Size | undefined };
}

function solveOptionsOf({ solveOptions }: AnyMaker): Options {
  return {
    explain: { ...SWITCH, help: "list the steps, each with its reason" },
    measure: {
      ...SWITCH,
      help: "report what makes each puzzle hard: its depth, decoys or assists",
    },
    ...solveOptions,
  };
}

/** What `solve` takes besides its limits. A kind passes over the options of others. */
export const SOLVE_OPTIONS: Options = merged(solveOptionsOf);

/** The same, as flags. */
export const SOLVE_FLAGS: readonly Flag[] = flagsFor(solveOptionsOf);

export const KIND_FIELD: Field = oneOf(KIND_NAMES);

export const RECIPE_FIELD: Field = objectOf({
  generator: WHOLE,
  options: objectOf({
    kind: KIND_FIELD,
    width: WHOLE,
    height: WHOLE,
    ...Object.fromEntries(
      Object.entries(merged(generateOptionsOf))
        .map(([name, option]) => [name, since(option.since ?? 1, option.field!)]),
    ),
  }),
  seed: LABEL,
  index: WHOLE,
  scrambles: optional(listOf(LABEL)),
});

function puzzleFields({ name, fields }: AnyMaker): Fields {
  const { grid, ...board }: Fields = fields.board;
  return {
    version: WHOLE,
    kind: oneOf([name]),
    id: optional(LABEL),
    // The size counts cells of this shape.
    ...grid && { grid },
    width: WHOLE,
    height: WHOLE,
    ...board,
    solution: nullable(objectOf(fields.solution)),
    analysis: optional(objectOf(fields.analysis)),
    recipe: optional(RECIPE_FIELD),
    meta: optional(ANYTHING),
  };
}

/** Every field of each kind's puzzles, in the order that they are written. */
export const PUZZLE_FIELDS: Readonly<Record<string, Fields>> = Object.fromEntries(
  ALL_MAKERS.map((kind) => [kind.name, puzzleFields(kind)]),
);

const PUZZLES: Readonly<Record<string, Field>> = Object.fromEntries(
  ALL_MAKERS.map(({ name, since }) => [name, { ...objectOf(PUZZLE_FIELDS[name]), since }]),
);

/** The latest version of the file format. Every field is read under any version up to it. */
export const FORMAT_VERSION: number = latestVersion(Object.values(PUZZLES));

/** The puzzle with the earliest version that has its kind, and every field and option it uses. */
export function withVersion<P extends Puzzle>(puzzle: P): P {
  const version = versionUsed(PUZZLES[puzzle.kind], puzzle);
  return version === puzzle.version ? puzzle : { ...puzzle, version };
}

/** The first field that a solution of the kind needs and the answer lacks, if there is one. */
export function missingFrom(
  answer: object,
  { fields: { solution } }: AnyMaker,
): string | undefined {
  for (const name in solution) {
    if (!solution[name].presence && (answer[name as keyof object] ?? null) === null) return name;
  }
  return undefined;
}
