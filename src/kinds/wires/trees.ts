// Trees of joined tiles. While they grow they are sets of cells, as a table of parents in which a
// root is its own parent. A finished one is seen from its centre.
import type { Workspace } from "../../core/workspace.ts";
import { countTiles, type Grid } from "../../grid/grid.ts";
import type { Size } from "../../grid/position.ts";
import { linksOf } from "./links.ts";
import { isEnd } from "./tiles.ts";

/** Puts every cell in a set of its own. */
export function separate(parent: Int32Array): void {
  for (let cell = 0; cell < parent.length; cell++) parent[cell] = cell;
}

/** Finds a cell's root, and shortens the path to it. */
export function flatRoot(parent: Int32Array, cell: number): number {
  const above = parent[cell];
  let root = parent[parent[above]];
  while (parent[root] !== root) root = parent[root] = parent[parent[root]];
  return parent[cell] = parent[above] = root;
}

/** Unites the sets of two cells, and returns how many sets fewer there are: 1 or 0. */
export function unite(parent: Int32Array, a: number, b: number): number {
  const rootA = flatRoot(parent, a);
  const rootB = flatRoot(parent, b);
  const gap = rootA - rootB;
  parent[rootA] = parent[rootB] = rootB + (gap & gap >> 31);
  return (gap | rootB - rootA) >>> 31;
}

/** A fully joined board with no spare wire, seen from its centre. */
export interface RootedTree {
  /** The tile that is nearest to its farthest tile; of two such, the first in reading order. */
  readonly centre: number;
  /** The longest path, in joins. */
  readonly diameter: number;
  /** For each tile, the side that leads to the centre. It lives in the workspace. */
  readonly inward: Uint8Array;
}

function peelingTables({ width, height }: Size) {
  return { inward: new Uint8Array(width * height), ends: new Int32Array(width * height + 1) };
}

/**
 * Finds the centre by peeling off the ends, layer by layer. Every wire must meet a wire. The result
 * is `undefined` when the wiring is not one tree. Floods from joins.ts would find the same, on any
 * wiring, but take three passes where every board that is made or solved can afford one.
 */
export function rootTree(
  grid: Grid,
  tiles: Uint8Array,
  workspace: Workspace,
): RootedTree | undefined {
  const { rims, steps, facing } = linksOf(grid, workspace);
  const cells = countTiles(grid);
  const { inward, ends } = workspace.tables(peelingTables, grid);
  inward.set(tiles);
  let found = 0;
  let peeled = 0;
  let layers = 0;
  for (let cell = 0; cell < tiles.length; cell++) {
    ends[found] = cell;
    found += isEnd(tiles[cell]);
  }
  for (; cells - peeled > 2 && peeled < found; layers++) {
    for (const layerEnd = found; peeled < layerEnd; peeled++) {
      const side = inward[ends[peeled]];
      if (side === 0) return undefined;
      const cell = ends[peeled];
      const place = 31 - Math.clz32(side);
      const next = cell + steps[rims[cell] | place];
      ends[found] = next;
      found += isEnd(inward[next] ^= 1 << facing[place]);
    }
  }
  if (found < cells || peeled === cells) return undefined;
  const centre = Math.min(ends[peeled], ends[cells - 1]);
  inward[centre] = 0;
  return { centre, diameter: 2 * layers + cells - peeled - 1, inward };
}
