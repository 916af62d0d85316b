import { DIFFICULTIES, type Difficulty } from "../../core/puzzle.ts";
import { type CheckResult, emptyTally } from "./results.ts";
import { SampleCounts } from "./samples.ts";

/** The results for the puzzles of one kind and grade. */
export interface Group {
  readonly kind: string;
  readonly difficulty: Difficulty | null;
  total: number;
  passed: number;
  /** The mean. */
  score: number;
}

function rankOf({ difficulty }: Group): number {
  return difficulty === null ? DIFFICULTIES.length : DIFFICULTIES.indexOf(difficulty);
}

/** What a report ends with. */
export class Summary {
  readonly tally = emptyTally();
  /** Only where a puzzle may have many answers. */
  readonly samples?: SampleCounts;
  /** Each with the sum of its scores. */
  readonly #sums = new Map<string, Group>();

  constructor(hasSamples = false) {
    if (hasSamples) this.samples = new SampleCounts();
  }

  add(result: CheckResult): void {
    const { outcome, kind, difficulty = null, score = 0 } = result;
    this.tally[outcome]++;
    if (kind === undefined) return;
    this.samples?.add(result);
    const key = `${kind} ${difficulty}`;
    const sum = this.#sums.get(key) ?? { kind, difficulty, total: 0, passed: 0, score: 0 };
    this.#sums.set(key, sum);
    sum.total++;
    sum.score += score;
    if (outcome === "pass") sum.passed++;
  }

  /** By kind, and then from easy to hard. */
  groups(): Group[] {
    return [...this.#sums.values()]
      .map((sum) => ({ ...sum, score: sum.score / sum.total }))
      .sort((a, b) => a.kind === b.kind ? rankOf(a) - rankOf(b) : a.kind < b.kind ? -1 : 1);
  }
}
