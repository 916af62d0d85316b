import assert from "node:assert/strict";
import { Pool } from "../../src/cli/batch/pool.ts";
import { CRASH, LABEL, WAIT } from "./probe_tasks.ts";

function sourceOf(groups) {
  return {
    estimate: () => undefined,
    async *[Symbol.asyncIterator]() {
      yield* groups;
    },
  };
}

async function runAll(pool, items, task, settings?) {
  return (await Array.fromAsync(pool.run(sourceOf([items]), task, settings))).flat();
}

const threadsOf = (results) => new Set(results.map(({ thread }) => thread));
const upTo = (length) => Array.from({ length }, (_, index) => index);

Deno.test("results keep their order when a later worker finishes first", async () => {
  using pool = new Pool(3);
  const waits = [300, 0, 40, 1, 2, 3, 20, 4];
  const results = await runAll(pool, waits, WAIT);
  assert.deepEqual(results.map(({ milliseconds }) => milliseconds), waits);
  assert.deepEqual([threadsOf(results).size, threadsOf(results).has("main")], [3, false]);
});

Deno.test("one job runs on this thread, however long it takes", async () => {
  using pool = new Pool(1);
  assert.deepEqual([...threadsOf(await runAll(pool, [200, 0, 0], WAIT))], ["main"]);
});

Deno.test("without a number of jobs, work moves to workers once it has proved long", {
  ignore: navigator.hardwareConcurrency === 1,
}, async () => {
  using pool = new Pool();
  const results = await runAll(pool, [200, 0, 0], WAIT);
  assert.deepEqual(results.map(({ thread }) => thread === "main"), [true, false, false]);
});

for (const jobs of [1, 2]) {
  Deno.test(`different tasks share ${jobs} threads, and each thread's workspace`, async () => {
    using pool = new Pool(jobs);
    const results = [
      ...await runAll(pool, upTo(50), LABEL, "a"),
      ...await runAll(pool, [0, 0, 0, 0], WAIT),
    ];
    assert.equal(threadsOf(results).size, jobs);
    for (const own of Map.groupBy(results, ({ thread }) => thread).values()) {
      const counts = own.map(({ uses }) => uses - 1).sort((a, b) => a - b);
      assert.deepEqual(counts, upTo(own.length));
    }
  });
}

Deno.test("a batch that starts while another fills the workers still ends", async () => {
  using pool = new Pool(2);
  const [waited, labelled] = await Promise.all([
    runAll(pool, [30, 30, 30, 30], WAIT),
    runAll(pool, upTo(500), LABEL, "é\n"),
  ]);
  assert.deepEqual(labelled.map(({ text }) => text), upTo(500).map((item) => `é\n${item}`));
  assert.equal(threadsOf([...waited, ...labelled]).size, 2);
});

Deno.test("a task that crashes on a worker fails its batch", async () => {
  using pool = new Pool(2);
  await assert.rejects(runAll(pool, upTo(5), CRASH), /a bug in a task at .*probe_tasks\.ts:\d+/);
});
