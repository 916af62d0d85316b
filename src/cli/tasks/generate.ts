import { stringifyPuzzle } from "../../formats/json/write.ts";
import { makePuzzle, type Plan } from "../../puzzles/plan.ts";
import type { Task } from "../batch/task.ts";
import { troubleOf } from "../exit_status.ts";
import type { Written } from "./written.ts";

export const task: Task<number, Plan, Written> = {
  url: import.meta.url,
  weigh: (_, { settings }) => 400 + 2 * settings.width * settings.height,
  run(index, plan) {
    try {
      const puzzle = makePuzzle(plan, index);
      return { text: stringifyPuzzle(puzzle), id: puzzle.id };
    } catch (error) {
      return { trouble: troubleOf(error) };
    }
  },
};
