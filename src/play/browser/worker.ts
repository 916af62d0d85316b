/// <reference lib="dom" />
import { SEARCHES, type SearchReply, type SearchRequest } from "../game/searches.ts";

function run({ name, input, limits }: SearchRequest): SearchReply {
  try {
    return { result: SEARCHES[name](input as never, limits) };
  } catch (error) {
    return { failure: error instanceof Error ? error.message : String(error) };
  }
}

addEventListener("message", ({ data }: MessageEvent<SearchRequest>) => postMessage(run(data)));
