// Which puzzles a plan gets, and in what order. Stored plans rest on every rule and bound here.

import { GaveUpError } from "../core/errors.ts";
import { shortHash } from "../core/hash.ts";
import { settleOptions } from "../puzzles/sets.ts";
import type { Host } from "./output.ts";
import type { Place, Plan } from "./plan.ts";
import { isOnCopy, type Section, type SectionPart } from "./sections.ts";
import { type Drawn, PuzzleQueue } from "./puzzle_queue.ts";

/** A part gives up after this many unfit puzzles in a row, and some more for each that it has. */
const MOST_MISSES = 500;
const MISSES_A_FIND = 5;

/** How many puzzles are tried for one that keeps its part rising. */
const REPLACEMENTS_TRIED = 32;

function byDifficulty(a: Drawn, b: Drawn): number {
  return a.grade - b.grade || a.effort - b.effort;
}

/** The part that holds a section's `at`th puzzle, and that puzzle's place in the part. */
function partAt({ parts }: Section, at: number): { part: number; offset: number } {
  let part = 0;
  while (at >= parts[part].count) at -= parts[part++].count;
  return { part, offset: at };
}

/** The set that has the same options, and a longer seed. */
function branchOf(set: SectionPart["set"], branch: string): SectionPart["set"] {
  return settleOptions({ ...set.recipeOptions, seed: `${set.seed}/${branch}` });
}

/** Takes puzzles that are no repeats, for the copies of one owner. */
class Chooser {
  readonly #host: Host;
  readonly #barred: ReadonlySet<string>;
  readonly #owner?: string;
  readonly #seen = new Set<string>();
  readonly #queues = new Map<string, PuzzleQueue>();

  constructor(barred: ReadonlySet<string>, host: Host, owner?: string) {
    this.#barred = barred;
    this.#owner = owner;
    this.#host = host;
  }

  /** Parts that draw on the same set take its puzzles in turn. */
  queueOf({ set, start }: Pick<SectionPart, "set" | "start">): PuzzleQueue {
    const name = `${start} ${set.solved} ${set.identity}`;
    if (!this.#queues.has(name)) {
      // The owner is hashed, as a seed is published with its puzzle.
      const own = this.#owner ? branchOf(set, `for/${shortHash(this.#owner, 16)}`) : set;
      this.#queues.set(name, new PuzzleQueue(own, start, this.#host));
    }
    return this.#queues.get(name)!;
  }

