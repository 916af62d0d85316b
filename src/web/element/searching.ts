// How the element searches in a page that it knows nothing of, with or without a bundler or a policy.
import type { Searches } from "../../toolkit/game/game.ts";
import { limitsFor, type Search, searchInWorker, workerOf } from "../board/background.ts";
import { runJob } from "../board/worker.ts";
import { BANNER, type Module } from "./module.ts";

/** Most searches end within this, which is sooner than a worker would start. */
const QUICK_SECONDS = 0.1;

/** The longest that a search holds up a page which allows no worker. */
const BLOCKING_SECONDS = 5;

/** Whether the module is a file of the page's own site, and not a part of the site's bundle. */
async function standsAlone({ url }: Module): Promise<boolean> {
  if (!url?.startsWith(`${location.origin}/`)) return false;
  const response = await fetch(url, { cache: "force-cache" });
  return (await response.text()).startsWith(BANNER);
}

/** The module is its own worker. By its address, that needs nothing more of a policy. */
async function startWorker(module: Module): Promise<Worker> {
  return await standsAlone(module).catch(() => false)
    ? new Worker(module.url!, { type: "module" })
    : workerOf(`(${module.main})()`);
}

export function searchAnywhere(
  kinds: Readonly<Record<string, Searches>>,
  module: Module,
  closed: AbortSignal,
): Search {
  const inWorker = searchInWorker(() => startWorker(module), closed);
  return async (job, stop) => {
    const here = (seconds: number) => runJob(kinds, { ...job, limits: limitsFor(seconds) });
    const began = performance.now();
    // With a little to spare, no search that is cut short can seem to have ended in time.
    const quick = here(1.2 * QUICK_SECONDS);
    if (performance.now() - began < 1000 * QUICK_SECONDS) return quick;
    try {
      return await inWorker(job, stop);
    } catch (error) {
      if (stop.aborted) throw error;
      return here(BLOCKING_SECONDS);
    }
  };
}
