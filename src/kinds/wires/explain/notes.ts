// A hint as a board shows it: what each step marks, and the notes that steps leave behind.
// All of it is plain JSON, in cells and masks of sides.
import type { Difficulty } from "../../../core/puzzle.ts";
import type { Tiling } from "../../../grid/tiling.ts";
import { allTurns, turnsWith } from "../deduction/turns.ts";
import { without } from "./causes.ts";
import type { Step } from "./reasons.ts";

/** One side of one cell. */
export type Edge = readonly [cell: number, side: number];

/** What has been established of one tile. It is settled when every side is wired or bare. */
export interface Note {
  readonly cell: number;
  readonly wired: number;
  readonly bare: number;
  /** Turns that it cannot take, as tiles, beyond those that its wired and bare sides rule out. */
  readonly struck: readonly number[];
}

/** All that hints have established, with one note for each tile that has any. */
export interface Notes {
  readonly sure: readonly Note[];
  /** What holds only within the look-ahead being walked. The first is the tile supposed. */
  readonly supposed: readonly Note[];
}

/** What a step speaks of, to be drawn over the board. */
export interface Diagram {
  /**
   * A `loop` and a `route` have their cells and wires in order, a route from its anchor. An
   * `island` is sealed off. A `region` is a tile, then all that it could still be joined to.
   */
  readonly kind: "loop" | "route" | "island" | "region";
  readonly cells: readonly number[];
  readonly wires: readonly Edge[];
  /** In a region, the fewest steps that could lead from its first cell to each. */
  readonly steps?: readonly number[];
}

/** A step of a hint, with its marks. It rests only on the board, locked tiles and notes. */
export interface HintStep extends Step {
  readonly isSupposed: boolean;
  /** The other tiles that it rests on. */
  readonly tiles: readonly number[];
  /** The wires that it rests on, each from the tile that is locked or noted to have it. */
  readonly wires: readonly Edge[];
  /** The sides without a wire that it rests on: likewise, or at a border, wall or hole. */
  readonly gaps: readonly Edge[];
  /** The wires that it tries on its tile, only to rule them out. */
  readonly tried?: number;
  readonly diagram?: Diagram;
  /** What it establishes. The step that ends a look-ahead in trouble establishes nothing. */
  readonly finds: readonly Note[];
}

/** The step that turns one more tile, after those that it needs. */
export interface Hint {
  readonly cell: number;
  readonly tile: number;
  /** The strongest level among the steps. */
  readonly level: Difficulty;
  /** The notes that the steps start from. */
  readonly notes: Notes;
  readonly steps: readonly HintStep[];
}

/** The note that a tile lies one way. */
export function settledAs(tiling: Tiling, cell: number, tile: number): Note {
  return { cell, wired: tile, bare: tiling.allSides & ~tile, struck: [] };
}

/** The turns that a note leaves a tile. */
export function turnsBy(tiling: Tiling, tile: number, { wired, bare, struck }: Note): number {
  return without(turnsWith(allTurns(tiling, tile), wired, bare), struck);
}

/** Two notes on one tile as one. */
export function merged(had: Note, found: Note): Note {
  const wired = had.wired | found.wired;
  const bare = had.bare | found.bare;
  const struck = [...new Set([...had.struck, ...found.struck])]
    .filter((tile) => (tile & (wired | bare)) === wired);
  return { cell: had.cell, wired, bare, struck };
}

function withFinds(notes: readonly Note[], finds: readonly Note[]): Note[] {
  const byCell = new Map(notes.map((note) => [note.cell, note]));
  for (const find of finds) byCell.set(find.cell, merged(byCell.get(find.cell) ?? find, find));
  return [...byCell.values()];
}

/** The notes once a step has been read. Reading it twice changes nothing. */
export function notesAfter({ sure, supposed }: Notes, { isSupposed, finds }: HintStep): Notes {
  return isSupposed
    ? { sure, supposed: withFinds(supposed, finds) }
    : { sure: withFinds(sure, finds), supposed: [] };
}
