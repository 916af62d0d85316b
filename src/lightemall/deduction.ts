import { countSides, DOWN, opposite, RIGHT } from "../grid/direction.ts";
import type { Grid } from "../grid/grid.ts";
import type { Size } from "../grid/position.ts";
import { Groups } from "./groups.ts";
import { linkAt, linksOf } from "./links.ts";
import {
  allTurns,
  CERTAIN,
  doubtfulSides,
  isSettled,
  SHAPE_BITS,
  TURN_BITS,
  turnsWhere,
  wiredSides,
} from "./turns.ts";

/** What is known about a board with exactly the wire that a tree needs. */
export class Deduction {
  readonly turns: Uint8Array;
  readonly groups: Groups;
  readonly links: Int32Array;
  rounds = 0;
  readonly #log: Int32Array;
  #logged = 0;
  #spread = 0;
  #joined = 0;

  constructor(size: Size) {
    const cells = size.width * size.height;
    this.turns = new Uint8Array(cells);
    this.groups = new Groups(cells);
    this.links = linksOf(size);
    this.#log = new Int32Array(5 * cells);
  }

  get finished(): boolean {
    return this.groups.count === 1;
  }

  start(grid: Grid, tiles: Uint8Array): boolean {
    this.#logged =
      this.#spread =
      this.#joined =
      this.rounds =
        0;
    this.groups.reset(tiles);
    let possible = true;
    for (let cell = 0; cell < tiles.length; cell++) {
      let open = grid.open[cell];
      if (countSides(tiles[cell]) === 1 && tiles.length > 2) {
        for (let side = RIGHT; side <= DOWN; side <<= 1) {
          if (countSides(tiles[this.links[linkAt(cell, side)]]) === 1) open &= ~side;
        }
      }
      const turns = this.turns[cell] = turnsWhere(allTurns(tiles[cell]), (tile) => !(tile & ~open));
      if (!(turns & TURN_BITS)) possible = false;
      if (CERTAIN[turns]) this.#log[this.#logged++] = cell << 8 | turns & TURN_BITS;
    }
    return possible;
  }

  keep(cell: number, turns: number): boolean {
    const before = this.turns[cell], after = before & (turns | SHAPE_BITS);
    if (after === before) return true;
    this.turns[cell] = after;
    this.#log[this.#logged++] = cell << 8 | (before & TURN_BITS) << 4 | after & TURN_BITS;
    return (after & TURN_BITS) !== 0;
  }

  mark(): [number, number] {
    return [this.#logged, this.groups.count];
  }

  undo([logged, groups]: [number, number]): void {
    while (this.#logged > logged) {
      const entry = this.#log[--this.#logged], cell = entry >> 8;
      this.turns[cell] = this.turns[cell] & SHAPE_BITS | entry >> 4 & TURN_BITS;
    }
    this.#spread = this.#joined = logged;
    this.groups.splitTo(groups);
  }

  #news(entry: number): number {
    const shape = this.turns[entry >> 8] & SHAPE_BITS;
    return CERTAIN[shape | entry & TURN_BITS] & ~CERTAIN[shape | entry >> 4 & TURN_BITS];
  }

  followEasy(): boolean {
    while (this.#spread < this.#logged) {
      this.rounds++;
      for (const end = this.#logged; this.#spread < end;) {
        const entry = this.#log[this.#spread++], news = this.#news(entry);
        for (let side = RIGHT; side <= DOWN; side <<= 1) {
          if (!(news & (side | side << 4))) continue;
          const next = this.links[linkAt(entry >> 8, side)];
          const fits = (tile: number) => (opposite(tile) & side) === (news & side);
          if (!this.keep(next, turnsWhere(this.turns[next], fits))) return false;
        }
      }
    }
    while (this.#joined < this.#logged) {
      const entry = this.#log[this.#joined++], news = this.#news(entry), cell = entry >> 8;
      if (news & RIGHT && !this.groups.join(cell, this.links[linkAt(cell, RIGHT)])) return false;
      if (news & DOWN && !this.groups.join(cell, this.links[linkAt(cell, DOWN)])) return false;
    }
    return true;
  }

  followMedium(): boolean {
    while (this.followEasy()) {
      if (this.finished) return true;
      const logged = this.#logged;
      for (let cell = 0; cell < this.turns.length; cell++) {
        const turns = this.turns[cell];
        if (isSettled(turns)) continue;
        if (!this.keep(cell, turnsWhere(turns, (tile) => this.#keepsTree(cell, tile)))) {
          return false;
        }
      }
      if (this.#logged === logged) return true;
    }
    return false;
  }

  #keepsTree(cell: number, tile: number): boolean {
    const { groups } = this;
    const roots = [groups.rootOf(cell)];
    let loose = groups.looseEnds[roots[0]];
    for (let side = RIGHT; side <= DOWN; side <<= 1) {
      if (!(tile & doubtfulSides(this.turns[cell]) & side)) continue;
      const root = groups.rootOf(this.links[linkAt(cell, side)]);
      if (roots.includes(root)) return false;
      roots.push(root);
      loose += groups.looseEnds[root] - 2;
    }
    return loose > 0 || roots.length === groups.count;
  }

  tiles(): Uint8Array {
    return this.turns.map(wiredSides);
  }

  followHard(): boolean {
    for (let struck = true; struck;) {
      struck = false;
      if (!this.followMedium()) return false;
      for (let cell = 0; cell < this.turns.length; cell++) {
        for (let bit = 1; bit <= 8 && !isSettled(this.turns[cell]); bit <<= 1) {
          if (!(this.turns[cell] & bit)) continue;
          const mark = this.mark();
          const holds = this.keep(cell, bit) && this.followMedium();
          this.undo(mark);
          if (holds) continue;
          struck = true;
          if (!this.keep(cell, ~bit) || !this.followMedium()) return false;
        }
      }
    }
    return true;
  }
}
