import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "../../grid/direction.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";
import { linkAt, linksOf } from "../links.ts";
import { isEnd } from "../tiles.ts";
import { cellOf, certainBy, keepFact, narrow, sideFact } from "./facts.ts";
import { allTurns, bareSides, CERTAIN, TURN_BITS, turnsWith, wiredSides } from "./turns.ts";

/** The turns of a tile (high four bits of the index) that avoid some sides (low four bits). */
const AVOIDING = new Uint8Array(256).map((_, i) => turnsWith(allTurns(i >> 4), 0, i & ALL_SIDES));

/** The sides on which a one-wire tile would face another, unless the two are the whole board. */
export function sidesFacingEnds(links: Int32Array, tiles: Uint8Array, cell: number): number {
  if (tiles.length === 2) return 0;
  return isEnd(tiles[cell]) * (
    isEnd(tiles[links[linkAt(cell, RIGHT)]]) * RIGHT | isEnd(tiles[links[linkAt(cell, UP)]]) * UP |
    isEnd(tiles[links[linkAt(cell, LEFT)]]) * LEFT | isEnd(tiles[links[linkAt(cell, DOWN)]]) * DOWN
  );
}

/** The sides on which a tile of a wrapping strip is its own neighbour. A wire there joins nothing. */
export function sidesFacingSelf({ width, height }: Size): number {
  return (width === 1 ? LEFT | RIGHT : 0) | (height === 1 ? UP | DOWN : 0);
}

/**
 * The easy rules: a wire meets a wire, never a border or a wall, and two ends never face each other.
 *
 * A tile that becomes certain of a side tells the neighbour there. The facts told form one list,
 * which is the queue of work, the trail for taking a supposition back, and the record that
 * explanations are written from.
 */
export class Sides {
  /** The turns that each tile may still take. */
  readonly turns: Uint8Array;
  readonly links: Int32Array;
  readonly facts: Int32Array;
  /** For each fact applied, the turns that its tile had before. */
  readonly before: Uint8Array;
  /** How many facts there are. */
  told = 0;
  /** How many of them have been applied. */
  applied = 0;
  /**
   * How many waves have changed something. A wave applies all that the one before found, so what is
   * known after it does not depend on the order of the queue.
   */
  waves = 0;

  constructor(size: Size) {
    const cells = size.width * size.height;
    this.turns = new Uint8Array(cells);
    this.links = linksOf(size);
    // A tile tells each of its four sides once, and loses at most four turns.
    this.facts = new Int32Array(8 * cells);
    this.before = new Uint8Array(8 * cells);
  }

  /** Starts on a board with what each tile shows alone. False if one is left with no turn. */
  start(grid: Grid, tiles: Uint8Array): boolean {
    const { turns, links } = this, { open } = grid, useless = sidesFacingSelf(grid);
    let told = 0, possible = true;
    for (let cell = 0; cell < tiles.length; cell++) {
      const barred = ALL_SIDES & ~open[cell] | useless | sidesFacingEnds(links, tiles, cell);
      const left = turns[cell] = AVOIDING[tiles[cell] << 4 | barred];
      if ((left & TURN_BITS) === 0) possible = false;
      told = this.#tell(told, cell, CERTAIN[left] & ~(barred << 4));
    }
    this.told = told;
    this.applied = 0;
    this.waves = 1;
    return possible;
  }

  #tell(told: number, cell: number, news: number): number {
    for (; news !== 0; news &= news - 1) {
      this.facts[told++] = sideFact(this.links, cell, 31 - Math.clz32(news & -news));
    }
    return told;
  }

  /** Queues the fact that a tile takes one of these turns. */
  keep(cell: number, turns: number): void {
    this.facts[this.told++] = keepFact(cell, turns);
  }

  /** Applies facts until none is left. False if the last one applied left its tile no turn. */
  spread(): boolean {
    const { turns, facts, before } = this;
    let { told, applied } = this;
    while (applied < told) {
      let changes = 0;
      for (const waveEnd = told; applied < waveEnd;) {
        const fact = facts[applied], cell = cellOf(fact);
        const had = before[applied++] = turns[cell], left = turns[cell] = narrow(had, fact);
        if ((left & TURN_BITS) === 0) {
          this.told = this.applied = applied;
          return false;
        }
        changes |= had ^ left;
        told = this.#tell(told, cell, CERTAIN[left] & ~CERTAIN[had] & ~certainBy(fact));
      }
      if (changes !== 0) this.waves++;
    }
    this.told = this.applied = told;
    return true;
  }

  /** The side on which an applied fact makes a join, or 0. Each join is made by just one fact. */
  joinBy(index: number): number {
    const side = certainBy(this.facts[index]) & ALL_SIDES;
    // A tile that knew of the wire already has told its neighbour too.
    return wiredSides(this.before[index]) & side ? side & (RIGHT | DOWN) : side;
  }

  /** Takes back all but the first `count` facts. */
  undo(count: number): void {
    const { turns, facts, before } = this;
    for (let i = this.applied - 1; i >= count; i--) turns[cellOf(facts[i])] = before[i];
    this.told = this.applied = count;
  }

  /** The turns that a tile would have with its shape in `tiles`, and its known sides as they are. */
  turnsIfReshaped(cell: number, tiles: Uint8Array): number {
    const had = this.turns[cell];
    const bare = bareSides(had) | sidesFacingEnds(this.links, tiles, cell);
    return turnsWith(allTurns(tiles[cell]), wiredSides(had), bare);
  }

  /** Gives a tile its shape in `tiles`. This cannot be taken back. */
  reshape(cell: number, tiles: Uint8Array): void {
    const had = this.turns[cell], left = this.turns[cell] = this.turnsIfReshaped(cell, tiles);
    this.told = this.#tell(this.told, cell, CERTAIN[left] & ~CERTAIN[had]);
  }
}
