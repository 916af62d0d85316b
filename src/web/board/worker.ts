/// <reference lib="dom" />
import { GaveUpError } from "../../core/errors.ts";
import type { SearchLimits } from "../../core/solving.ts";
import { Workspace } from "../../core/workspace.ts";
import type { Searches } from "../../toolkit/game/game.ts";

/** A search, by its kind and its name. */
export interface SearchRequest {
  readonly kind: string;
  readonly name: string;
  readonly input: unknown;
}

/** A message to the worker. */
export interface SearchJob extends SearchRequest {
  readonly limits: SearchLimits;
}

/** The worker's reply. It gives up when time or memory runs out. */
export type SearchReply = { readonly result: unknown } | { readonly gaveUp: true };

/** Does a job on this thread. `kinds` has each kind's searches by the kind's name. */
export function runJob(
  kinds: Readonly<Record<string, Searches>>,
  { kind, name, input, limits }: SearchJob,
  workspace: Workspace = new Workspace(),
): SearchReply {
  try {
    return { result: kinds[kind][name](input as never, limits, workspace) };
  } catch (error) {
    if (error instanceof GaveUpError || error instanceof RangeError) return { gaveUp: true };
    throw error;
  }
}

/** The start of the worker's script. */
export function start(kinds: Readonly<Record<string, Searches>>): void {
  const workspace = new Workspace();
  addEventListener(
    "message",
    ({ data }: MessageEvent<SearchJob>) => postMessage(runJob(kinds, data, workspace)),
  );
}
