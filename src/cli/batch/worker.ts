// What each worker runs: turns of any task, as the pool asks for them.

import type { Task } from "../../core/task.ts";
import { Workspace } from "../../core/workspace.ts";
import { Heap } from "./heap.ts";
import { pack, type Reply, type Request, takeTurn, unpack } from "./task.ts";

type Exports = Record<string, Task<unknown, unknown, unknown>>;

function serve(scope: Pick<Worker, "onmessage" | "postMessage">): void {
  const workspace = new Workspace();
  const heap = new Heap();
  // Importing a module again costs more than a small slice does.
  const modules = new Map<string, Exports>();
  scope.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
    const { id, task: { url, name }, items, settings } = data;
    if (!modules.has(url)) modules.set(url, await import(url));
    // A function has a name too, and only a task has its module's address.
    const task = Object.values(modules.get(url)!).find((task) =>
      task.url === url && task.name === name
    );
    if (!task) throw new Error(`${url} exports no task named ${name}`);
    const { results, milliseconds } = takeTurn(task, unpack(items), settings, workspace);
    scope.postMessage({ id, results: pack(results), milliseconds } satisfies Reply);
    await heap.trim();
  };
}

serve(self as unknown as Worker);
