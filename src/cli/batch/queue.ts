import { SLICE_MS, type Turn } from "./task.ts";

/** A run of items that one thread works on at a time. */
export interface Slice<Item, Result> {
  readonly items: Item[];
  isTaken: boolean;
  results?: Result[];
}

const MOST_ITEMS = 1024;
// Larger strings are allocated apart, and linger: memory would creep up over a long batch.
const MOST_BYTES_A_SLICE = 2 ** 16;

/** The items that have been read but not yet written, in order, whichever are done first. */
export class Queue<Item, Result> {
  readonly #weigh: (item: Item) => number;
  readonly #slices: Slice<Item, Result>[] = [];
  /** Slices start small, so that first results come soon, and grow until they take long enough. */
  #sliceSize = 1;
  /** About how much memory the items and their results hold. */
  bytes = 0;
  length = 0;
  /** How many items no thread has taken. */
  waiting = 0;
  /** How many slices are being worked on. */
  running = 0;

  constructor(weigh: (item: Item) => number) {
    this.#weigh = weigh;
  }

  /** Whether items have been taking so little time that many go to a slice. */
  get isQuick(): boolean {
    return this.#sliceSize >= 16;
  }

  add(items: readonly Item[]): void {
    if (items.length === 0) return;
    let last = this.#slices.at(-1);
    if (!last || last.isTaken) this.#slices.push(last = { items: [], isTaken: false });
    for (const item of items) {
      last.items.push(item);
      this.bytes += this.#weigh(item);
    }
    this.length += items.length;
    this.waiting += items.length;
  }

  /** Takes the first items that are waiting, of which there must be some. */
  take(): Slice<Item, Result> {
    const slice = this.#slices.find(({ isTaken }) => !isTaken)!;
    const most = Math.min(this.#sliceSize, slice.items.length);
    let count = 0;
    for (let bytes = 0; count < most && bytes < MOST_BYTES_A_SLICE; count++) {
      bytes += this.#weigh(slice.items[count]);
    }
    this.#keep(slice, count);
    slice.isTaken = true;
    this.waiting -= count;
    this.running++;
    return slice;
  }

  /** Records a turn. The items that it did not reach wait again. */
  finish(slice: Slice<Item, Result>, { results, milliseconds }: Turn<Result>): void {
    this.waiting += slice.items.length - results.length;
    this.#keep(slice, results.length);
    slice.results = results;
    this.running--;
    const fitting = Math.ceil(results.length * SLICE_MS / Math.max(milliseconds, 0.01));
    this.#sliceSize = Math.min(fitting, 4 * this.#sliceSize, MOST_ITEMS);
  }

  /** Removes and returns the results that are next in order, if they are ready. */
  shift(): Result[] | undefined {
    if (!this.#slices[0]?.results) return undefined;
    const { items, results } = this.#slices.shift()!;
    for (const item of items) this.bytes -= this.#weigh(item);
    this.length -= items.length;
    return results;
  }

  #keep(slice: Slice<Item, Result>, count: number): void {
    if (count === slice.items.length) return;
    const rest = { items: slice.items.splice(count), isTaken: false };
    this.#slices.splice(this.#slices.indexOf(slice) + 1, 0, rest);
  }
}
