import type { Finding, SearchLimits, Solved, SolveOptions } from "../../core/solving.ts";
import { counted } from "../../core/error_wording.ts";
import type { Workspace } from "../../core/workspace.ts";
import { countTiles } from "../../grid/grid.ts";
import { positionOf } from "../../grid/position.ts";
import type { Context } from "../kind.ts";
import { type Deduction, deductionIn, type FixedTiles } from "../wires/deduction/deduction.ts";
import { deduce } from "../wires/deduction/grade.ts";
import { onlyTurn, possibleWiring } from "../wires/deduction/turns.ts";
import { spareWire } from "../wires/joins.ts";
import { canonicalWires } from "../wires/rules.ts";
import type { WireSolveOptions } from "../wires/model.ts";
import { analyse } from "../wires/search/analyse.ts";
import { backtrack, whyCutShort } from "../wires/search/backtrack.ts";
import { fairWalls } from "../wires/search/fair_walls.ts";
import { NO_ARRANGEMENT, type Win, WinSearch } from "../wires/search/wins.ts";
import { encodeTiles } from "../wires/tiles.ts";
import { rootTree } from "../wires/trees.ts";
import type { LightEmAllPuzzle } from "./model.ts";
import { radiusFor } from "./rules.ts";
import { SpareWireRules } from "./spare_wire.ts";
import { someWinningStation } from "./stations.ts";

interface StationWin extends Win {
  /** One cell from which the station lights the arrangement. */
  readonly station: number;
}

function tooSmall(radius: number): string {
  return `the wires can all be joined, but radius ${radius} is too small from every tile`;
}

/** The search for arrangements that one station can light. */
export class LightEmAllSearch extends WinSearch<StationWin> {
  readonly known: Deduction | undefined;
  /** The wire ends beyond those that a tree needs. */
  readonly #spare: number;
  readonly #radius?: number;

  constructor(puzzle: LightEmAllPuzzle, limits: SearchLimits, workspace: Workspace) {
    super(puzzle, limits, workspace);
    this.#spare = spareWire(this.tiles, this.grid.holes?.length);
    this.#radius = puzzle.radius;
    this.known = this.#spare === 0 ? deductionIn(workspace, this.grid) : undefined;
  }

  protected search(wanted: number, fixed: FixedTiles): void {
    if (this.known) this.#findTrees(this.known, wanted, fixed);
    else if (this.#spare > 0) this.#findWithSpareWire(wanted, fixed);
    else {
      this.whyNone = `there is too little wire: joining ${countTiles(this.grid)} tiles takes ` +
        `${counted(-this.#spare, "more wire end")}`;
    }
  }

  /** On a tree, half the diameter tells whether some station wins, with no flood from any. */
  #findTrees(known: Deduction, wanted: number, fixed: FixedTiles): void {
    const { grid, deadline, workspace } = this;
    const radius = this.#radius ?? Infinity;
    if (!this.deduce(known, fixed)) return;

    // Range is costly to test and seldom matters, so it prunes only once a tree has been too long.
    let isTight = false;
    const canReach = (turns: Uint16Array): boolean =>
      someWinningStation(grid, possibleWiring(turns), radius, deadline, workspace) !== undefined;
    const beforeGuessing = this.effort!.difficulty === "expert" && known.turns.slice();
    for (const _ of backtrack(known, deadline, () => !isTight || canReach(known.turns))) {
      const tiles = possibleWiring(known.turns);
      const tree = rootTree(grid, tiles, workspace);
      if (!tree) {
        this.whyNone = `${NO_ARRANGEMENT}: where every wire meets a wire, they close a loop`;
      } else if (tree.diameter > 2 * radius) {
        const which = beforeGuessing ? "in one such arrangement " : "";
        this.whyNone = `${tooSmall(radius)}: ${which}the best place for the station, ` +
          `${this.place(tree.centre)}, needs radius ${Math.ceil(tree.diameter / 2)}`;
        if (!isTight && beforeGuessing && !canReach(beforeGuessing)) return;
        isTight = true;
      } else if (this.wins.push({ tiles, station: tree.centre }) === wanted) return;
    }
  }

  #findWithSpareWire(wanted: number, fixed: FixedTiles): void {
    // Readers insist on a radius where there is spare wire. Without one, joining up is enough.
    const radius = this.#radius ?? this.tiles.length;
    for (const tiles of this.#arrangementsWithin(radius, fixed)) {
      const station = someWinningStation(this.grid, tiles, radius, this.deadline, this.workspace)!;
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
    const rules = new SpareWireRules(this, radius);
    for (const [cell, tile] of fixed) rules.keep(cell, onlyTurn(this.grid.tiling, tile));
    if (!rules.follow()) return;
    for (const _ of backtrack(rules, this.deadline)) yield possibleWiring(rules.turns);
  }
}

/** Solves from the board alone, replacing any `solution` and `analysis`. */
export function solve(
  puzzle: LightEmAllPuzzle,
  options: SolveOptions & WireSolveOptions,
  { workspace, speaker }: Context,
): Solved<LightEmAllPuzzle> {
  const { solution: _key, ...board } = puzzle;
  const search = new LightEmAllSearch(puzzle, options, workspace);
  // Depth came with version 2.
  const version = Math.max(puzzle.version, options.measure ? 2 : 1);
  const analysis = analyse(search, version, options.explain ? speaker : undefined, options.all);
  const [win] = search.wins;
  if (analysis.status === "unknown") return { ...board, analysis };
  if (!win) return { ...board, solution: null, analysis };
  const tiles = encodeTiles(win.tiles, puzzle, workspace);
  return { ...board, solution: { tiles, station: positionOf(puzzle, win.station) }, analysis };
}

/** The board with walls added so that one solution is left. */
export function mend(
  puzzle: LightEmAllPuzzle,
  limits: SearchLimits,
  { workspace }: Context,
): LightEmAllPuzzle | undefined {
  const walls = fairWalls(new LightEmAllSearch(puzzle, limits, workspace), puzzle.solution?.tiles);
  return walls && { ...puzzle, walls };
}

/** Searches afresh for a second solution, and shows where it differs from the first. */
export function checkUnique(
  puzzle: LightEmAllPuzzle,
  limits: SearchLimits,
  { workspace }: Context,
): Finding {
  return new LightEmAllSearch(puzzle, limits, workspace).checkUnique();
}

/** The radius of the board's one tree, where the rules find that without a guess. */
function deducedRadius(puzzle: LightEmAllPuzzle, workspace: Workspace): number | undefined {
  const { known, grid, tiles, deadline } = new LightEmAllSearch(puzzle, {}, workspace);
  let radius: number | undefined;
  whyCutShort(() => {
    const effort = known?.start(grid, tiles) && deduce(known, "hard", deadline);
    if (!known || !effort || effort.difficulty === "expert") return;
    const tree = rootTree(grid, possibleWiring(known.turns), workspace);
    if (tree) radius = radiusFor(tree.diameter);
  });
  return radius;
}

/** The board whichever way up it is. A format that leaves the radius out makes it no other. */
export function canonicalForm(puzzle: LightEmAllPuzzle, workspace: Workspace): string {
  return `${puzzle.radius ?? deducedRadius(puzzle, workspace) ?? "-"} ${canonicalWires(puzzle)}`;
}
