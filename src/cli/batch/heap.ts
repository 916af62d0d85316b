// V8 enlarges a busy thread's heap step by step, however little of it is alive: left to itself, a
// batch of a million puzzles peaks at up to twice the memory of a tenth as many. Only a last-resort
// collection gives the room back, and only the collector that `--expose-gc` shows can ask for one.

const TRIM_EVERY_MS = 2500;

/** A collection takes a tenth of a second or more, so less growth than this is let be. */
const WORTH_FREEING_BYTES = 90 * 2 ** 20;
/** So is a process of less than this, however it has grown. */
const SMALL_PROCESS_BYTES = 240 * 2 ** 20;

type Collect = (options: { type: "major"; flavor: "last-resort" }) => void;

async function findCollector(): Promise<Collect> {
  const [v8, vm] = await Promise.all([import("node:v8"), import("node:vm")]);
  v8.setFlagsFromString("--expose-gc");
  // Trimming only saves memory, so a runtime that does not offer it does without.
  return vm.runInNewContext("globalThis.gc") ?? (() => {});
}

/** The heap of the thread that makes it. */
export class Heap {
  #collect?: Collect;
  #trimmedAt = performance.now();
  /** The memory of the process after the last shrinking. */
  #shrunkTo = 0;

  /** Shrinks the heap, if it is time to. */
  async trim(): Promise<void> {
    if (performance.now() - this.#trimmedAt >= TRIM_EVERY_MS) await this.shrink();
  }

  /** Shrinks the heap, if the process has grown much since it last did. */
  async shrinkIfGrown(): Promise<void> {
    const enough = Math.max(SMALL_PROCESS_BYTES, this.#shrunkTo + WORTH_FREEING_BYTES);
    if (Deno.memoryUsage().rss >= enough) await this.shrink();
  }

  async shrink(): Promise<void> {
    this.#trimmedAt = performance.now();
    this.#collect ??= await findCollector();
    this.#collect({ type: "major", flavor: "last-resort" });
    this.#shrunkTo = Deno.memoryUsage().rss;
  }
}
