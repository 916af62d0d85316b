import { takeTurn, type Task, type Turn } from "./task.ts";
import type { Request } from "./worker.ts";

const WORKER_URL = new URL("./worker.ts", import.meta.url);

/** Starting workers and warming them up costs about this long, so shorter work does without. */
const WORTH_WORKERS_MS = 150;

function mayStartWorkers(): boolean {
  return Deno.permissions.querySync({ name: "read", path: WORKER_URL }).state === "granted";
}

/** Runs slices of a task: on this thread, or on workers that are started as they are needed. */
export class Pool<Item, Settings, Result> implements Disposable {
  readonly #task: Task<Item, Settings, Result>;
  readonly #settings: Settings;
  readonly #workers: Worker[] = [];
  readonly #idle: Worker[] = [];
  readonly #mostWorkers: number;
  /** How much more work to do on this thread. */
  #ownMs: number;
  #running = 0;

  /** Without `jobs`, every core is used once the work has proved long. */
  constructor(task: Task<Item, Settings, Result>, settings: Settings, jobs?: number) {
    this.#task = task;
    this.#settings = settings;
    this.#mostWorkers = jobs ?? navigator.hardwareConcurrency;
    if (this.#mostWorkers === 1 || !mayStartWorkers()) this.#ownMs = Infinity;
    else this.#ownMs = jobs === undefined ? WORTH_WORKERS_MS : 0;
  }

  get usesWorkers(): boolean {
    return this.#ownMs <= 0;
  }

  /** How many slices can run at once. */
  get width(): number {
    return this.usesWorkers ? this.#mostWorkers : 1;
  }

  get hasRoom(): boolean {
    return this.#running < this.width;
  }

  runHere(items: readonly Item[]): Turn<Result> {
    const turn = takeTurn(this.#task, items, this.#settings);
    this.#ownMs -= turn.milliseconds;
    return turn;
  }

  runOnWorker(items: readonly Item[]): Promise<Turn<Result>> {
    const worker = this.#idle.pop() ?? this.#start();
    this.#running++;
    return new Promise((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Turn<Result>>) => {
        this.#running--;
        this.#idle.push(worker);
        resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(`${event.message} at ${event.filename}:${event.lineno}`));
      };
      const request: Request = { url: this.#task.url, settings: this.#settings, items };
      worker.postMessage(request);
    });
  }

  [Symbol.dispose](): void {
    for (const worker of this.#workers) worker.terminate();
  }

  #start(): Worker {
    const worker = new Worker(WORKER_URL, { type: "module" });
    this.#workers.push(worker);
    return worker;
  }
}
