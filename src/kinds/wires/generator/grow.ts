import { countSides, type Tiling } from "../../../grid/tiling.ts";
import { countTiles, type Grid } from "../../../grid/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { Frame, Workspace } from "../../../core/workspace.ts";
import { linkAt, type Links, linksOf, sideOf } from "../links.ts";
import { separate, unite } from "../trees.ts";

/** Whether a tile is two wires in line. */
export function isStraight(tiling: Tiling, tile: number): boolean {
  return tile === tiling.opposite(tile) && countSides(tile) === 2;
}

/** A sort of tile, as a bit. A cross has a wire on every side. */
export const CROSSES = 1;
export const STRAIGHTS = 2;

interface Growth {
  readonly links: Links;
  /** The sort of each tile, or 0. */
  readonly sorts: Uint8Array;
  readonly edges: Int32Array;
  readonly parent: Int32Array;
  /** How many joins the tree still needs. */
  missing: number;
}

function createGrowth(frame: Frame, workspace: Workspace): Growth {
  const { width, height, tiling } = frame;
  const sorts = tiling.shapes.map((shape) => isStraight(tiling, shape) ? STRAIGHTS : 0);
  sorts[tiling.allSides] = CROSSES;
  return {
    links: linksOf(frame, workspace),
    sorts,
    edges: new Int32Array(tiling.wallSides.length * width * height),
    parent: new Int32Array(width * height),
    missing: 0,
  };
}

/**
 * Fills `tiles` with a random spanning tree, by Kruskal's method: edges are taken in random order
 * unless they close a loop. Unlike growth from a seed, it favours no place and no direction.
 *
 * An edge that would make a tile of the first `shunned` sorts is put off to a second pass,
 * which shuns the second, and so on. A last pass shuns nothing, so the tree is always whole.
 */
export function growTree(
  grid: Grid,
  tiles: Uint8Array,
  random: Random,
  shunned: readonly number[],
  workspace: Workspace,
): void {
  const growth = workspace.tables(createGrowth, grid);
  tiles.fill(0);
  separate(growth.parent);
  growth.missing = countTiles(grid) - 1;
  let count = shuffleEdges(grid, growth.edges, random);
  for (let pass = 0; growth.missing > 0; pass++) {
    count = takeEdges(growth, tiles, count, pass < shunned.length ? shunned[pass] : 0);
  }
}

/** Lists each edge once, as a link, in random order, and returns how many there are. */
export function shuffleEdges({ open, tiling }: Grid, edges: Int32Array, random: Random): number {
  let count = 0;
  for (let cell = 0; cell < open.length; cell++) {
    for (let sides = open[cell] & tiling.forwardSides; sides !== 0; sides &= sides - 1) {
      insertAtRandom(edges, count++, linkAt(cell, sides & -sides), random);
    }
  }
  return count;
}

function insertAtRandom(edges: Int32Array, count: number, edge: number, random: Random): void {
  const pick = count === 0 ? 0 : random.below(count + 1);
  edges[count] = edges[pick];
  edges[pick] = edge;
}

/** Wires each listed edge that closes no loop, and returns how many stay listed, as shunned. */
function takeEdges(growth: Growth, tiles: Uint8Array, count: number, avoided: number): number {
  const { links: { rims, steps, facing }, sorts, edges, parent } = growth;
  let putOff = 0;
  for (let i = 0; i < count && growth.missing > 0; i++) {
    const edge = edges[i];
    const cell = edge >> 3;
    const next = cell + steps[rims[cell] | edge & 7];
    const side = sideOf(edge);
    const back = 1 << facing[edge & 7];
    const own = tiles[cell];
    const theirs = tiles[next];
    if ((sorts[own | side] | sorts[theirs | back]) & avoided) {
      edges[putOff++] = edge;
      continue;
    }
    const joins = unite(parent, cell, next);
    tiles[cell] = own | side & -joins;
    tiles[next] |= back & -joins;
    growth.missing -= joins;
  }
  return putOff;
}
