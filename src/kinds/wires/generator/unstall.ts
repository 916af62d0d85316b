import type { Tiling } from "../../../grid/tiling.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import type { Deduction } from "../deduction/deduction.ts";
import { sidesFacingEnds } from "../deduction/sides.ts";
import {
  allTurns,
  CERTAIN,
  doubtfulSides,
  isSettled,
  tileCode,
  turnsWith,
  unsettledCells,
} from "../deduction/turns.ts";
import type { Links } from "../links.ts";
import { rootTree } from "../trees.ts";
import { Rewiring, swingWire } from "./rewiring.ts";

// The drawbacks that a swing may have, from least to worst.
const NONE = 0;
const MAKES_A_CROSS = 1;
const UNDERMINES = 2;
const SETTLES_NOTHING = 3;

/** How many sweeps may swing wires blindly before the board is given up. */
const BLIND_SWEEPS = 100;

/** What `impliedSides` has found so far, by a tile's code and some sides; -1 for the rest. */
const IMPLIED = new Int8Array(128 << 6).fill(-1);

/** The sides of a tile that follow from the others among those that are known. */
function impliedSides(tiling: Tiling, tile: number, known: number): number {
  const index = tileCode(tiling, tile) << 6 | known;
  if (IMPLIED[index] >= 0) return IMPLIED[index];
  let implied = 0;
  for (const side of tiling.sides) {
    const others = known & ~side;
    const left = turnsWith(allTurns(tiling, tile), tile & others, ~tile & others);
    implied |= side & ~doubtfulSides(left);
  }
  return IMPLIED[index] = implied;
}

/**
 * Changes a tree where deduction has stalled, until deduction finishes.
 *
 * A change swings one wire between two sides that are both in doubt. All that is known therefore
 * stays true, and deduction goes on from the three tiles touched. It may no longer be provable,
 * should a changed tile have been the reason for it, so the caller must solve the result afresh.
 * Swings that undermine nothing are preferred, which makes that one solve nearly always the last.
 */
export class Unstaller {
  readonly #grid: Grid;
  readonly #tiles: Uint8Array;
  readonly #known: Deduction;
  readonly #links: Links;
  readonly #rewiring: Rewiring;

  /** `tiles` is a spanning tree, and is changed in place. */
  constructor(grid: Grid, tiles: Uint8Array, known: Deduction, workspace: Workspace) {
    this.#grid = grid;
    this.#tiles = tiles;
    this.#known = known;
    this.#links = known.sides.links;
    this.#rewiring = new Rewiring(grid, tiles, rootTree(grid, tiles, workspace)!.inward, workspace);
  }

  /**
   * With the rules at rest, sweeps the unsettled tiles in random order, tolerating worse swings
   * only when no better one is left. If `reckless`, it starts with any. False if it gives up.
   */
  unstall(random: Random, rules: "easy" | "medium", reckless: boolean): boolean {
    const known = this.#known;
    const { turns } = known;
    let cells = unsettledCells(turns);
    let tolerated = reckless ? SETTLES_NOTHING : NONE;
    for (let blind = 0; cells.length > 0; cells = cells.filter((cell) => !isSettled(turns[cell]))) {
      if (tolerated === SETTLES_NOTHING && blind++ === BLIND_SWEEPS) return false;
      let changed = false;
      for (const cell of random.shuffle(cells)) {
        if (isSettled(turns[cell])) continue;
        if (!this.#swingAt(cell, random.below(this.#grid.tiling.sideCount), tolerated)) continue;
        changed = true;
        known.followRules(rules);
      }
      tolerated = changed ? NONE : Math.min(tolerated + 1, SETTLES_NOTHING);
    }
    return true;
  }

  /** Makes the first tolerable swing of a tile's wires, going round from a given side. */
  #swingAt(cell: number, firstSide: number, tolerated: number): boolean {
    const doubtful = doubtfulSides(this.#known.turns[cell]);
    const tile = this.#tiles[cell];
    const { tiling } = this.#grid;
    for (let i = 0; i < tiling.sideCount; i++) {
      const to = tiling.turn(1, firstSide + i);
      if (!(to & doubtful & ~tile)) continue;
      let tolerable = 0;
      for (let wires = doubtful & tile; wires !== 0; wires &= wires - 1) {
        if (this.#drawback(cell, wires & -wires, to) <= tolerated) tolerable |= wires & -wires;
      }
      const from = tolerable && tolerable & this.#rewiring.wireToGiveUp(cell, to);
      if (from === 0) continue;
      this.#rewiring.swing(cell, from, to);
      const touched = [
        cell,
        this.#links.beside(cell, from),
        this.#links.beside(cell, to),
      ];
      this.#known.reshape(touched, this.#tiles);
      return true;
    }
    return false;
  }

  #drawback(cell: number, from: number, to: number): number {
    const tiles = this.#tiles;
    const links = this.#links;
    const loser = links.beside(cell, from);
    const gainer = links.beside(cell, to);
    const own = tiles[cell];
    const lost = tiles[loser];
    const gained = tiles[gainer];
    swingWire(links, tiles, cell, from, to);
    const settles = this.#hasNews(cell) || this.#hasNews(loser) || this.#hasNews(gainer);
    const after = settles ? this.#say(cell) | this.#say(loser) << 8 | this.#say(gainer) << 16 : 0;
    const isCross = tiles[gainer] === links.tiling.allSides;
    tiles[cell] = own;
    tiles[loser] = lost;
    tiles[gainer] = gained;
    if (!settles) return SETTLES_NOTHING;
    const before = this.#say(cell) | this.#say(loser) << 8 | this.#say(gainer) << 16;
    return before & ~after ? UNDERMINES : isCross ? MAKES_A_CROSS : NONE;
  }

  /** The known sides of a tile for which its present shape may be the reason. */
  #say(cell: number): number {
    const { tiling } = this.#grid;
    const knownSides = tiling.allSides & ~doubtfulSides(this.#known.turns[cell]);
    const implied = impliedSides(tiling, this.#tiles[cell], knownSides);
    return (implied | sidesFacingEnds(this.#links, this.#tiles, cell)) & knownSides &
      this.#grid.open[cell];
  }

  #hasNews(cell: number): boolean {
    const { sides, turns } = this.#known;
    return CERTAIN[sides.turnsIfReshaped(cell, this.#tiles)] !== CERTAIN[turns[cell]];
  }
}