  /** The next new puzzle that `fits`, or why there is none. */
  async #next(
    queue: PuzzleQueue,
    found: number,
    fits: (drawn: Drawn) => boolean,
  ): Promise<Drawn | string> {
    for (let misses = 0; misses < MOST_MISSES + MISSES_A_FIND * found; misses++) {
      const draw = await queue.next();
      if ("failure" in draw) return draw.failure;
      const isRepeat = this.#seen.has(draw.digest) || this.#barred.has(draw.digest);
      if (!isRepeat && fits(draw)) return draw;
    }
    return "The rest were repeats: use a larger size, a lower count or other options";
  }

  /** A part's puzzles, rising in difficulty. They have the grades of the `model`, if given. */
  async fill(
    part: SectionPart,
    model?: readonly Drawn[],
  ): Promise<{ drawn: Drawn[]; failure?: string }> {
    const queue = this.queueOf(part);
    const drawn: Drawn[] = [];
    const grades = model?.map(({ grade }) => grade);
    while (drawn.length < part.count) {
      const next = await this.#next(
        queue,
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
   * Another puzzle of the same grade for one place in a part: the first that lies between its
   * neighbours, or else the nearest. Each place has a set of its own, on `branch`, so that replacing
   * one puzzle seldom moves another.
   */
  async replace(
    { set }: SectionPart,
    drawn: readonly Drawn[],
    offset: number,
    branch: string,
  ): Promise<Drawn | string> {
    const queue = this.queueOf({ set: branchOf(set, branch), start: 0 });
    const [before, old, after] = [drawn[offset - 1], drawn[offset], drawn[offset + 1]];
    const distance = ({ effort }: Drawn): number => Math.abs(effort - old.effort);
    let best: Drawn | undefined;
    for (let tried = 0; tried < REPLACEMENTS_TRIED; tried++) {
      const next = await this.#next(queue, 0, ({ grade }) => grade === old.grade);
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

/** Each part of a section, filled. `models` have the grades that every copy of it is to have. */
async function fillSection(
  { table, parts }: Section,
  chooser: Chooser,
  copy: number,
  models?: readonly Drawn[][],
): Promise<Drawn[][]> {
  const filled: Drawn[][] = [];
  for (const part of parts) {
    const { drawn, failure } = await chooser.fill(part, models?.[filled.length]);
    filled.push(drawn);
    if (failure === undefined) continue;
    const wanted = parts.reduce((sum, { count }) => sum + count, 0);
    throw new GaveUpError(
      `Cannot fill ${table.name}${models ? ` in copy ${copy + 1}` : ""}: found ` +
        `${filled.flat().length} of its ${wanted} puzzles. ${failure}`,
    );
  }
  return filled;
}

/** Tells each queue how much will be asked of it, and starts them all together. */
async function makeFirstBatches(
  { sections, copies }: Plan,
  choosers: readonly Chooser[],
  host: Host,
): Promise<void> {
  const queues = new Set<PuzzleQueue>();
  for (const [at, copy] of copies.entries()) {
    const own = sections.filter((section) => isOnCopy(section, copy));
    for (const part of own.flatMap(({ parts }) => parts)) {
      const queue = choosers[at].queueOf(part);
      queue.wanted += part.count;
      queues.add(queue);
    }
  }
  await PuzzleQueue.refill([...queues], host);
}

/**
 * The puzzles by copy, by section and by part. Every copy of a section has the grades of the first,
 * which the `modelChooser` draws if there is one.
 */
async function fillCopies(
  { sections, copies }: Plan,
  choosers: readonly Chooser[],
  modelChooser?: Chooser,
): Promise<Drawn[][][][]> {
  const models = new Map<Section, Drawn[][]>();
  if (modelChooser) {
    for (const section of sections) {
      models.set(section, await fillSection(section, modelChooser, 0));
    }
  }
  const filled: Drawn[][][][] = copies.map(() => []);
  for (const [at, copy] of copies.entries()) {
    for (const section of sections) {
      const isOn = isOnCopy(section, copy);
      const parts = isOn ? await fillSection(section, choosers[at], at, models.get(section)) : [];
      if (isOn && !models.has(section)) models.set(section, parts);
      filled[at].push(parts);
    }
  }
  return filled;
}

/** Draws the plan's puzzles, and returns what gives the one for each place that has no guest. */
export async function choosePuzzles(
  plan: Plan,
  host: Host,
): Promise<(place: Place) => Drawn> {
  const { sections, guests, excluded, places, replace, copies } = plan;
  const barred = new Set([...excluded, ...guests.flat().map(({ digest }) => digest)]);
  const owners = new Set(copies.map(({ owner }) => owner));
  const byOwner = new Map([...owners].map((owner) => [owner, new Chooser(barred, host, owner)]));
  const choosers = copies.map(({ owner }) => byOwner.get(owner)!);

  await makeFirstBatches(plan, choosers, host);
  // Where any owner may leave, the grades are set by a copy that is drawn for nobody.
  const nobody = owners.has(undefined) ? undefined : new Chooser(barred, host);
  const filled = await fillCopies(plan, choosers, nobody);

  const replacements = new Map<Place, Drawn>();
  for (const number of replace) {
    const place = places()[number - 1];
    const section = sections[place.section];
    const { part, offset } = partAt(section, place.at);
    const drawn = filled[place.copy][place.section][part];
    const chooser = choosers[place.copy];
    const turn = choosers.slice(0, place.copy + 1).filter((other) => other === chooser).length;
    const branch = `replace/${turn}/${place.at + 1}`;
    const other = await chooser.replace(section.parts[part], drawn, offset, branch);
    if (typeof other === "string") {
      throw new GaveUpError(`Cannot replace puzzle ${number}: found no other. ${other}`);
    }
    replacements.set(place, other);
  }

  const lists = filled.map((ofCopy) => ofCopy.map((parts) => parts.flat()));
  return (place) => replacements.get(place) ?? lists[place.copy][place.section][place.at];
}
