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

/** The start of the worker's script. It is given each kind's searches by the kind's name. */
export function start(kinds: Readonly<Record<string, Searches>>): void {
  const workspace = new Workspace();
  function run({ kind, name, input, limits }: SearchJob): SearchReply {
    try {
      return { result: kinds[kind][name](input as never, limits, workspace) };
    } catch (error) {
      if (error instanceof GaveUpError || error instanceof RangeError) return { gaveUp: true };
      throw error;
    }
  }
  addEventListener("message", ({ data }: MessageEvent<SearchJob>) => postMessage(run(data)));
}
