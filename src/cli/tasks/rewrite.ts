import type { Task } from "../batch/task.ts";
import { troubleOf } from "../exit_status.ts";
import { type Item, placeOf, weighItem } from "../io/input.ts";
import type { Written } from "./written.ts";

/** A task that writes a puzzle for each one read. */
export type RewritingTask<Settings> = Task<Item, Settings, Written>;

/** Makes a task of `rewrite`. Any trouble is told with its place. */
export function rewriting<Settings>(
  url: string,
  rewrite: (item: Item, settings: Settings) => Written,
): RewritingTask<Settings> {
  return {
    url,
    weigh: weighItem,
    run(item, settings) {
      let written: Written;
      try {
        written = rewrite(item, settings);
      } catch (error) {
        written = { trouble: troubleOf(error) };
      }
      const { text, id, dropped, trouble } = written;
      const placed = trouble && { ...trouble, message: `${placeOf(item)}: ${trouble.message}` };
      return { text, id, inArray: item.inArray, dropped, trouble: placed };
    },
  };
}
