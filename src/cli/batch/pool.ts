import type { Task } from "../../core/task.ts";
import { Workspace } from "../../core/workspace.ts";
import { Heap } from "./heap.ts";
import { Progress } from "./progress.ts";
import { Queue } from "./queue.ts";
import {
  pack,
  type Reply,
  type Request,
  type Source,
  takeTurn,
  type Turn,
  unpack,
} from "./task.ts";

const WORKER_URL = new URL("./worker.ts", import.meta.url);

/** Starting workers and warming them up costs about this long, so shorter work does without. */
const WORTH_WORKERS_MS = 150;

// Reading stops at these bounds, so memory does not grow with the batch or behind a slow item.
const READ_AHEAD_ITEMS = 256;
const MOST_BYTES_A_WORKER = 4 * 2 ** 20;

/** How long this thread may work before signals and timers get a turn. */
const BREATH_MS = 100;

function mayStartWorkers(): boolean {
  return Deno.permissions.querySync({ name: "read", path: WORKER_URL }).state === "granted";
}

/** A worker, with the requests that it has not yet answered. */
class PoolWorker {
  readonly #worker = new Worker(WORKER_URL, { type: "module" });
  readonly #pending = new Map<number, PromiseWithResolvers<Reply>>();
  #lastId = 0;

  constructor() {
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      this.#pending.get(data.id)!.resolve(data);
      this.#pending.delete(data.id);
    };
    this.#worker.onerror = (event) => {
      event.preventDefault();
      const error = new Error(`${event.message} at ${event.filename}:${event.lineno}`);
      for (const { reject } of this.#pending.values()) reject(error);
    };
  }

  /** How many slices it has in hand. */
  get load(): number {
    return this.#pending.size;
  }

  async takeTurn<Item, Settings, Result>(
    { url, name }: Task<Item, Settings, Result>,
    items: readonly Item[],
    settings: Settings,
  ): Promise<Turn<Result>> {
    const id = ++this.#lastId;
    const reply = Promise.withResolvers<Reply>();
    const request: Request = { id, task: { url, name }, settings, items: pack(items) };
    this.#pending.set(id, reply);
    this.#worker.postMessage(request);
    const { results, milliseconds } = await reply.promise;
    return { results: unpack(results), milliseconds };
  }

  stop(): void {
    this.#worker.terminate();
  }
}

/**
 * Runs batches: on this thread, or on workers that are started as they are needed. Batches of any
 * tasks share the workers, one after another or at once.
 */
export class Pool implements Disposable {
  readonly #heap = new Heap();
  readonly #workspace = new Workspace();
  readonly #workers: PoolWorker[] = [];
  readonly #mostWorkers: number;
  /** How much more work to do on this thread. */
  #ownMs: number;

  /** Without `jobs`, every core is used once the work has proved long. */
  constructor(jobs?: number) {
    this.#mostWorkers = jobs ?? navigator.hardwareConcurrency;
    if (this.#mostWorkers === 1 || !mayStartWorkers()) this.#ownMs = Infinity;
    else this.#ownMs = jobs === undefined ? WORTH_WORKERS_MS : 0;
  }

  /** Runs a task on every item, and yields the results in the items' order for any `jobs`. */
  async *run<Item, Settings, Result>(
    source: Source<Item>,
    task: Task<Item, Settings, Result>,
    settings: Settings,
  ): AsyncGenerator<Result[]> {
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
      const width = this.#usesWorkers ? this.#mostWorkers : 1;
      const hasRoom = queue.length <= width || queue.bytes < width * MOST_BYTES_A_WORKER;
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
      while (this.#usesWorkers && queue.waiting > 0 && this.#takesSliceOf(queue)) {
        const slice = queue.take();
        const turn = this.#leastBusy().takeTurn(task, slice.items, settings);
        whenDone(turn, (turn) => queue.finish(slice, turn));
      }
      const results = queue.shift();
      if (results) {
        progress.done += results.length;
        yield results;
        await this.#heap.trim();
      } else if (this.#usesWorkers || queue.waiting === 0) {
        await new Promise<void>((resolve) => wake = resolve);
      } else if (performance.now() - breathedAt > BREATH_MS) {
        await new Promise((resolve) => setTimeout(resolve));
        breathedAt = performance.now();
      } else {
        const slice = queue.take();
        const turn = takeTurn(task, slice.items, settings, this.#workspace);
        this.#ownMs -= turn.milliseconds;
        queue.finish(slice, turn);
      }
    }
  }

  /** Lets this thread work so much longer before workers start, unless `jobs` asked for them. */
  putOffWorkers(milliseconds: number): void {
    if (!this.#usesWorkers) this.#ownMs += milliseconds;
  }

  /** Between batches, gives back the workers' memory. A later batch starts new ones. */
  stopWorkers(): void {
    for (const worker of this.#workers.splice(0)) worker.stop();
  }

  /** The same, and this thread's too: always, or only once there is much to give back. */
  async freeMemory(when: "now" | "ifGrown"): Promise<void> {
    this.stopWorkers();
    await (when === "now" ? this.#heap.shrink() : this.#heap.shrinkIfGrown());
  }

  [Symbol.dispose](): void {
    this.stopWorkers();
  }

  get #usesWorkers(): boolean {
    return this.#ownMs <= 0;
  }

  #takesSliceOf<Item, Result>({ running, isQuick }: Queue<Item, Result>): boolean {
    // Only its own replies wake a batch, so it must not wait behind another with nothing sent.
    if (running === 0 || this.#workers.length < this.#mostWorkers) return true;
    // A second slice in hand saves a worker a wait, but a slow item should go to whoever is free.
    return this.#workers.some(({ load }) => load < (isQuick ? 2 : 1));
  }

  #leastBusy(): PoolWorker {
    const workers = this.#workers;
    if (workers.length < this.#mostWorkers && workers.every(({ load }) => load > 0)) {
      workers.push(new PoolWorker());
    }
    return workers.reduce((best, worker) => worker.load < best.load ? worker : best);
  }
}
