import type { Workspace } from "../../../core/workspace.ts";
import type { Tiled } from "../../../grid/tiling.ts";
import type { Size } from "../../../grid/position.ts";
import { type Links, linksOf } from "../links.ts";

/** Most paths are shorter than this. A longer one can be very long, and mostly need not be walked. */
const FIRST_LOOK = 16;

function visitTable({ width, height }: Size): Int32Array {
  return new Int32Array(width * height);
}

/** Moves a tile's wire to another side, with the neighbours' ends. Done twice, it is undone. */
export function swingWire(
  links: Links,
  tiles: Uint8Array,
  cell: number,
  from: number,
  to: number,
): void {
  tiles[cell] ^= from | to;
  tiles[links.beside(cell, from)] ^= links.tiling.opposite(from);
  tiles[links.beside(cell, to)] ^= links.tiling.opposite(to);
}

/** Swings the wires of some trees so that they still span the board, each with its one root. */
export class Rewiring {
  readonly #tiles: Uint8Array;
  readonly #links: Links;
  readonly #inward: Uint8Array;
  readonly #visits: Int32Array;
  #walks = 0;

  /** `inward` is each tile's side that leads to its root. Both it and `tiles` are kept up. */
  constructor(board: Tiled, tiles: Uint8Array, inward: Uint8Array, workspace: Workspace) {
    this.#tiles = tiles;
    this.#links = linksOf(board, workspace);
    this.#inward = inward;
    this.#visits = workspace.tables(visitTable, board).fill(0);
  }

  /**
   * The wire that a tile must give up to gain one on `side`: the first step of its path to the
   * neighbour there. The two walk inward by turns until they meet, so it costs that path's length.
   * If the neighbour is in another tree it is the tile's inward wire, and none at a root.
   */
  wireToGiveUp(cell: number, side: number): number {
    const links = this.#links;
    const inward = this.#inward;
    const visits = this.#visits;
    const walk = ++this.#walks;
    let own = cell;
    let other = links.beside(cell, side);
    visits[other] = -walk;
    for (let steps = 0, nextLook = FIRST_LOOK;; steps++) {
      // A neighbour that hung from the tile would have been led to it by now.
      if (steps === nextLook) {
        if (this.#hasBranchUnder(cell, steps)) return inward[cell];
        nextLook *= 4;
      }
      const step = inward[other];
      if (step !== 0) {
        other = links.beside(other, step);
        if (other === cell) return links.tiling.opposite(step);
        if (visits[other] === walk) return inward[cell];
        visits[other] = -walk;
      }
      if (inward[own] !== 0) {
        own = links.beside(own, inward[own]);
        if (visits[own] === -walk) return inward[cell];
        visits[own] = walk;
      } else if (step === 0) return inward[cell];
    }
  }

  /** Whether the branch that hangs from a tile has fewer than `size` tiles. */
  #hasBranchUnder(cell: number, size: number): boolean {
    const branch = [cell];
    for (let at = 0; at < branch.length && branch.length < size; at++) {
      const member = branch[at];
      for (let wires = this.#tiles[member] & ~this.#inward[member]; wires; wires &= wires - 1) {
        branch.push(this.#links.beside(member, wires & -wires));
      }
    }
    return branch.length < size;
  }

  /** Swings the wire that {@linkcode wireToGiveUp} named. */
  swing(cell: number, from: number, to: number): void {
    const links = this.#links;
    const inward = this.#inward;
    swingWire(links, this.#tiles, cell, from, to);
    if (inward[cell] === from) {
      inward[cell] = to;
      return;
    }
    // The branch now hangs by its other end, so the path between its ends turns round.
    for (let at = links.beside(cell, to), back = links.tiling.opposite(to); at !== cell;) {
      const onward = inward[at];
      inward[at] = back;
      back = links.tiling.opposite(onward);
      at = links.beside(at, onward);
    }
  }
}
