// Whom a class set is for: so many copies, a list of names, or a class list's file.

import { counted, listed, quoted } from "../../core/error_wording.ts";
import { COUNT, UNCHECKED } from "../../core/options.ts";
import { suggestion } from "../../core/spelling.ts";
import { type Heading, type Host, readText } from "../output.ts";
import { levelNamed } from "../sections.ts";
import { STRINGS, type Table } from "../table.ts";
import { readClassList } from "./class_list.ts";

/** Whom one sheet is for. A sheet without a name has a line to write it on. */
export interface Pupil {
  readonly name?: string;
  readonly level?: string;
}

export const PUPIL_KEYS = { copies: COUNT, names: UNCHECKED, nameColumns: STRINGS };

const MOST_COPIES = 10_000;

/** Refuses a pupil whose level is no section's, or whose sheet would be empty. */
function assertLevel(
  table: Table,
  { name, level }: Pupil,
  levels: readonly Pupil["level"][],
): void {
  if (levels.includes(level)) return;
  const known = [...new Set(levels.filter((level) => level !== undefined))];
  const cause = level === undefined
    ? `has no level, so the sheet would be empty; give ${listed(known.map(quoted), "or")}`
    : `has the level ${quoted(level)}, which no section has; ${suggestion(level, known)}`;
  table.refuse("names", `${quoted(name!)} ${cause}`);
}

function readClassFile(table: Table, { sections }: Heading, host: Host): Pupil[] {
  const { nameColumns } = table.read(PUPIL_KEYS);
  if (nameColumns?.length === 0) table.refuse("nameColumns", "the list is empty");
  const path = String(table.values.names);
  const { names, levels, passedOver } = table.within(
    "names",
    () => readClassList(readText(host, path), path, nameColumns),
  );
  if (passedOver.length > 0) host.warn(`${path}: passed over ${passedOver.join(", ")}`);
  const sectionLevels = sections.map(({ level }) => level);
  // A school's own column of levels must not stop a plan that has no use for it.
  if (!levels || !sectionLevels.some(Boolean)) {
    if (levels) host.warn(`${path}: its levels are not used, as no section has a level`);
    return names.map((name) => ({ name }));
  }
  const pupils = names.map((name, at) => ({ name, level: levelNamed(levels[at]) }));
  for (const pupil of pupils) assertLevel(table, pupil, sectionLevels);
  return pupils;
}

function readNameList(table: Table): Pupil[] {
  const names = table.read({ names: STRINGS }).names!;
  if (names.length === 0) table.refuse("names", "the list is empty");
  const file = names.find((name) => /\.(csv|tsv|txt|xlsx?|ods)$/i.test(name));
  if (file) {
    const advice = `to read a class list, leave out the [ ]: names = ${JSON.stringify(file)}`;
    table.refuse("names", `${quoted(file)} would be printed as a pupil's name; ${advice}`);
  }
  return names.map((name) => ({ name: name.trim() || undefined }));
}

export function readPupils(table: Table, plan: Heading, host: Host): Pupil[] {
  const { copies, names, nameColumns } = table.read(PUPIL_KEYS);
  if (nameColumns && typeof names !== "string") {
    table.refuse("nameColumns", 'these are headings in a class list; give names = "class.csv"');
  }
  if (names === undefined) {
    if (copies === undefined) table.refuse(undefined, "give a number of copies, or names");
    if (copies > MOST_COPIES) table.refuse("copies", `the limit is ${MOST_COPIES}`);
    return Array.from({ length: copies }, () => ({}));
  }
  if (copies !== undefined) table.refuse("copies", "each name gets a copy, so give only names");
  return typeof names === "string" ? readClassFile(table, plan, host) : readNameList(table);
}

/** Enough for a teacher to see that the whole class was read, if it has names. */
export function describePupils(pupils: readonly Pupil[]): string | undefined {
  const names = pupils.flatMap(({ name }) => name ? quoted(name) : []);
  if (names.length === 0) return undefined;
  const range = names.length === 1 ? names[0] : `from ${names[0]} to ${names.at(-1)}`;
  return `for ${counted(names.length, "pupil")}, ${range}`;
}
