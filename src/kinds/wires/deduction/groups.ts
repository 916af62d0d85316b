import { countSides } from "../../../grid/tiling.ts";
import type { Links } from "../links.ts";
import { flatRoot, unite } from "../trees.ts";
import { doubtfulSides, isSettled, shapeIn, TURN_BITS, turnsToward, wiredSides } from "./turns.ts";

/** What a tree cannot have. Where each grows from an anchor, a `bridge` is a join between two. */
export type Flaw = "loop" | "island" | "bridge";

/** An anchor counts as this many loose wires, so that its group is never an island. */
const ANCHORED = 1 << 28;

// A tile's four numbers lie side by side, as on a large board each fetch from memory is slow. They
// are the next member of its ring and, at a root, the size of the ring, the number of loose wires
// and the sum of their cells.
const NEXT = 0;
const MEMBERS = 1;
const LOOSE = 2;
const LOOSE_SUM = 3;

/** How many of a tile's wires have no certain side yet. */
function looseWires(turns: number): number {
  return countSides(shapeIn(turns)) - countSides(wiredSides(turns));
}

/**
 * No turn may close a loop, join two anchors, or seal off an island that has none.
 *
 * Tiles that are certainly joined form a group. A join can spoil turns only around the smaller
 * group, or around the last loose wires of the two, so only those tiles become suspects and the
 * whole board is never swept again. Joins can be taken back, latest first.
 */
export class Groups {
  /** How many groups there are. */
  count = 0;
  /** How many are left when the board is solved. */
  trees = 1;
  readonly #turns: Uint16Array;
  readonly #links: Links;
  /** For each tile that was unsettled at the start, the one that names its group. */
  readonly #root: Int32Array;
  /** Each group's members form a ring. Tiles that were settled at the start are left out. */
  readonly #rings: Int32Array;
  /** For each join, the root that it put under another, and the sum of the two cells joined. */
  readonly #history: Int32Array;
  readonly #suspects: Int32Array;
  readonly #isSuspect: Uint8Array;
  #suspectCount = 0;
  readonly #rootsAround = new Int32Array(8);
  readonly #turnsToward = new Int32Array(8);

  constructor(turns: Uint16Array, links: Links) {
    const table = (): Int32Array => new Int32Array(turns.length);
    this.#turns = turns;
    this.#links = links;
    this.#root = table();
    this.#rings = new Int32Array(4 * turns.length);
    this.#suspects = table();
    this.#history = new Int32Array(links.tiling.sideCount / 2 * turns.length + 1);
    this.#isSuspect = new Uint8Array(turns.length);
  }

