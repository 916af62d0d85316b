// Tasks that tell where and how they were run.

function probe(name, run) {
  return { url: import.meta.url, name, weigh: () => 1, run };
}

const thread = "WorkerGlobalScope" in globalThis ? crypto.randomUUID() : "main";
const newTally = () => ({ uses: 0 });

/** Takes as many milliseconds as the item says. */
export const WAIT = probe("wait", (milliseconds, _, workspace) => {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  return { milliseconds, thread, uses: ++workspace.keep(newTally).uses };
});

export const LABEL = probe("label", (item, prefix, workspace) => (
  { text: `${prefix}${item}`, thread, uses: ++workspace.keep(newTally).uses }
));

export const CRASH = probe("crash", () => {
  throw new TypeError("a bug in a task");
});
