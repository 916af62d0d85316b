import { stringifyPuzzle } from "../../formats/json/write.ts";
import { readRecipe } from "../../formats/read.ts";
import { remake } from "../../puzzles/generate.ts";
import { withoutKey } from "../../puzzles/sets.ts";
import { rewriting, type RewritingTask } from "./rewrite.ts";

export const task: RewritingTask<{ withKey: boolean }> = rewriting(
  import.meta.url,
  (item, { withKey }) => {
    const { recipe, meta } = readRecipe(item);
    const puzzle = { ...remake(recipe), meta };
    return { text: stringifyPuzzle(withKey ? puzzle : withoutKey(puzzle)), id: puzzle.id };
  },
);
