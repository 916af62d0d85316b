// Which puzzles a plan gets, and in what order. Stored plans rest on every rule and bound here.

import { GaveUpError } from "../core/errors.ts";
import { settleOptions } from "../puzzles/sets.ts";
import type { Host } from "./output.ts";
import type { Place, Plan } from "./plan.ts";
import type { Run, Section } from "./sections.ts";
import { type Drawn, Supply } from "./supply.ts";

/** A run gives up after this many unfit puzzles in a row, and some more for each that it has. */
const MOST_MISSES = 500;
const MISSES_A_FIND = 5;

/** How many puzzles are tried for one that keeps its run rising. */
const REPLACEMENTS_TRIED = 32;

function byDifficulty(a: Drawn, b: Drawn): number {
  return a.grade - b.grade || a.effort - b.effort;
}

/** The run that holds a section's `at`th puzzle, and that puzzle's place in the run. */
function runAt({ runs }: Section, at: number): { run: number; offset: number } {
  let run = 0;
  while (at >= runs[run].count) at -= runs[run++].count;
  return { run, offset: at };
}

/** Takes puzzles that are no repeats. */
class Chooser {
  readonly #host: Host;
  readonly #seen: Set<string>;
  readonly #supplies = new Map<string, Supply>();

  constructor(seen: Iterable<string>, host: Host) {
    this.#seen = new Set(seen);
    this.#host = host;
  }

  /** Runs that draw on the same set take its puzzles in turn. */
  supplyOf({ set, start }: Pick<Run, "set" | "start">): Supply {
    const name = `${start} ${set.solved} ${set.identity}`;
    if (!this.#supplies.has(name)) this.#supplies.set(name, new Supply(set, start, this.#host));
    return this.#supplies.get(name)!;
  }

  /** The next new puzzle that `fits`, or why there is none. */
  async #next(
    supply: Supply,
    found: number,
    fits: (drawn: Drawn) => boolean,
  ): Promise<Drawn | string> {
    for (let misses = 0; misses < MOST_MISSES + MISSES_A_FIND * found; misses++) {
      const draw = await supply.next();
      if ("failure" in draw) return draw.failure;
      if (!this.#seen.has(draw.digest) && fits(draw)) return draw;
    }
    return "The rest were repeats: use a larger size, a lower count or other options";
  }

  /** A run's puzzles, rising in difficulty. They have the grades of the `model`, if given. */
  async fill(run: Run, model?: readonly Drawn[]): Promise<{ drawn: Drawn[]; failure?: string }> {
    const supply = this.supplyOf(run), drawn: Drawn[] = [];
    const grades = model?.map(({ grade }) => grade);
    while (drawn.length < run.count) {
      const next = await this.#next(
        supply,
        drawn.length,
        ({ grade }) => grades?.includes(grade) ?? true,
      );
      if (typeof next === "string") return { drawn, failure: next };
      grades?.splice(grades.indexOf(next.grade), 1);
      this.#seen.add(next.digest);
      drawn.push(next);
    }
    return { drawn: drawn.sort(byDifficulty) };
  }

  /**
   * Another puzzle of the same grade for one place in a run: the first that lies between its
   * neighbours, or else the nearest. Each place has a set of its own, so that replacing one puzzle
   * moves no other.
   */
  async replace(
    { set }: Run,
    drawn: readonly Drawn[],
    offset: number,
    { copy, at }: Place,
  ): Promise<Drawn | string> {
    const seed = `${set.seed}/replace/${copy + 1}/${at + 1}`;
    const supply = this.supplyOf({ set: settleOptions({ ...set.recipeOptions, seed }), start: 0 });
    const [before, old, after] = [drawn[offset - 1], drawn[offset], drawn[offset + 1]];
    const distance = ({ effort }: Drawn): number => Math.abs(effort - old.effort);
    let best: Drawn | undefined;
    for (let tried = 0; tried < REPLACEMENTS_TRIED; tried++) {
      const next = await this.#next(supply, 0, ({ grade }) => grade === old.grade);
      if (typeof next === "string") {
        if (best) break;
        return next;
      }
      const rises = byDifficulty(before ?? next, next) <= 0 &&
        byDifficulty(next, after ?? next) <= 0;
      if (rises || !best || distance(next) < distance(best)) best = next;
      if (rises) break;
    }
    this.#seen.add(best!.digest);
    return best!;
  }
}

/** Each run of a section, filled. `models` are those of the first copy. */
async function fillSection(
  { table, runs }: Section,
  chooser: Chooser,
  copy: number,
  models?: readonly Drawn[][],
): Promise<Drawn[][]> {
  const filled: Drawn[][] = [];
  for (const run of runs) {
    const { drawn, failure } = await chooser.fill(run, models?.[filled.length]);
    filled.push(drawn);
    if (failure === undefined) continue;
    const wanted = runs.reduce((sum, { count }) => sum + count, 0);
    throw new GaveUpError(
      `Cannot fill ${table.name}${models ? ` in copy ${copy + 1}` : ""}: found ` +
        `${filled.flat().length} of its ${wanted} puzzles. ${failure}`,
    );
  }
  return filled;
}

/** Draws the plan's puzzles, and returns what gives the one for each place that has no guest. */
export async function choosePuzzles(
  { sections, guests, excluded, places, replace, copies }: Plan,
  host: Host,
): Promise<(place: Place) => Drawn> {
  const chooser = new Chooser([...excluded, ...guests.flat().map(({ digest }) => digest)], host);
  const wanted = new Map<Supply, number>();
  for (const run of sections.flatMap(({ runs }) => runs)) {
    const supply = chooser.supplyOf(run);
    wanted.set(supply, (wanted.get(supply) ?? 0) + run.count * copies);
  }
  await Supply.stock(wanted, host);

  // By copy, by section and by run.
  const filled: Drawn[][][][] = [];
  for (let copy = 0; copy < copies; copy++) {
    const ofCopy: Drawn[][][] = [];
    for (const section of sections) {
      ofCopy.push(await fillSection(section, chooser, copy, filled[0]?.[ofCopy.length]));
    }
    filled.push(ofCopy);
  }

  const replacements = new Map<Place, Drawn>();
  for (const number of replace) {
    const place = places[number - 1], section = sections[place.section];
    const { run, offset } = runAt(section, place.at);
    const drawn = filled[place.copy][place.section][run];
    const other = await chooser.replace(section.runs[run], drawn, offset, place);
    if (typeof other === "string") {
      throw new GaveUpError(`Cannot replace puzzle ${number}: found no other. ${other}`);
    }
    replacements.set(place, other);
  }

  const lists = filled.map((ofCopy) => ofCopy.map((runs) => runs.flat()));
  return (place) => replacements.get(place) ?? lists[place.copy][place.section][place.at];
}
