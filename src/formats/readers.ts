// The readers of links, and of other programs' formats from all the kinds.
import { listed } from "../core/error_wording.ts";
import type { JsonReader, LineReader } from "../kinds/formats.ts";
import { ALL_KINDS, type Puzzle } from "../kinds/mod.ts";
import { linkReader } from "./link.ts";

export const LINE_READERS: ReadonlyMap<string, LineReader<Puzzle>> = new Map(
  [linkReader, ...ALL_KINDS.flatMap(({ formats }) => formats.lineReaders ?? [])]
    .map((reader) => [reader.name, reader]),
);

export const JSON_READERS: readonly JsonReader<Puzzle>[] = ALL_KINDS
  .flatMap(({ formats }) => formats.jsonReaders ?? []);

/** Every format that puzzles are read from, as a message lists them. */
export function formatsRead(): string {
  const others = [...JSON_READERS, ...LINE_READERS.values()].map(({ contents }) => contents);
  return listed(["JSON", "a text grid", ...others], "or");
}
