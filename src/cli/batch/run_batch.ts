import { Progress } from "../io/progress.ts";
import { trimHeap } from "./heap.ts";
import { Pool } from "./pool.ts";
import { Queue } from "./queue.ts";
import type { Source, Task } from "./task.ts";

// Reading stops at these bounds, so memory does not grow with the batch or behind a slow item.
const READ_AHEAD_ITEMS = 256;
const MOST_BYTES_A_WORKER = 4 * 2 ** 20;

/** How long this thread may work before signals and timers get a turn. */
const BREATH_MS = 100;

/** Runs a task on every item, and yields the results in the items' order for any `jobs`. */
export async function* runBatch<Item, Settings, Result>(
  source: Source<Item>,
  task: Task<Item, Settings, Result>,
  settings: Settings,
  jobs?: number,
): AsyncGenerator<Result[]> {
  using pool = new Pool(task, settings, jobs);
  using progress = new Progress(() => source.estimate());
  const queue = new Queue<Item, Result>((item) => task.weigh(item, settings));
  const groups = source[Symbol.asyncIterator]();
  let reading: "idle" | "busy" | "over" = "idle";
  let breathedAt = performance.now();

  // Reads and workers report at any time. Each wakes the loop below.
  let wake = (): void => {};
  const errors: unknown[] = [];
  const whenDone = <T>(promise: Promise<T>, record: (value: T) => void): void => {
    promise.then(record).catch((error) => errors.push(error)).then(() => wake());
  };

  const readAhead = (): void => {
    const hasRoom = queue.length <= pool.width || queue.bytes < pool.width * MOST_BYTES_A_WORKER;
    if (reading !== "idle" || !hasRoom || queue.waiting >= READ_AHEAD_ITEMS) return;
    reading = "busy";
    whenDone(groups.next(), (group) => {
      reading = group.done ? "over" : "idle";
      if (!group.done) queue.add(group.value);
    });
  };
  const isOver = (): boolean => reading === "over" && queue.length === 0;

  while (!isOver()) {
    if (errors.length > 0) throw errors[0];
    readAhead();
    // A second slice in hand saves a worker a wait, but a slow item should go to whoever is free.
    while (pool.usesWorkers && pool.hasRoom(queue.isQuick ? 2 : 1) && queue.waiting > 0) {
      const slice = queue.take();
      whenDone(pool.runOnWorker(slice.items), (turn) => queue.finish(slice, turn));
    }
    const results = queue.shift();
    if (results) {
      progress.done += results.length;
      yield results;
      await trimHeap();
    } else if (pool.usesWorkers || queue.waiting === 0) {
      await new Promise<void>((resolve) => wake = resolve);
    } else if (performance.now() - breathedAt > BREATH_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      breathedAt = performance.now();
    } else {
      const slice = queue.take();
      queue.finish(slice, pool.runHere(slice.items));
    }
  }
}
