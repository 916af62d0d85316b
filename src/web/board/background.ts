/// <reference lib="dom" />
import type { SearchLimits } from "../../core/solving.ts";
import type { SearchJob, SearchReply } from "./worker.ts";

/** Does a job, unless `stop` aborts first. It rejects then, and where the job cannot be run. */
export type Search = (job: SearchJob, stop: AbortSignal) => Promise<SearchReply>;

/** The limits of a search in a browser. A phone ends a tab that takes what the commands may. */
export function limitsFor(timeout: number): SearchLimits {
  return { timeout, memory: 256 };
}

/** Searches in workers that run `worker.ts`, keeping one from job to job until `closed` aborts. */
export function searchInWorker(
  start: () => Worker | Promise<Worker>,
  closed?: AbortSignal,
): Search {
  let idle: Worker | undefined;
  closed?.addEventListener("abort", () => idle?.terminate());
  return async (job, stop) => {
    const ready = idle;
    idle = undefined;
    const worker = ready ?? await start();
    try {
      const reply = await new Promise<SearchReply>((resolve, reject) => {
        if (stop.aborted) return reject();
        stop.addEventListener("abort", reject);
        worker.onerror = reject;
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(job);
      });
      // Of two jobs that ran side by side, one worker is enough to keep.
      if (idle) worker.terminate();
      idle ??= worker;
      return reply;
    } catch (error) {
      // A busy worker reads no message, so it is replaced.
      worker.terminate();
      throw error;
    }
  };
}

/** A worker from the text of its script. */
export function workerOf(script: string): Worker {
  return new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}
