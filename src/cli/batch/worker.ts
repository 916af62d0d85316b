import { trimHeap } from "./heap.ts";
import { pack, type Parcel, unpack } from "./parcel.ts";
import { takeTurn, type Task } from "./task.ts";

/** What a worker is asked to do. */
export interface Request {
  readonly url: string;
  readonly settings: unknown;
  readonly items: Parcel;
}

/** A `Turn`, packed. Replies come in the order of the requests. */
export interface Reply {
  readonly results: Parcel;
  readonly milliseconds: number;
}

const scope = self as unknown as Pick<Worker, "onmessage" | "postMessage">;
let loading: Promise<{ task: Task<unknown, unknown, unknown> }> | undefined;

scope.onmessage = async ({ data }: MessageEvent<Request>): Promise<void> => {
  const { task } = await (loading ??= import(data.url));
  const { results, milliseconds } = takeTurn(task, unpack(data.items), data.settings);
  const reply: Reply = { results: pack(results), milliseconds };
  scope.postMessage(reply);
  await trimHeap();
};
