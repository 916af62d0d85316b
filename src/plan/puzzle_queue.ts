import { GridpressError } from "../core/errors.ts";
import { DIFFICULTIES, weighPuzzle } from "../core/puzzle.ts";
import type { Task } from "../core/task.ts";
import { stringifyPuzzle } from "../formats/json/write.ts";
import type { SetRecipe } from "../kinds/making.ts";
import { type KindName, kindOf } from "../kinds/mod.ts";
import { symmetricDigest } from "../puzzles/digest.ts";
import { makePuzzle } from "../puzzles/sets.ts";
import type { Host } from "./output.ts";

/** A puzzle as its line of JSON, with what it is chosen and ordered by. */
export interface Drawn {
  readonly text: string;
  readonly digest: string;
  /** The index of its grade. */
  readonly grade: number;
  readonly effort: number;
}

/** A puzzle, or why the generator could not make it. */
export type Draw = Drawn | { readonly failure: string };

/** One puzzle to make: the place of its set in a list, and its index in that set. */
interface Order {
  readonly set: number;
  readonly index: number;
}

export const DRAW: Task<Order, readonly SetRecipe<KindName>[], Draw> = {
  url: import.meta.url,
  name: "draw",
  weigh: ({ set }, sets) => weighPuzzle(sets[set].settings),
  run({ set, index }, sets, workspace) {
    try {
      const puzzle = makePuzzle(sets[set], index, workspace);
      return {
        text: stringifyPuzzle(puzzle),
        digest: symmetricDigest(puzzle),
        grade: DIFFICULTIES.indexOf(puzzle.analysis?.difficulty ?? "expert"),
        effort: kindOf(puzzle).effort(puzzle),
      };
    } catch (error) {
      if (!(error instanceof GridpressError)) throw error;
      return { failure: error.message };
    }
  },
};

/** A queue makes no more than this many before any is taken. */
const FIRST_BATCH = 256;

/** The puzzles of one set, in order. How far ahead they are made changes nothing but the speed. */
export class PuzzleQueue {
  readonly #set: SetRecipe<KindName>;
  readonly #start: number;
  readonly #host: Host;
  #ready: Draw[] = [];
  #taken = 0;
  #made = 0;
  /** How many will be taken at the least. */
  wanted = 0;

  constructor(set: SetRecipe<KindName>, start: number, host: Host) {
    this.#set = set;
    this.#start = start;
    this.#host = host;
  }

  /** Makes each queue's next batch, all at once, so that short parts share the cores too. */
  static async refill(queues: readonly PuzzleQueue[], host: Host): Promise<void> {
    const orders = queues.flatMap((queue, set) => {
      const first = queue.#start + queue.#made;
      return Array.from({ length: queue.#batchSize }, (_, at) => ({ set, index: first + at }));
    });
    let done = 0;
    for await (const draws of host.run(DRAW, orders, queues.map((queue) => queue.#set))) {
      for (const draw of draws) {
        const queue = queues[orders[done++].set];
        queue.#ready.push(draw);
        queue.#made++;
        // A request that fails once would most likely fail as slowly for every other index.
        if ("failure" in draw) return;
      }
    }
  }

  /**
   * Batches double up to what is wanted, so a set with too few different puzzles is soon given up.
   * Beyond that they grow with the number of repeats that have been passed over.
   */
  get #batchSize(): number {
    const lacking = this.wanted - this.#made;
    if (lacking <= 0) return 1 + Math.floor(-lacking / 4);
    return Math.min(lacking, Math.max(FIRST_BATCH, this.#made));
  }

  async next(): Promise<Draw> {
    if (this.#taken === this.#ready.length) {
      this.#ready = [];
      this.#taken = 0;
      await PuzzleQueue.refill([this], this.#host);
    }
    return this.#ready[this.#taken++];
  }
}
