import type { Finding, SearchLimits, Solved, SolveOptions } from "../../core/solving.ts";
import { counted } from "../../core/error_wording.ts";
import type { Workspace } from "../../core/workspace.ts";
import { countTiles } from "../../grid/grid.ts";
import { cellAt } from "../../grid/position.ts";
import type { Context } from "../kind.ts";
import type { FixedTiles } from "../wires/deduction/deduction.ts";
import { possibleWiring } from "../wires/deduction/turns.ts";
import { spareWire } from "../wires/joins.ts";
import type { WireSolveOptions } from "../wires/model.ts";
import { analyse } from "../wires/search/analyse.ts";
import { backtrack } from "../wires/search/backtrack.ts";
import { fairWalls } from "../wires/search/fair_walls.ts";
import { type OwnRule, WinSearch } from "../wires/search/wins.ts";
import { encodeTiles } from "../wires/tiles.ts";
import { type RadiusDeduction, radiusDeductionIn } from "./deduction/deduction.ts";
import { stationRules } from "./explain.ts";
import type { SubstationsPuzzle } from "./model.ts";

/** The search for arrangements that the stations light between them. */
export class SubstationsSearch extends WinSearch {
  readonly known: RadiusDeduction;
  override readonly ownRules: Readonly<Record<string, OwnRule>>;
  protected override readonly noWin = "no arrangement of the tiles lights them all";

  constructor(puzzle: SubstationsPuzzle, limits: SearchLimits, workspace: Workspace) {
    super(puzzle, limits, workspace);
    // No route is longer than the board, and the rules keep a radius in a few bits.
    const stations = puzzle.stations.map((station) => ({
      cell: cellAt(puzzle, station),
      radius: Math.min(station.radius, this.tiles.length),
    }));
    this.known = radiusDeductionIn(workspace, this.grid);
    this.known.place(stations, this.deadline);
    this.ownRules = stationRules(stations);
  }

  protected search(wanted: number, fixed: FixedTiles): void {
    const { grid, known } = this;
    const stations = known.anchors;
    const spare = spareWire(this.tiles, grid.holes?.length, stations.length);
    this.whyNone = this.noWin;
    if (spare < 0) {
      this.whyNone = `there is too little wire: feeding ${countTiles(grid)} tiles from ` +
        `${counted(stations.length, "station")} takes ${counted(-spare, "more wire end")}`;
    } else if (this.deduce(known, fixed)) {
      // The rules find every fault in an arrangement that is complete.
      for (const _ of backtrack(known, this.deadline)) {
        if (this.wins.push({ tiles: possibleWiring(known.turns) }) === wanted) return;
      }
    }
  }
}

/** Solves from the board alone, replacing any `solution` and `analysis`. */
export function solve(
  puzzle: SubstationsPuzzle,
  options: SolveOptions & WireSolveOptions,
  { workspace, speaker }: Context,
): Solved<SubstationsPuzzle> {
  const { solution: _key, ...board } = puzzle;
  const search = new SubstationsSearch(puzzle, options, workspace);
  const analysis = analyse(
    search,
    Math.max(2, puzzle.version),
    options.explain ? speaker : undefined,
    options.all,
  );
  const [win] = search.wins;
  if (analysis.status === "unknown") return { ...board, analysis };
  const solution = win ? { tiles: encodeTiles(win.tiles, puzzle, workspace) } : null;
  return { ...board, solution, analysis };
}

/** The board with walls added so that one solution is left. */
export function mend(
  puzzle: SubstationsPuzzle,
  limits: SearchLimits,
  { workspace }: Context,
): SubstationsPuzzle | undefined {
  const walls = fairWalls(new SubstationsSearch(puzzle, limits, workspace), puzzle.solution?.tiles);
  return walls && { ...puzzle, walls };
}

/** Searches afresh for a second solution, and shows where it differs from the first. */
export function checkUnique(
  puzzle: SubstationsPuzzle,
  limits: SearchLimits,
  { workspace }: Context,
): Finding {
  return new SubstationsSearch(puzzle, limits, workspace).checkUnique();
}
