import { pack, unpack } from "./parcel.ts";
import { takeTurn, type Task, type Turn } from "./task.ts";
import type { Reply, Request } from "./worker.ts";

const WORKER_URL = new URL("./worker.ts", import.meta.url);

/** Starting workers and warming them up costs about this long, so shorter work does without. */
const WORTH_WORKERS_MS = 150;

function mayStartWorkers(): boolean {
  return Deno.permissions.querySync({ name: "read", path: WORKER_URL }).state === "granted";
}

/** A worker, and what awaits each request that it has not yet answered. */
interface Hand {
  readonly worker: Worker;
  readonly pending: PromiseWithResolvers<Reply>[];
}

function hire(): Hand {
  const hand: Hand = { worker: new Worker(WORKER_URL, { type: "module" }), pending: [] };
  hand.worker.onmessage = ({ data }: MessageEvent<Reply>) => hand.pending.shift()!.resolve(data);
  hand.worker.onerror = (event) => {
    event.preventDefault();
    hand.pending[0]?.reject(new Error(`${event.message} at ${event.filename}:${event.lineno}`));
  };
  return hand;
}

/** Runs slices of a task: on this thread, or on workers that are started as they are needed. */
export class Pool<Item, Settings, Result> implements Disposable {
  readonly #task: Task<Item, Settings, Result>;
  readonly #settings: Settings;
  readonly #hands: Hand[] = [];
  readonly #mostWorkers: number;
  /** How much more work to do on this thread. */
  #ownMs: number;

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

  /** Whether some worker, hired or not, has fewer than `depth` slices. */
  hasRoom(depth: number): boolean {
    return this.#hands.length < this.#mostWorkers ||
      this.#hands.some(({ pending }) => pending.length < depth);
  }

  runHere(items: readonly Item[]): Turn<Result> {
    const turn = takeTurn(this.#task, items, this.#settings);
    this.#ownMs -= turn.milliseconds;
    return turn;
  }

  async runOnWorker(items: readonly Item[]): Promise<Turn<Result>> {
    const { worker, pending } = this.#leastBusy(), reply = Promise.withResolvers<Reply>();
    const request: Request = { url: this.#task.url, settings: this.#settings, items: pack(items) };
    pending.push(reply);
    worker.postMessage(request);
    const { results, milliseconds } = await reply.promise;
    return { results: unpack(results), milliseconds };
  }

  [Symbol.dispose](): void {
    for (const { worker } of this.#hands) worker.terminate();
  }

  #leastBusy(): Hand {
    const hands = this.#hands;
    if (hands.length < this.#mostWorkers && hands.every(({ pending }) => pending.length > 0)) {
      hands.push(hire());
    }
    return hands.reduce((best, hand) => hand.pending.length < best.pending.length ? hand : best);
  }
}
