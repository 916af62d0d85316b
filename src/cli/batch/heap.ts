// V8 enlarges a busy thread's heap step by step, however little of it is alive, so the peak memory
// of a batch would rise with its length. A thorough collection now and then gives the room back.

const TRIM_EVERY_MS = 2500;

type Collect = (options: { type: "major"; flavor: "last-resort" }) => void;

let collect: Collect | undefined;
let trimmedAt = performance.now();

async function findCollector(): Promise<Collect> {
  const [v8, vm] = await Promise.all([import("node:v8"), import("node:vm")]);
  v8.setFlagsFromString("--expose-gc");
  // Trimming only saves memory, so a runtime that does not offer it does without.
  return vm.runInNewContext("globalThis.gc") ?? (() => {});
}

/** Shrinks this thread's heap, if it is time to. */
export async function trimHeap(): Promise<void> {
  if (performance.now() - trimmedAt < TRIM_EVERY_MS) return;
  trimmedAt = performance.now();
  collect ??= await findCollector();
  collect({ type: "major", flavor: "last-resort" });
}
