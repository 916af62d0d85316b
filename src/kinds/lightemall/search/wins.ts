import { createGrid, type Grid } from "../../../grid/grid.ts";
import { describePosition, positionOf } from "../../../grid/position.ts";
import { counted } from "../../../core/words.ts";
import { type Deduction, deductionFor } from "../../wires/deduction/deduction.ts";
import { type Effort, reason } from "../../wires/deduction/grade.ts";
import { onlyTurn, possibleWiring } from "../../wires/deduction/turns.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { rootTree } from "../../wires/rooted_tree.ts";
import { spareWire } from "../rules.ts";
import { someWinningStation } from "../stations.ts";
import { decodeTiles, shapeOf } from "../../wires/tiles.ts";
import { backtrack } from "../../wires/backtrack.ts";
import { type Deadline, whyCutShort } from "../../wires/deadline.ts";
import { SpareWireRules } from "./spare_wire.ts";

/** A winning arrangement, and one cell from which the station lights it. */
export interface Win {
  readonly tiles: Uint8Array;
  readonly station: number;
}

/** The tile that some cells must have. */
export type FixedTiles = ReadonlyMap<number, number>;

const NO_ARRANGEMENT = "no arrangement of the tiles joins them all";

function tooSmall(radius: number): string {
  return `the wires can all be joined, but radius ${radius} is too small from every tile`;
}

/** The exact search for the arrangements that win a puzzle. */
export class WinSearch {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  /** The wire ends beyond those that a tree needs. */
  readonly spare: number;
  /** What the latest search found, so far as it got. */
  wins: Win[] = [];
  /** The reasoning that it took before any guess. The rules are void where there is spare wire. */
  effort?: Effort;
  /** Why it found no win, if it ran to its end. */
  whyNone = NO_ARRANGEMENT;
  readonly #radius?: number;
  readonly #deadline: Deadline;

  constructor(puzzle: LightEmAllPuzzle, deadline: Deadline) {
    this.grid = createGrid(puzzle);
    this.tiles = decodeTiles(puzzle.tiles);
    this.spare = spareWire(this.tiles);
    this.#radius = puzzle.radius;
    this.#deadline = deadline;
  }

  /** Looks for up to `wanted` wins that have the fixed tiles. It throws when out of time. */
  find(wanted: number, fixed: FixedTiles = new Map()): Win[] {
    const { tiles, spare } = this, blank = tiles.indexOf(0);
    this.wins = [];
    for (const [cell, tile] of fixed) if (shapeOf(tile) !== shapeOf(tiles[cell])) return this.wins;
    if (blank >= 0) this.whyNone = `the tile at ${this.#place(blank)} has no wire`;
    else if (spare < 0) {
      this.whyNone = `there is too little wire: joining ${tiles.length} tiles takes ` +
        `${counted(-spare, "more wire end")}`;
    } else if (spare === 0) this.#findTrees(wanted, fixed);
    else this.#findWithSpareWire(wanted, fixed);
    return this.wins;
  }

  #place(cell: number): string {
    return describePosition(positionOf(this.grid, cell));
  }

  #findTrees(wanted: number, fixed: FixedTiles): void {
    const { grid } = this, known = deductionFor(grid), radius = this.#radius ?? Infinity;
    const isPossible = known.start(grid, this.tiles);
    for (const [cell, tile] of fixed) known.keep(cell, onlyTurn(tile));
    this.effort = isPossible ? reason(known, "hard", this.#deadline) : undefined;
    if (!this.effort) return this.#blame(known);

    // Range is costly to test and seldom matters, so it prunes only once a tree has been too long.
    let isTight = false;
    const canReach = (turns: Uint8Array): boolean =>
      someWinningStation(grid, possibleWiring(turns), radius, this.#deadline) !== undefined;
    const beforeGuessing = this.effort.difficulty === "expert" && known.turns.slice();
    for (const _ of backtrack(known, this.#deadline, () => !isTight || canReach(known.turns))) {
      const tiles = possibleWiring(known.turns), tree = rootTree(grid, tiles);
      if (!tree) {
        this.whyNone = `${NO_ARRANGEMENT}: where every wire meets a wire, they close a loop`;
      } else if (tree.diameter > 2 * radius) {
        const which = beforeGuessing ? "in one such arrangement " : "";
        this.whyNone = `${tooSmall(radius)}: ${which}the best place for the station, ` +
          `${this.#place(tree.centre)}, needs radius ${Math.ceil(tree.diameter / 2)}`;
        if (!isTight && beforeGuessing && !canReach(beforeGuessing)) return;
        isTight = true;
      } else if (this.wins.push({ tiles, station: tree.centre }) === wanted) return;
    }
  }

  #blame({ trouble, troubleAt }: Deduction): void {
    const where = troubleAt < 0 ? "" : ` at ${this.#place(troubleAt)}`;
    const causes = {
      stuck: `every turn of the tile${where} is ruled out`,
      loop: `the wires that are forced close a loop${where}`,
      island: `the wires that are forced seal off an island${where}`,
    };
    this.whyNone = `${NO_ARRANGEMENT}: ${causes[trouble]}`;
  }

  #findWithSpareWire(wanted: number, fixed: FixedTiles): void {
    // Readers insist on a radius where there is spare wire. Without one, joining up is enough.
    const radius = this.#radius ?? this.tiles.length;
    for (const tiles of this.#arrangementsWithin(radius, fixed)) {
      const station = someWinningStation(this.grid, tiles, radius, this.#deadline)!;
      if (this.wins.push({ tiles, station }) === wanted) return;
    }
    if (this.wins.length > 0 || fixed.size > 0) return;
    // The verdict is in, so it stands even if there is no time left to tell the two causes apart.
    this.whyNone = `no arrangement of the tiles lights them all within radius ${radius}`;
    whyCutShort(() => {
      const isJoinable = !this.#arrangementsWithin(this.tiles.length, fixed).next().done;
      this.whyNone = isJoinable ? tooSmall(radius) : NO_ARRANGEMENT;
    });
  }

  *#arrangementsWithin(radius: number, fixed: FixedTiles): Generator<Uint8Array, void> {
    const rules = new SpareWireRules(this.grid, this.tiles, radius, this.#deadline);
    for (const [cell, tile] of fixed) rules.keep(cell, onlyTurn(tile));
    if (!rules.follow()) return;
    for (const _ of backtrack(rules, this.#deadline)) yield possibleWiring(rules.turns);
  }
}
