/** Work that is done to each item of a batch. Items, settings and results are plain data. */
export interface Task<Item, Settings, Result> {
  /** The module that exports it as `task`, for workers to import. */
  readonly url: string;
  run(item: Item, settings: Settings): Result;
  /** About how many bytes an item holds while it is worked on and until it is written. */
  weigh(item: Item, settings: Settings): number;
}

/** The items of a batch, in groups of any size. */
export interface Source<Item> extends AsyncIterable<readonly Item[]> {
  /** How many items there are in all, as far as can be told by now. */
  estimate(): number | undefined;
}

/** The results for the first items of a slice, or for all of them. */
export interface Turn<Result> {
  readonly results: Result[];
  readonly milliseconds: number;
}

/** How long one slice of items should take: long beside a message, short to a person. */
export const SLICE_MS = 25;

/** Works through a slice, but stops early if it proves slow, so that others can share the rest. */
export function takeTurn<Item, Settings, Result>(
  task: Task<Item, Settings, Result>,
  items: readonly Item[],
  settings: Settings,
): Turn<Result> {
  const started = performance.now();
  const results: Result[] = [];
  let milliseconds = 0;
  while (results.length < items.length && milliseconds < 4 * SLICE_MS) {
    results.push(task.run(items[results.length], settings));
    milliseconds = performance.now() - started;
  }
  return { results, milliseconds };
}
