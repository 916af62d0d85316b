// Many answers to each puzzle: how they are held, and the chance that some of them pass.

import { readPuzzle } from "../../formats/read.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { solutionIn } from "../../puzzles/answers.ts";
import type { Item } from "../io/input.ts";
import type { Reading } from "../tasks/judging.ts";
import type { CheckResult } from "./results.ts";
import type { Sampler } from "./submission.ts";

/** All the puzzles, unread, and the id of each. */
export interface HeldPuzzles {
  readonly items: readonly Item[];
  readonly ids: readonly (string | undefined)[];
}

/** Puzzles take more room once read, so only so many are kept for their next reply. */
const MOST_PUZZLES_READ = 5000;

/** A model's replies are long, so of each only the solution in it is kept. */
export function samplerFor({ items, ids }: HeldPuzzles): Sampler {
  const byId = new Map(ids.map((id, at) => [id, items[at]]));
  const read = new Map<Item, Puzzle>();
  return (answer): Reading => {
    if (typeof answer.answer !== "string" || answer.id === undefined) return { answer };
    const item = byId.get(answer.id);
    if (!item) return { answer: {} };
    if (!read.has(item)) {
      if (read.size === MOST_PUZZLES_READ) read.clear();
      read.set(item, readPuzzle(item));
    }
    // JSON is small to hold, and is a copy, where any piece of a reply would keep all of it alive.
    return { foundJson: JSON.stringify(solutionIn(answer, read.get(item)!)) };
  };
}

/** The chance that `k` answers, drawn without replacement, hold one that passes. */
function passAt(k: number, { total, passed }: Count): number {
  let allFail = 1;
  for (let drawn = 0; drawn < k && allFail > 0; drawn++) {
    allFail *= (total - passed - drawn) / (total - drawn);
  }
  return 1 - allFail;
}

interface Count {
  total: number;
  passed: number;
}

/** How many answers each puzzle had, and how many of them passed. */
export class SampleCounts {
  readonly #counts = new Map<string, Count>();

  add({ file, number, outcome }: CheckResult): void {
    const key = `${number} ${file}`;
    const count = this.#counts.get(key) ?? { total: 0, passed: 0 };
    this.#counts.set(key, count);
    count.total++;
    if (outcome === "pass") count.passed++;
  }

  /** The mean pass@k over the puzzles, for each power of two that they all have answers for. */
  passAt(): Record<number, number> {
    const counts = [...this.#counts.values()];
    const means: Record<number, number> = {};
    for (let k = 1; counts.length > 0 && counts.every(({ total }) => total >= k); k *= 2) {
      means[k] = counts.reduce((sum, count) => sum + passAt(k, count), 0) / counts.length;
    }
    return means;
  }
}