  /** Forms the groups from all the joins known, with every unsettled tile a suspect. */
  gather(tiles: number, anchors: readonly number[]): Flaw | undefined {
    this.#clearSuspects();
    this.count = tiles;
    this.trees = Math.max(1, anchors.length);
    if (!this.#uniteListed(this.#scanRows())) return "loop";
    this.#clearRings();
    let sound = this.#formRings();
    for (const cell of anchors) {
      const root = flatRoot(this.#root, cell);
      if (this.#isSuspect[root]) continue;
      this.#rings[4 * root + LOOSE] = 0;
      sound++;
    }
    for (const cell of anchors) {
      const root = this.#root[cell];
      if ((this.#rings[4 * root + LOOSE] += ANCHORED) >= 2 * ANCHORED) return "bridge";
    }
    return sound < this.count && this.count > 1 ? "island" : undefined;
  }

  /**
   * Makes the joins along each row, which need no search. It lists the links of those upward or
   * round the edge in `#history`, and returns how many they are.
   */
  #scanRows(): number {
    const turns = this.#turns;
    const parent = this.#root;
    const joins = this.#history;
    const { rims, steps, tiling } = this.#links;
    // The sides that lead upward lie between the right one and the left one.
    const left = tiling.sideCount >> 1;
    let listed = 0;
    for (let cell = 0, runStart = 0; cell < turns.length; cell++) {
      const wired = wiredSides(turns[cell]);
      const isJoinedLeft = wired >> left & 1;
      const continuesRun = isJoinedLeft & steps[rims[cell] | left] >> 31; // not round the edge
      parent[cell] = runStart = cell + Math.imul(runStart - cell, continuesRun);
      this.count -= continuesRun;
      joins[listed] = cell << 3 | left;
      listed += isJoinedLeft - continuesRun;
      joins[listed] = cell << 3 | 1;
      listed += wired >> 1 & 1;
      for (let place = 2; place < left; place++) {
        joins[listed] = cell << 3 | place;
        listed += wired >> place & 1;
      }
      if (!isSettled(turns[cell])) this.#suspect(cell);
    }
    return listed;
  }

  #uniteListed(listed: number): boolean {
    const parent = this.#root;
    const { rims, steps } = this.#links;
    const joins = this.#history;
    this.count -= listed;
    for (let i = 0; i < listed; i++) {
      const cell = joins[i] >> 3;
      if (!unite(parent, cell, cell + steps[rims[cell] | joins[i] & 7])) return false;
    }
    return true;
  }

  #clearRings(): void {
    for (let i = 0; i < this.#suspectCount; i++) {
      const cell = this.#suspects[i];
      this.#rings[4 * cell + NEXT] = cell;
      this.#rings[4 * cell + MEMBERS] = 0;
      this.#rings[4 * cell + LOOSE] = 0;
      this.#rings[4 * cell + LOOSE_SUM] = 0;
    }
  }

  /** Roots each group at an unsettled tile, and counts the groups that have one. */
  #formRings(): number {
    const parent = this.#root;
    const suspects = this.#suspects;
    let rings = 0;
    for (let i = 0; i < this.#suspectCount; i++) {
      const cell = suspects[i];
      let root = flatRoot(parent, cell);
      if (!this.#isSuspect[root]) root = parent[root] = cell;
      parent[cell] = root;
      if (root === cell) rings++;
      this.#spliceRings(root, cell);
      this.#rings[4 * root + MEMBERS]++;
      this.#addLoose(root, cell, looseWires(this.#turns[cell]));
    }
    return rings;
  }

  /** Makes two rings one; done again, it parts them. */
  #spliceRings(a: number, b: number): void {
    const afterA = this.#rings[4 * a + NEXT];
    this.#rings[4 * a + NEXT] = this.#rings[4 * b + NEXT];
    this.#rings[4 * b + NEXT] = afterA;
  }

  #addLoose(root: number, cell: number, wires: number): void {
    this.#rings[4 * root + LOOSE] += wires;
    this.#rings[4 * root + LOOSE_SUM] += wires * cell;
  }

  /** Joins two tiles that were unsettled at the start. */
  join(a: number, b: number): Flaw | undefined {
    const rootA = this.#root[a];
    const rootB = this.#root[b];
    if (rootA === rootB) return "loop";
    const small = this.#rings[4 * rootA + MEMBERS] < this.#rings[4 * rootB + MEMBERS]
      ? rootA
      : rootB;
    const large = rootA + rootB - small;
    if (this.#rings[4 * small + LOOSE] >= ANCHORED) {
      if (this.#rings[4 * large + LOOSE] >= ANCHORED) return "bridge";
      this.#suspectRing(large);
    }
    this.#relabel(small, large);
    this.count--;
    this.#history[2 * this.count] = small;
    this.#history[2 * this.count + 1] = a + b;
    this.#transfer(small, large, 1);
    this.#suspectLastWires(large);
    return this.#rings[4 * large + LOOSE] === 0 && this.count > 1 ? "island" : undefined;
  }

  /** Gives each member of a ring a new root. Unless a join is taken back, they are suspects. */
  #relabel(ring: number, root: number): void {
    let cell = ring;
    do {
      this.#root[cell] = root;
      if (root !== ring) this.#suspectAround(cell);
      cell = this.#rings[4 * cell + NEXT];
    } while (cell !== ring);
  }

