import type { Workspace } from "../../../core/workspace.ts";
import { countTiles, type Grid } from "../../../grid/grid.ts";
import { type Links, linksOf } from "../links.ts";
import { isStraight } from "./grow.ts";
import { Rewiring, swingWire } from "./rewiring.ts";

const LEAST_STRAIGHTS = 0.07;
const MOST_CROSSES = 0.01;

/** One wire of a tile, moved from one side to another. */
export interface Swing {
  readonly cell: number;
  readonly from: number;
  readonly to: number;
}

/** Solved wiring that a generator changes a wire at a time. A kind may limit the changes. */
export class Forest {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  protected readonly links: Links;
  protected readonly inward: Uint8Array;
  readonly #rewiring: Rewiring;
  /** For each cell, the sides that have a neighbour, wall or no wall. */
  readonly #inner: Uint8Array;
  #straights = 0;
  #crosses = 0;

  /** It changes all that it is given. `inward` is each tile's side that leads to its root. */
  constructor(grid: Grid, tiles: Uint8Array, inward: Uint8Array, workspace: Workspace) {
    this.grid = grid;
    this.#inner = grid.open.slice();
    this.tiles = tiles;
    this.inward = inward;
    this.links = linksOf(grid, workspace);
    this.#rewiring = new Rewiring(grid, tiles, inward, workspace);
    for (let cell = 0; cell < tiles.length; cell++) this.#tally(cell, 1);
  }

  /** How many tiles keep it from looking natural. Left alone, a climb has no use for straights. */
  countBlemishes(): number {
    const tiles = countTiles(this.grid);
    return Math.max(0, Math.round(LEAST_STRAIGHTS * tiles) - this.#straights) +
      Math.max(0, this.#crosses - Math.ceil(MOST_CROSSES * tiles));
  }

  /**
   * Gives a tile a wire on a side in place of the one that it can then spare, if it may. A wall in
   * the way changes places with the wire, so walls built since the start keep their number.
   */
  swing(cell: number, to: number): Swing | undefined {
    if (!(this.#inner[cell] & ~this.tiles[cell] & to)) return undefined;
    if (this.links.beside(cell, to) === cell) return undefined;
    const from = this.#rewiring.wireToGiveUp(cell, to);
    if (from === 0) return undefined;
    this.#move(cell, from, to);
    return { cell, from, to };
  }

  /** Takes back the latest swing. */
  unswing({ cell, from, to }: Swing): void {
    this.#move(cell, to, from);
  }

  #move(cell: number, from: number, to: number): void {
    const touched = [
      cell,
      this.links.beside(cell, from),
      this.links.beside(cell, to),
    ];
    for (const cell of touched) this.#tally(cell, -1);
    this.#rewiring.swing(cell, from, to);
    if (!(this.grid.open[cell] & to)) swingWire(this.links, this.grid.open, cell, from, to);
    for (const cell of touched) this.#tally(cell, 1);
  }

  #tally(cell: number, sign: 1 | -1): void {
    const { tiling } = this.grid;
    const tile = this.tiles[cell];
    if (isStraight(tiling, tile)) this.#straights += sign;
    if (tile === tiling.allSides) this.#crosses += sign;
  }
}
