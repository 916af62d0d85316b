import { countSides } from "../grid/direction.ts";

/** The groups of tiles that are certainly joined: a union-find that can take its joins back. */
export class Groups {
  /** How many groups there are. */
  count = 0;
  /** A tile's parent, or minus the group's size at its root. */
  readonly #parent: Int32Array;
  /** At a root, how many of the group's wires are not yet part of a join. */
  readonly looseEnds: Int32Array;
  readonly #history: Int32Array;

  constructor(cells: number) {
    this.#parent = new Int32Array(cells);
    this.looseEnds = new Int32Array(cells);
    this.#history = new Int32Array(2 * cells);
  }

  reset(tiles: Uint8Array): void {
    this.count = tiles.length;
    this.#parent.fill(-1);
    for (let cell = 0; cell < tiles.length; cell++) this.looseEnds[cell] = countSides(tiles[cell]);
  }

  rootOf(cell: number): number {
    const parent = this.#parent;
    while (parent[cell] >= 0) cell = parent[cell];
    return cell;
  }

  /** Joins two tiles, and tells whether that made neither a loop nor an island. */
  join(a: number, b: number): boolean {
    const parent = this.#parent;
    let large = this.rootOf(a), small = this.rootOf(b);
    if (large === small) return false;
    if (parent[large] > parent[small]) [large, small] = [small, large];
    this.count--;
    this.#history[2 * this.count] = small;
    this.#history[2 * this.count + 1] = parent[small];
    parent[large] += parent[small];
    parent[small] = large;
    this.looseEnds[large] += this.looseEnds[small] - 2;
    return this.looseEnds[large] > 0 || this.count === 1;
  }

  /** Takes back the latest joins, until there are `count` groups again. */
  splitTo(count: number): void {
    const parent = this.#parent;
    for (; this.count < count; this.count++) {
      const small = this.#history[2 * this.count], large = parent[small];
      parent[small] = this.#history[2 * this.count + 1];
      parent[large] -= parent[small];
      this.looseEnds[large] -= this.looseEnds[small] - 2;
    }
  }
}
