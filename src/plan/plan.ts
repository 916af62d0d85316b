// Reads a plan and every file that it names, so that any mistake shows before any work.

import { counted, listed } from "../core/error_wording.ts";
import { choiceOf, STRING } from "../core/options.ts";
import { langNamed } from "../catalogues.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";
import { type Guest, readGuests, warnOfRepeats } from "./guests.ts";
import {
  type Copy,
  type Heading,
  type Host,
  type Output,
  type Publisher,
  readText,
} from "./output.ts";
import { book } from "./outputs/book.ts";
import { dataset } from "./outputs/dataset.ts";
import { site } from "./outputs/site.ts";
import { worksheets } from "./outputs/worksheets.ts";
import { isOnCopy, MOST_PUZZLES, readSections, type Section, SECTION_KEYS } from "./sections.ts";
import { COUNTS, type KeysByPlace, LABEL, STRINGS, Table } from "./table.ts";
import { lazily } from "../core/caching.ts";

const OUTPUTS: Readonly<Record<string, Output>> = { book, worksheets, site, dataset };

const KEYS = {
  title: LABEL,
  subtitle: LABEL,
  author: STRING,
  language: STRING,
  seed: LABEL,
  order: choiceOf(["sections", "rounds"]),
  exclude: STRINGS,
  replace: COUNTS,
};

/** The keys of a section that some output reads. */
const OUTPUT_SECTION_KEYS = Object.values(OUTPUTS)
  .flatMap(({ sectionKeys = {} }) => Object.keys(sectionKeys));

const ALL_KEYS: KeysByPlace = {
  "above the first table": Object.keys(KEYS),
  "in a [[section]]": [...SECTION_KEYS, ...OUTPUT_SECTION_KEYS],
  ...Object.fromEntries(
    Object.entries(OUTPUTS).map(([name, { keys }]) => [`under [${name}]`, Object.keys(keys)]),
  ),
};

/** A place in a plan: the `at`th puzzle of one copy of a section. */
export interface Place {
  readonly copy: number;
  readonly section: number;
  readonly at: number;
}

/** Every place, in the final order, given how many puzzles each copy has of each section. */
function placesOf(counts: readonly (readonly number[])[], order: Heading["order"]): Place[] {
  return counts.flatMap((ofCopy, copy) => {
    const places = ofCopy.flatMap((length, section) =>
      Array.from({ length }, (_, at) => ({ copy, section, at }))
    );
    return order === "rounds" ? places.sort((a, b) => a.at - b.at) : places;
  });
}

/** A plan that is known to be sound. */
export interface Plan {
  readonly sections: readonly Section[];
  /** Each section's puzzles from files. */
  readonly guests: readonly (readonly Guest[])[];
  /** The digests of the puzzles never to draw. */
  readonly excluded: ReadonlySet<string>;
  readonly copies: readonly Copy[];
  /** Listed when first asked for, which a plan that cannot be filled never does. */
  places(): readonly Place[];
  /** Puzzles' numbers, from 1. */
  readonly replace: readonly number[];
  readonly publisher?: Publisher;
}

async function prepareOutput(
  plan: Table,
  heading: Heading,
  host: Host,
): Promise<Publisher | undefined> {
  const names = Object.keys(OUTPUTS).filter((name) => name in plan.values);
  if (names.length > 1) {
    const tables = listed(names.map((name) => `[${name}]`), "and");
    plan.refuse(names[1], `a plan makes one thing, but this has ${tables}; use a plan for each`);
  }
  const [name] = names;
  if (host.until !== undefined && name !== "site") {
    plan.refuse("until", "only a plan with [site] has days to leave out");
  }
  for (const { table } of heading.sections) {
    for (const key of OUTPUT_SECTION_KEYS.filter((key) => key in table.values)) {
      if (OUTPUTS[name]?.sectionKeys?.[key]) continue;
      host.warn(`${table.placeOf(key)}: it is not used by ${name ? `[${name}]` : "this plan"}`);
    }
  }
  if (name === undefined) return undefined;
  const table = plan.table(name)!;
  table.assertKeys(Object.keys(OUTPUTS[name].keys), ALL_KEYS);
  for (const key of OUTPUTS[name].unused ?? []) {
    if (key in plan.values) host.warn(`${plan.placeOf(key)}: it is not used by [${name}]`);
  }
  return await OUTPUTS[name].prepare(table, heading, host);
}

/** A level may have no pupil this week, but a plan with levels needs a class that has some. */
function assertLevelsAreUsed(
  sections: readonly Section[],
  copies: readonly Copy[],
  host: Host,
): void {
  for (const section of sections) {
    if (copies.some((copy) => isOnCopy(section, copy))) continue;
    if (copies.every(({ level }) => level === undefined)) {
      const advice = 'give [worksheets] a class list with a column headed "Level"';
      section.table.refuse("level", `no sheet has a level; ${advice}`);
    }
    host.warn(
      `${section.table.placeOf("level")}: no pupil has this level, so no sheet has the section`,
    );
  }
}

function assertReplaceable(
  plan: Table,
  numbers: readonly number[],
  places: Plan["places"],
  sections: readonly Section[],
): void {
  for (const number of numbers) {
    if (number > places().length) {
      const total = counted(places().length, "puzzle");
      plan.refuse("replace", `there is no number ${number}, as the plan has ${total}`);
    }
    const { files } = sections[places()[number - 1].section];
    if (files.length > 0) {
      plan.refuse("replace", `number ${number} is not drawn: change it in ${listed(files, "or")}`);
    }
  }
}

export async function readPlan(text: string, host: Host): Promise<Plan> {
  const plan = Table.parse(text);
  plan.assertKeys([...Object.keys(KEYS), "section", ...Object.keys(OUTPUTS)], ALL_KEYS);
  const values = plan.read(KEYS);
  const { title, subtitle, author, language = "en", order = "sections", replace = [] } = values;
  const seed = values.seed ??
    plan.refuse("seed", 'this key is missing; above the first table, put any text: seed = "one"');
  const lang = plan.within(
    "language",
    () => langNamed(language, (path) => readText(host, path), (text) => host.warn(text)),
  );
  const sections = readSections(plan, seed, OUTPUT_SECTION_KEYS, ALL_KEYS, host);

  const guests: Guest[][] = [];
  for (const { files } of sections) {
    guests.push([]);
    for await (const guest of readGuests(files, host)) guests.at(-1)!.push(guest);
  }
  const counts = sections.map(({ parts }, at) =>
    parts.reduce((sum, { count }) => sum + count, guests[at].length)
  );
  const count = counts.reduce((sum, count) => sum + count);

  const publisher = await prepareOutput(plan, {
    title,
    subtitle,
    author,
    lang,
    speaker: createSpeaker(lang),
    count,
    sections,
    order,
  }, host);
  const copies = publisher?.copies ?? [{}];
  assertLevelsAreUsed(sections, copies, host);
  const countsByCopy = copies.map((copy) =>
    sections.map((section, at) => isOnCopy(section, copy) ? counts[at] : 0)
  );
  const total = countsByCopy.flat().reduce((sum, count) => sum + count);
  if (total > MOST_PUZZLES) {
    plan.refuse("section", `there are ${total} puzzles, and the limit is ${MOST_PUZZLES}`);
  }
  const places = lazily(() => placesOf(countsByCopy, order));
  assertReplaceable(plan, replace, places, sections);

  const excluded = new Set<string>();
  for await (const { digest } of readGuests(values.exclude ?? [], host)) {
    excluded.add(digest);
  }
  warnOfRepeats(guests.flat(), excluded, host);
  return { sections, guests, excluded, copies, places, replace, publisher };
}
