// The task of `generate`. It stands apart from those that read puzzles, which take longer to load.

import { stringifyPuzzle } from "../../formats/json/write.ts";
import type { SetRecipe } from "../../kinds/making.ts";
import type { KindName } from "../../kinds/mod.ts";
import { makePuzzle } from "../../puzzles/sets.ts";
import type { Source, Task } from "../batch/task.ts";
import type { Written } from "../io/set_writer.ts";
import { troubleOf } from "../trouble.ts";

const GROUP_SIZE = 1024;

/** The whole numbers from `start`, `count` of them. */
export function indexes(start: number, count: number): Source<number> {
  return {
    estimate: () => count,
    async *[Symbol.asyncIterator](): AsyncGenerator<number[]> {
      for (let made = 0; made < count; made += GROUP_SIZE) {
        const length = Math.min(GROUP_SIZE, count - made);
        yield Array.from({ length }, (_, offset) => start + made + offset);
      }
    },
  };
}

/** Writes the puzzle of each index. */
export const GENERATE: Task<number, SetRecipe<KindName>, Written> = {
  url: import.meta.url,
  name: "generate",
  weigh: (_, { settings }) => 400 + 2 * settings.width * settings.height,
  run(index, set, workspace) {
    try {
      const puzzle = makePuzzle(set, index, workspace);
      return { text: stringifyPuzzle(puzzle), id: puzzle.id };
    } catch (error) {
      return { trouble: troubleOf(error) };
    }
  },
};
