import type { Random } from "../../../core/random.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { countTiles, type Grid, tileCells } from "../../../grid/grid.ts";
import { Forest, type Swing } from "../../wires/generator/forest.ts";
import { shuffleEdges } from "../../wires/generator/grow.ts";
import { linkAt, type Links, linksOf, sideOf } from "../../wires/links.ts";
import { flatRoot, separate, unite } from "../../wires/trees.ts";
import type { StationCell } from "../model.ts";

export const LEAST_RADIUS = 2;

/** Trees are kept this compact: the most radius, over the root of the tiles that a station has. */
const SPRAWL = 1.6;

interface Site extends StationCell {
  radius: number;
  /** No change takes the radius past this. */
  readonly mostRadius: number;
}

/**
 * Wires a board as `count` trees of about one size. Edges are taken in random order, as for one
 * tree, but in passes that each let only the smallest trees join a neighbour.
 */
function growTrees(grid: Grid, count: number, random: Random, links: Links): Uint8Array {
  const cells = grid.open.length;
  const tiles = new Uint8Array(cells);
  const parent = new Int32Array(cells);
  const sizes = new Int32Array(cells).fill(1);
  const { allSides, wallSides } = grid.tiling;
  const edges = new Int32Array(wallSides.length * cells);
  const listed = shuffleEdges(grid, edges, random);
  separate(parent);
  for (let trees = countTiles(grid), small = 1; trees > count; small += 1 + (small >> 3)) {
    for (const isChoosy of [true, false]) {
      for (let i = 0; i < listed && trees > count; i++) {
        const edge = edges[i];
        const cell = edge >> 3;
        const next = links.across(edge);
        const a = sizes[flatRoot(parent, cell)];
        const b = sizes[flatRoot(parent, next)];
        if (Math.min(a, b) > small) continue;
        const wired = tiles[cell] | sideOf(edge);
        const wiredBack = tiles[next] | links.farSideOf(edge);
        const isCross = wired === allSides || wiredBack === allSides;
        if (isChoosy && (isCross || Math.max(a, b) > 2 * small)) continue;
        if (!unite(parent, cell, next)) continue;
        sizes[flatRoot(parent, cell)] = a + b;
        tiles[cell] = wired;
        tiles[next] = wiredBack;
        trees--;
      }
    }
  }
  return tiles;
}

/** A tree for each station, whose depth is its radius. No change makes a radius too small or large. */
export class Districts extends Forest {
  /** They change with the wiring. */
  readonly stations: Site[] = [];
  /** The station at each root. */
  readonly #stationAt = new Map<number, Site>();
  /** The tiles of the tree that was last walked, each with the side that leads back. */
  readonly #walk: number[] = [];

  constructor(grid: Grid, count: number, random: Random, workspace: Workspace) {
    const tiles = growTrees(grid, count, random, linksOf(grid, workspace));
    super(grid, tiles, new Uint8Array(tiles.length), workspace);
    const mostRadius = Math.round(SPRAWL * Math.sqrt(countTiles(grid) / count));
    const isPlaced = new Uint8Array(tiles.length);
    for (const cell of random.shuffle(tileCells(grid))) {
      if (isPlaced[cell]) continue;
      // A climb lets radii grow as far as they may, so their limits differ.
      const station = this.#siteNear(cell, Math.max(LEAST_RADIUS, mostRadius - random.below(2)));
      for (const step of this.#walk) {
        isPlaced[step >> 8] = 1;
        this.inward[step >> 8] = step & 0xff;
      }
      this.stations.push(station);
      this.#stationAt.set(station.cell, station);
    }
    this.stations.sort((a, b) => a.cell - b.cell);
  }

  /** The first tile on the way from `cell` to its tree's centre whose radius is small enough. */
  #siteNear(cell: number, mostRadius: number): Site {
    for (let radius = this.#depthFrom(cell); radius > mostRadius; radius--) {
      const next = this.#towardFarthest(cell);
      if (this.#depthFrom(next) >= radius) break;
      cell = next;
    }
    return { cell, radius: this.#depthFrom(cell), mostRadius };
  }

  #towardFarthest(root: number): number {
    const back = new Map(this.#walk.map((step) => [step >> 8, step & 0xff]));
    for (let cell = this.#walk.at(-1)! >> 8;;) {
      const next = this.links.beside(cell, back.get(cell)!);
      if (next === root) return cell;
      cell = next;
    }
  }

  #depthFrom(root: number): number {
    const { tiles, links } = this;
    const walk = this.#walk;
    walk.length = 0;
    walk.push(root << 8);
    let depth = -1;
    for (let at = 0; at < walk.length; depth++) {
      for (const ringEnd = walk.length; at < ringEnd; at++) {
        const cell = walk[at] >> 8;
        for (let wires = tiles[cell] & ~walk[at]; wires !== 0; wires &= wires - 1) {
          const link = linkAt(cell, wires & -wires);
          walk.push(links.across(link) << 8 | links.farSideOf(link));
        }
      }
    }
    return depth;
  }

  override countBlemishes(): number {
    let blemishes = super.countBlemishes();
    for (const { radius } of this.stations) blemishes += Math.max(0, LEAST_RADIUS - radius);
    return blemishes;
  }

  override swing(cell: number, to: number): Swing | undefined {
    const swing = super.swing(cell, to);
    if (!swing || this.#remeasure(swing)) return swing;
    this.unswing(swing);
    return undefined;
  }

  override unswing(swing: Swing): void {
    super.unswing(swing);
    this.#remeasure(swing);
  }

  /** Sets the radii of the trees that a swing touches, and tells whether none has got worse. */
  #remeasure({ cell, from, to }: Swing): boolean {
    let isFit = true;
    for (const side of [from, to]) {
      let root = this.links.beside(cell, side);
      while (this.inward[root] !== 0) root = this.links.beside(root, this.inward[root]);
      const station = this.#stationAt.get(root)!;
      const radius = this.#depthFrom(root);
      if (radius < Math.min(station.radius, LEAST_RADIUS)) isFit = false;
      if (radius > Math.max(station.radius, station.mostRadius)) isFit = false;
      station.radius = radius;
    }
    return isFit;
  }
}
