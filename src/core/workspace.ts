import type { Size } from "../grid/position.ts";
import { type Tiled, type Tiling, tilingOf } from "../grid/tiling.ts";

/** All that the tables for a board may depend on. */
export interface Frame extends Size {
  readonly tiling: Tiling;
}

type Builder<Tables> = (frame: Frame, workspace: Workspace) => Tables;

/**
 * Scratch space that its owner lends to one search at a time. Allocating tables afresh would cost
 * more than solving a small board, so a batch keeps one workspace for all its puzzles. A search
 * that runs within another takes a workspace of its own.
 */
export class Workspace {
  readonly #kept = new Map<Builder<unknown>, Frame & { readonly tables: unknown }>();
  readonly #sizeless = new Map<() => unknown, unknown>();

  /** What `build` makes for boards of any size, as the last borrower left it. */
  keep<Kept>(build: () => Kept): Kept {
    if (!this.#sizeless.has(build)) this.#sizeless.set(build, build());
    return this.#sizeless.get(build) as Kept;
  }

  /** What `build` makes for a board of this size and tiling, as the last borrower left it. */
  tables<Tables>(build: Builder<Tables>, board: Tiled): Tables {
    const { width, height } = board;
    const tiling = tilingOf(board);
    const kept = this.#kept.get(build);
    if (kept?.width === width && kept.height === height && kept.tiling === tiling) {
      return kept.tables as Tables;
    }
    const tables = build({ width, height, tiling }, this);
    this.#kept.set(build, { width, height, tiling, tables });
    return tables;
  }
}
