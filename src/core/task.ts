import type { Workspace } from "./workspace.ts";

/** Work that is done to each item of a batch. Items, settings and results are plain data. */
export interface Task<Item, Settings, Result> {
  /** The module that exports it, for workers to import. */
  readonly url: string;
  /** What tells it from the other tasks of that module. */
  readonly name: string;
  /** The workspace is its thread's, and is lent for this one item. */
  run(item: Item, settings: Settings, workspace: Workspace): Result;
  /** About how many bytes an item holds while it is worked on and until it is written. */
  weigh(item: Item, settings: Settings): number;
}