  #suspectRing(ring: number): void {
    let cell = ring;
    do this.#suspectAround(cell); while ((cell = this.#rings[4 * cell + NEXT]) !== ring);
  }

  /** Adds the totals of the latest join's smaller group to the larger, or takes them away. */
  #transfer(small: number, large: number, sign: 1 | -1): void {
    this.#spliceRings(small, large);
    this.#rings[4 * large + MEMBERS] += sign * this.#rings[4 * small + MEMBERS];
    this.#rings[4 * large + LOOSE] += Math.imul(sign, this.#rings[4 * small + LOOSE] - 2);
    const cellsJoined = this.#history[2 * this.count + 1];
    this.#rings[4 * large + LOOSE_SUM] += Math.imul(
      sign,
      this.#rings[4 * small + LOOSE_SUM] - cellsJoined,
    );
  }

  /** Takes back the latest joins, until there are `count` groups again. */
  undo(count: number): void {
    this.#clearSuspects();
    for (; this.count < count; this.count++) {
      const small = this.#history[2 * this.count];
      this.#transfer(small, this.#root[small], -1);
      this.#relabel(small, small);
    }
  }

  /** Takes note that an unsettled tile has a new shape, with `wires` more than it had. */
  reshape(cell: number, wires: number): void {
    const root = this.#root[cell];
    this.#addLoose(root, cell, wires);
    this.#suspectAround(cell);
    this.#suspectLastWires(root);
  }

  /** A group can be sealed only when one tile has all its loose wires, and that is their mean. */
  #suspectLastWires(root: number): void {
    const loose = this.#rings[4 * root + LOOSE];
    if (loose <= 0 || loose >= this.#links.tiling.sideCount) return;
    this.#suspectAround(this.#rings[4 * root + LOOSE_SUM] / loose | 0);
  }

  #suspectAround(cell: number): void {
    let sides = doubtfulSides(this.#turns[cell]);
    if (sides !== 0) this.#suspect(cell);
    for (; sides !== 0; sides &= sides - 1) {
      this.#suspect(this.#links.beside(cell, sides & -sides));
    }
  }

  #suspect(cell: number): void {
    if (this.#isSuspect[cell]) return;
    this.#isSuspect[cell] = 1;
    this.#suspects[this.#suspectCount++] = cell;
  }

  /** Takes a tile whose turns need another look, or -1 when there is none. */
  takeSuspect(): number {
    if (this.#suspectCount === 0) return -1;
    const cell = this.#suspects[--this.#suspectCount];
    this.#isSuspect[cell] = 0;
    return cell;
  }

  #clearSuspects(): void {
    while (this.takeSuspect() >= 0);
  }

  /** The turns of a tile that make a loop (low eight bits), an island (next eight) or a bridge. */
  flawedTurns(cell: number): number {
    const turns = this.#turns[cell];
    const roots = this.#rootsAround;
    const toward = this.#turnsToward;
    if (isSettled(turns)) return 0;
    const own = this.#root[cell];
    let looping = 0;
    let leadingOn = 0;
    let anchored = this.#rings[4 * own + LOOSE] >= ANCHORED ? TURN_BITS : 0;
    let bridging = 0;
    for (let sides = doubtfulSides(turns), seen = 0; sides !== 0; sides &= sides - 1, seen++) {
      const side = sides & -sides;
      const root = roots[seen] = this.#root[this.#links.beside(cell, side)];
      const using = toward[seen] = turnsToward(turns, side);
      if (root === own) looping |= using;
      for (let i = 0; i < seen; i++) if (roots[i] === root) looping |= using & toward[i];
      const loose = this.#rings[4 * root + LOOSE];
      leadingOn |= using & 1 - loose >> 31;
      if (loose >= ANCHORED) {
        bridging |= anchored & using;
        anchored |= using;
      }
    }
    const wires = looseWires(turns);
    const canSeal = this.#rings[4 * own + LOOSE] === wires && this.count > wires + 1;
    return looping | (canSeal ? turns & TURN_BITS & ~leadingOn : 0) << 8 | bridging << 16;
  }
}
