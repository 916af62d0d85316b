import { ALL_SIDES, DOWN, LEFT, RIGHT, UP } from "../../../grid/direction.ts";
import { countTiles, type Grid } from "../../../grid/grid.ts";
import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import type { Size } from "../../../grid/position.ts";
import { farSideOf, type Links, linksOf, sideOf } from "../links.ts";
import { separate, unite } from "../trees.ts";

/** A set of tiles, with bit `t` standing for tile `t`. */
export type TileSet = number;

export const CROSSES: TileSet = 1 << ALL_SIDES;
export const STRAIGHTS: TileSet = 1 << (LEFT | RIGHT) | 1 << (UP | DOWN);

interface Growth {
  readonly links: Links;
  readonly edges: Int32Array;
  readonly parent: Int32Array;
  /** How many joins the tree still needs. */
  missing: number;
}

function createGrowth(size: Size, workspace: Workspace): Growth {
  const cells = size.width * size.height, links = linksOf(size, workspace);
  return { links, edges: new Int32Array(2 * cells), parent: new Int32Array(cells), missing: 0 };
}

/**
 * Fills `tiles` with a random spanning tree, by Kruskal's method: edges are taken in random order
 * unless they close a loop. Unlike growth from a seed, it favours no place and no direction.
 *
 * An edge that would make a tile in the first of the `shunned` sets is put off to a second pass,
 * which shuns the second set, and so on. A last pass shuns nothing, so the tree is always whole.
 */
export function growTree(
  grid: Grid,
  tiles: Uint8Array,
  random: Random,
  shunned: readonly TileSet[],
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
export function shuffleEdges({ open }: Grid, edges: Int32Array, random: Random): number {
  let count = 0;
  for (let cell = 0; cell < open.length; cell++) {
    if (open[cell] & 1) insertAtRandom(edges, count++, 4 * cell, random);
    if (open[cell] & 8) insertAtRandom(edges, count++, 4 * cell + 3, random);
  }
  return count;
}

function insertAtRandom(edges: Int32Array, count: number, edge: number, random: Random): void {
  const pick = count === 0 ? 0 : random.below(count + 1);
  edges[count] = edges[pick];
  edges[pick] = edge;
}

/** Wires each listed edge that closes no loop, and returns how many stay listed, as shunned. */
function takeEdges(growth: Growth, tiles: Uint8Array, count: number, avoided: TileSet): number {
  const { links: { rims, steps }, edges, parent } = growth;
  let putOff = 0;
  for (let i = 0; i < count && growth.missing > 0; i++) {
    const edge = edges[i], cell = edge >> 2, next = cell + steps[rims[cell] | edge & 3];
    const side = sideOf(edge), back = farSideOf(edge);
    const isShunned = (avoided >> (tiles[cell] | side) | avoided >> (tiles[next] | back)) & 1;
    edges[putOff] = edge;
    putOff += isShunned;
    // A shunned edge unites its cell with itself, which spares a branch.
    const joins = unite(parent, cell, next + Math.imul(cell - next, isShunned));
    tiles[cell] |= side * joins;
    tiles[next] |= back * joins;
    growth.missing -= joins;
  }
  return putOff;
}
