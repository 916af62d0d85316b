// The task of `generate`. It stands apart from those that read puzzles, which take longer to load.

import { weighPuzzle } from "../../core/puzzle.ts";
import type { Task } from "../../core/task.ts";
import { stringifyPuzzle } from "../../formats/json/write.ts";
import type { SetRecipe } from "../../kinds/making.ts";
import type { KindName } from "../../kinds/mod.ts";
import { makePuzzle } from "../../puzzles/sets.ts";
import type { Written } from "../io/set_writer.ts";
import { troubleOf } from "../trouble.ts";

/** Writes the puzzle of each index. */
export const GENERATE: Task<number, SetRecipe<KindName>, Written> = {
  url: import.meta.url,
  name: "generate",
  weigh: (_, { settings }) => weighPuzzle(settings),
  run(index, set, workspace) {
    try {
      const puzzle = makePuzzle(set, index, workspace);
      return { text: stringifyPuzzle(puzzle), id: puzzle.id };
    } catch (error) {
      return { trouble: troubleOf(error) };
    }
  },
};
