// From the `[[section]]` tables of a plan to the sets that their puzzles are drawn from.

import { shortHash } from "../core/hash.ts";
import { COUNT, numberIn, STRING } from "../core/options.ts";
import { counted } from "../core/error_wording.ts";
import { assertWritable } from "../formats/json/write.ts";
import type { SetRecipe } from "../kinds/making.ts";
import type { GenerateOptions, KindName } from "../kinds/mod.ts";
import { type Flag, GENERATE_FLAGS, optionsFromFlags } from "../puzzles/declarations.ts";
import { assertIndexes, settleOptions } from "../puzzles/sets.ts";
import { type Copy, type Host, readText } from "./output.ts";
import { type KeysByPlace, LABEL, STRINGS, type Table } from "./table.ts";

/** Puzzles in a row that have the same options. */
export interface SectionPart {
  readonly set: SetRecipe<KindName>;
  /** The first index of the set to try. */
  readonly start: number;
  readonly count: number;
}

/** A section has parts to draw, or else files to read. */
export interface Section {
  readonly table: Table;
  readonly title?: string;
  /** In small letters. */
  readonly level?: string;
  readonly parts: readonly SectionPart[];
  readonly files: readonly string[];
}

const OWN_KEYS = {
  title: STRING,
  level: LABEL,
  files: STRINGS,
  count: COUNT,
  seed: LABEL,
  start: numberIn(-Infinity, Infinity, "an index"),
};
const OPTION_FLAGS = GENERATE_FLAGS.filter(({ name }) => !(name in OWN_KEYS));
const OPTION_KEYS = [...OPTION_FLAGS.map(({ name }) => name), "width", "height"];
export const SECTION_KEYS = [...Object.keys(OWN_KEYS), ...OPTION_KEYS];

/** A build holds all its puzzles at once, to put them in order. */
export const MOST_PUZZLES = 2_000_000;

/** A level as it is compared, or `undefined` for none. */
export function levelNamed(typed: string = ""): string | undefined {
  return typed.normalize().trim().toLowerCase() || undefined;
}

/** Whether a copy of some level has the section. */
export function isOnCopy({ level }: Section, copy: Copy): boolean {
  return level === undefined || level === copy.level;
}

/** A picture may stand in the plan in place of its file's name. It has no letter or digit. */
function isPicture(value: unknown): boolean {
  return typeof value === "string" && /^[^\p{L}\d]+$/u.test(value);
}

/** A value as the library takes it. It may also be typed as its flag is, such as `"13x9"`. */
function readValue(value: unknown, flag: Flag | undefined, host: Host): unknown {
  if (typeof value !== "string" || !flag?.read) return value;
  return flag.read(flag.readsFile && !isPicture(value) ? readText(host, value) : value);
}

/** The values to spread over a section: those of a list, or one alone. */
function valuesOf(table: Table, key: string, count: number, host: Host): unknown[] {
  const flag = OPTION_FLAGS.find(({ name }) => name === key);
  const items = [table.values[key]].flat();
  // The rows of a picture are a list too, but make one value.
  const values = flag?.readsFile && items.every(isPicture) ? [items.join("\n")] : items;
  if (values.length === 0) table.refuse(key, "the list is empty");
  if (!flag?.readsFile && values.some(Array.isArray)) {
    table.refuse(key, 'a list cannot hold lists; write a size as "5x7", and a range as "4-6"');
  }
  if (values.length > count) {
    table.refuse(key, `${values.length} values cannot be spread over ${counted(count, "puzzle")}`);
  }
  return table.within(key, () => values.map((value) => readValue(value, flag, host)));
}

/** Warns of a key for the board's size that the others leave nothing to say. */
function warnOfUnusedSize(table: Table, host: Host): void {
  const { size, width, height } = table.values;
  if (size === undefined) return;
  if ([size].flat().some((value) => typeof value !== "number")) {
    for (const key of ["width", "height"].filter((key) => key in table.values)) {
      host.warn(
        `${table.placeOf(key)}: it is not used with a size in quotes, which gives both sides`,
      );
    }
  } else if (width !== undefined && height !== undefined) {
    host.warn(`${table.placeOf("size")}: it is not used, as width and height give both sides`);
  }
}

/** Options, and how many puzzles in a row have them. */
interface Stretch {
  readonly options: GenerateOptions;
  /** Equal for options that ask for the same puzzles, however they are spelt. */
  readonly identity: string;
  count: number;
}

function stretchesOf(table: Table, count: number, host: Host): Stretch[] {
  const lists = OPTION_KEYS.filter((key) => key in table.values)
    .map((key) => ({ key, values: valuesOf(table, key, count, host) }));
  const starts = lists.flatMap(({ values }) =>
    values.map((_, at) => Math.ceil(at * count / values.length))
  );
  const edges = [...new Set([0, ...starts, count])].sort((a, b) => a - b);
  const stretches: Stretch[] = [];
  edges.slice(0, -1).forEach((first, at) => {
    const chosen = Object.fromEntries(
      lists.map(({ key, values }) => [key, values[Math.floor(first * values.length / count)]]),
    );
    const options: GenerateOptions = typeof chosen.size === "object"
      ? optionsFromFlags(chosen)
      : chosen;
    const { identity } = table.within(undefined, () => settleOptions({ ...options, seed: "" }));
    if (stretches.at(-1)?.identity !== identity) stretches.push({ options, identity, count: 0 });
    stretches.at(-1)!.count += edges[at + 1] - first;
  });
  return stretches;
}

/**
 * Reads the sections. A section's seed comes from the plan's and from what the section asks for,
 * never from its title, count or place, so that no edit to another section can change it. Only
 * sections that ask for just the same are told apart by their order.
 */
export function readSections(
  plan: Table,
  planSeed: string,
  outputKeys: readonly string[],
  elsewhere: KeysByPlace,
  host: Host,
): Section[] {
  const timesAsked = new Map<string, number>();
  const seedFor = (stretches: readonly Stretch[]): string => {
    const asked = shortHash(stretches.map(({ identity }) => identity).join());
    timesAsked.set(asked, (timesAsked.get(asked) ?? 0) + 1);
    return `${planSeed}/${asked}/${timesAsked.get(asked)}`;
  };

  const tables = plan.tables("section");
  if (tables.length === 0) plan.refuse("section", "a plan needs at least one [[section]]");
  return tables.map((table): Section => {
    table.assertKeys([...SECTION_KEYS, ...outputKeys], elsewhere);
    const values = table.read(OWN_KEYS);
    const { title, files, start = 0 } = values;
    const level = levelNamed(values.level);
    if (files) {
      const other = Object.keys(table.values).find((key) =>
        !["title", "level", "files", ...outputKeys].includes(key)
      );
      if (other) table.refuse(other, "a section of files takes no count or options");
      if (files.length === 0) table.refuse("files", "the list is empty");
      return { table, title, level, parts: [], files };
    }
    const count = values.count ??
      table.refuse(undefined, "give a count of puzzles to draw, or files to read them from");
    if (count > MOST_PUZZLES) table.refuse("count", `the limit is ${MOST_PUZZLES} puzzles a plan`);
    table.within("start", () => assertIndexes(start, count));
    const stretches = stretchesOf(table, count, host);
    warnOfUnusedSize(table, host);
    const seed = values.seed ?? seedFor(stretches);
    const parts = stretches.map(({ options, count }) => (
      { set: settleOptions({ ...options, seed }), start, count }
    ));
    for (const { set } of parts) table.within(undefined, () => assertWritable(set));
    return { table, title, level, parts, files: [] };
  });
}
