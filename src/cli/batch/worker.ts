import { takeTurn, type Task } from "./task.ts";

/** What a worker is asked to do. It answers with a `Turn`. */
export interface Request {
  readonly url: string;
  readonly settings: unknown;
  readonly items: readonly unknown[];
}

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;

scope.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const { task }: { task: Task<unknown, unknown, unknown> } = await import(data.url);
  scope.postMessage(takeTurn(task, data.items, data.settings));
};
