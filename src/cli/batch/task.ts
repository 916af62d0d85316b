import type { Task } from "../../core/task.ts";
import type { Workspace } from "../../core/workspace.ts";

/** The items of a batch, in groups of any size. */
export interface Source<Item> extends AsyncIterable<readonly Item[]> {
  /** How many items there are in all, as far as can be told by now. */
  estimate(): number | undefined;
}

const GROUP_SIZE = 1024;

/** So many items, each made only when its group is asked for. */
function sourceBy<Item>(count: number, itemAt: (place: number) => Item): Source<Item> {
  return {
    estimate: () => count,
    async *[Symbol.asyncIterator](): AsyncGenerator<Item[]> {
      for (let first = 0; first < count; first += GROUP_SIZE) {
        const length = Math.min(GROUP_SIZE, count - first);
        yield Array.from({ length }, (_, offset) => itemAt(first + offset));
      }
    },
  };
}

/** Items that are all in memory already. */
export function sourceOf<Item>(items: readonly Item[]): Source<Item> {
  return sourceBy(items.length, (place) => items[place]);
}

/** The whole numbers from `start`, `count` of them. */
export function indexes(start: number, count: number): Source<number> {
  return sourceBy(count, (place) => start + place);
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
  workspace: Workspace,
): Turn<Result> {
  const started = performance.now();
  const results: Result[] = [];
  let milliseconds = 0;
  while (results.length < items.length && milliseconds < 4 * SLICE_MS) {
    results.push(task.run(items[results.length], settings, workspace));
    milliseconds = performance.now() - started;
  }
  return { results, milliseconds };
}

/**
 * A list of plain data as two strings: every `text` field, joined, and the rest as JSON. Sending
 * this to or from a worker costs a fraction of cloning each object, and no text needs escaping.
 */
export type Parcel = readonly [texts: string, rest: string];

interface WithText {
  text?: string | number;
}

export function pack(values: readonly unknown[]): Parcel {
  let texts = "";
  const rest = values.map((value) => {
    const { text } = value as WithText;
    if (typeof text !== "string") return value;
    texts += text;
    return { ...value as WithText, text: text.length };
  });
  return [texts, JSON.stringify(rest)];
}

export function unpack<Value>([texts, rest]: Parcel): Value[] {
  const values: WithText[] = JSON.parse(rest);
  let end = 0;
  for (const value of values) {
    if (typeof value.text === "number") value.text = texts.slice(end, end += value.text);
  }
  return values as Value[];
}

/** What a worker is asked to do: one turn of a task. */
export interface Request {
  readonly id: number;
  readonly task: Pick<Task<unknown, unknown, unknown>, "url" | "name">;
  readonly settings: unknown;
  readonly items: Parcel;
}

/** The `Turn` that answers the request with this id. */
export interface Reply {
  readonly id: number;
  readonly results: Parcel;
  readonly milliseconds: number;
}
