/// <reference lib="dom" />
import type { SearchLimits } from "../../core/solving.ts";
import { Workspace } from "../../core/workspace.ts";
import type { Searches } from "../../screen/play.ts";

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

/** The worker's reply. */
export type SearchReply = { readonly result: unknown } | { readonly failure: string };

/** The start of the worker's script. It is given each kind's searches by the kind's name. */
export function start(kinds: Readonly<Record<string, Searches>>): void {
  const workspace = new Workspace();
  function run({ kind, name, input, limits }: SearchJob): SearchReply {
    try {
      return { result: kinds[kind][name](input as never, limits, workspace) };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  }
  addEventListener("message", ({ data }: MessageEvent<SearchJob>) => postMessage(run(data)));
}
