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

/** The puzzles of one set, in order. How far ahead they are made changes nothing but the speed. */
export class Supply {
  readonly #set: SetRecipe<KindName>;
  readonly #host: Host;
  /** The index of the next puzzle to make. */
  #index: number;
  #ready: Draw[] = [];
  #taken = 0;
  /** Each time that it runs out it makes more, as there are then many repeats to pass over. */
  #refill = 1;

  constructor(set: SetRecipe<KindName>, start: number, host: Host) {
    this.#set = set;
    this.#index = start;
    this.#host = host;
  }

  /** Makes so many more for each supply, in one batch, so that short runs share the cores too. */
  static async stock(wanted: ReadonlyMap<Supply, number>, host: Host): Promise<void> {
    const supplies = [...wanted.keys()];
    const orders = supplies.flatMap((supply, set) =>
      Array.from({ length: wanted.get(supply)! }, (_, at) => ({ set, index: supply.#index + at }))
    );
    let done = 0;
    for await (const draws of host.run(DRAW, orders, supplies.map((supply) => supply.#set))) {
      for (const draw of draws) {
        const supply = supplies[orders[done++].set];
        supply.#ready.push(draw);
        supply.#index++;
        // A request that fails once would most likely fail as slowly for every other index.
        if ("failure" in draw) return;
      }
    }
  }

  async next(): Promise<Draw> {
    if (this.#taken === this.#ready.length) {
      [this.#ready, this.#taken] = [[], 0];
      await Supply.stock(new Map([[this, this.#refill]]), this.#host);
      this.#refill = Math.ceil(this.#refill * 1.25);
    }
    return this.#ready[this.#taken++];
  }
}
