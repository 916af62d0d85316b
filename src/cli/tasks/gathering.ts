// Gathers the puzzles of a command that makes one document of them all.

import { readPuzzle } from "../../formats/read.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import { Pool } from "../batch/pool.ts";
import type { Source, Task } from "../batch/task.ts";
import { type Item, placeOf, weighItem } from "../io/input.ts";
import { tell } from "../io/streams.ts";
import { troubleOf } from "../trouble.ts";

export const GATHER: Task<Item, undefined, { puzzle: Puzzle } | { fault: string }> = {
  url: import.meta.url,
  name: "gather",
  weigh: weighItem,
  run(item) {
    try {
      return { puzzle: readPuzzle(item) };
    } catch (error) {
      return { fault: `${placeOf(item)}: ${troubleOf(error).message}` };
    }
  },
};

/**
 * Every puzzle of the input. If any is bad, each fault is told and there is no result, as a book
 * that lacks a puzzle is of no use.
 */
export async function gather(input: Source<Item>): Promise<Puzzle[] | undefined> {
  using pool = new Pool(1);
  const puzzles: Puzzle[] = [];
  let isWhole = true;
  for await (const group of pool.run(input, GATHER, undefined)) {
    for (const result of group) {
      if ("puzzle" in result) puzzles.push(result.puzzle);
      else {
        tell(result.fault);
        isWhole = false;
      }
    }
  }
  return isWhole ? puzzles : undefined;
}
