import { countSides } from "../../grid/tiling.ts";
import { countTiles } from "../../grid/grid.ts";
import { sidesFacingEnds } from "../wires/deduction/sides.ts";
import {
  allTurns,
  bareSides,
  possibleWiring,
  SHAPE_BITS,
  tileOf,
  turnBits,
  wiredSides,
} from "../wires/deduction/turns.ts";
import { linkAt, type Links, linksOf } from "../wires/links.ts";
import { spareWire } from "../wires/joins.ts";
import { someWinningStation } from "./stations.ts";
import { separate, unite } from "../wires/trees.ts";
import type { Reasoner } from "../wires/search/backtrack.ts";
import type { WinSearch } from "../wires/search/wins.ts";

/**
 * Rules for a board with more wire than a tree needs, where loose ends and loops may win.
 *
 * A win holds a spanning tree, so the rest must come out of the spare wire: one end for each wire
 * that meets nothing and two for each loop. A turn that would waste more is struck. Besides, some
 * station must light the board if every wire that is still possible were there.
 */
export class SpareWireRules implements Reasoner<number> {
  readonly turns: Uint16Array;
  readonly #search: WinSearch;
  readonly #links: Links;
  readonly #radius: number;
  readonly #spare: number;
  /** For each tile, the sides on which a join would be of use. */
  readonly #useful: Uint8Array;
  /** For each tile, the waste of each of its turns, as if they were its links. */
  readonly #waste: Float32Array;
  readonly #parent: Int32Array;
  /** Each change as a cell and the turns that it had. */
  readonly #trail: number[] = [];

  constructor(search: WinSearch, radius: number) {
    const { grid, tiles, workspace } = search;
    const links = this.#links = linksOf(grid, workspace);
    this.turns = new Uint16Array(tiles).map((tile) => allTurns(grid.tiling, tile));
    this.#search = search;
    this.#radius = radius;
    this.#spare = spareWire(tiles, grid.holes?.length);
    this.#useful = grid.open.map((open, cell) =>
      open & ~links.selfSides &
      ~(countTiles(grid) > 2 ? sidesFacingEnds(links, tiles, cell) : 0)
    );
    this.#waste = new Float32Array(8 * tiles.length);
    this.#parent = new Int32Array(tiles.length);
  }

  keep(cell: number, turns: number): void {
    const had = this.turns[cell];
    const left = had & (SHAPE_BITS | turns);
    if (left === had) return;
    this.#trail.push(cell, had);
    this.turns[cell] = left;
  }

  mark(): number {
    return this.#trail.length;
  }

  undo(mark: number): void {
    while (this.#trail.length > mark) {
      const had = this.#trail.pop()!;
      this.turns[this.#trail.pop()!] = had;
    }
  }

  choices(cell: number): number[] {
    this.#weigh(cell);
    const waste = (bit: number): number => this.#waste[linkAt(cell, bit)];
    return turnBits(this.turns[cell]).sort((a, b) => waste(a) - waste(b));
  }

  follow(): boolean {
    const { turns } = this;
    const { grid, deadline, workspace } = this.#search;
    const { tiling } = grid;
    for (let mark = -1; mark !== this.mark();) {
      deadline();
      mark = this.mark();
      let slack = this.#spare - 2 * this.#countLoops();
      for (let cell = 0; cell < turns.length && slack >= 0; cell++) slack -= this.#weigh(cell);
      if (slack < 0) return false;
      for (let cell = 0; cell < turns.length; cell++) {
        for (let bit = 1; bit <= tiling.allSides; bit <<= 1) {
          if (turns[cell] & bit && this.#waste[linkAt(cell, bit)] > slack) this.keep(cell, ~bit);
        }
      }
    }
    const wiring = possibleWiring(turns);
    return someWinningStation(grid, wiring, this.#radius, deadline, workspace) !== undefined;
  }

  /**
   * Returns the least that a tile must waste, and tables how much more each turn does. A wire
   * toward a certainly bare side is charged to its own tile, and a certain wire toward a doubtful
   * side to the turns that leave that side bare, so none is charged twice.
   */
  #weigh(cell: number): number {
    const { turns } = this;
    const waste = this.#waste;
    const useful = this.#useful[cell];
    const { tiling } = this.#links;
    let dead = tiling.allSides & ~useful;
    let offered = 0;
    for (const side of tiling.sides) {
      const other = turns[this.#links.beside(cell, side)];
      dead |= side & tiling.opposite(bareSides(other));
      offered |= side & useful & tiling.opposite(wiredSides(other)) & ~bareSides(turns[cell]);
    }
    let least = Infinity;
    for (let bit = 1; bit <= tiling.allSides; bit <<= 1) {
      if (!(turns[cell] & bit)) continue;
      const tile = tileOf(turns[cell], bit);
      const isCutOff = tile !== 0 && (tile & ~dead) === 0;
      const wasted = isCutOff ? Infinity : countSides(tile & dead | offered & ~tile);
      waste[linkAt(cell, bit)] = wasted;
      least = Math.min(least, wasted);
    }
    for (let i = 8 * cell; i < 8 * cell + tiling.sideCount; i++) waste[i] -= least;
    return least;
  }

  #countLoops(): number {
    const { turns } = this;
    const { tiling } = this.#links;
    let loops = 0;
    separate(this.#parent);
    for (let cell = 0; cell < turns.length; cell++) {
      const wires = wiredSides(turns[cell]) & this.#useful[cell] & tiling.forwardSides;
      for (let sides = wires; sides !== 0; sides &= sides - 1) {
        const side = sides & -sides;
        const next = this.#links.beside(cell, side);
        if (wiredSides(turns[next]) & tiling.opposite(side) && !unite(this.#parent, cell, next)) {
          loops++;
        }
      }
    }
    return loops;
  }
}
