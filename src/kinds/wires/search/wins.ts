import type { Finding, SearchLimits } from "../../../core/solving.ts";
import { counted, describePosition, describePositions } from "../../../core/error_wording.ts";
import type { Workspace } from "../../../core/workspace.ts";
import { createGrid, type Grid, isHole } from "../../../grid/grid.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import type { Deduction, Fault, FixedTiles } from "../deduction/deduction.ts";
import { deduce, type Effort, unsettledShare } from "../deduction/grade.ts";
import type { Evidence, Snapshot } from "../explain/snapshot.ts";
import { decodeTiles, type WireBoard } from "../tiles.ts";
import { type Deadline, startDeadline, whyCutShort } from "./backtrack.ts";

/** A winning arrangement. A kind adds whatever else its answers hold. */
export interface Win {
  readonly tiles: Uint8Array;
}

/** How a rule that a kind adds to those of the wiring is shown and told. */
export interface OwnRule {
  /** Finds a breach of it at the tile in focus, or near it. */
  find(snapshot: Snapshot): Evidence | undefined;
  /** A breach as the reason that a board has no solution. `where` is empty, or " at" a place. */
  describe(where: string): string;
  /** Whether a reader must be told which tile suffers, as there is no loop or the like to trace. */
  readonly hasVictim?: boolean;
  /** Whether it goes by the sides that are known to be bare, and not by wires alone. */
  readonly restsOnGaps?: boolean;
}

export const NO_ARRANGEMENT = "no arrangement of the tiles joins them all";

/**
 * The exact search for the arrangements that win a puzzle. A kind says which rules hold and what
 * wins; counting, explaining and hinting are built on that. It holds its workspace while in use.
 */
export abstract class WinSearch<KindWin extends Win = Win> {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  readonly deadline: Deadline;
  readonly workspace: Workspace;
  /** The rules that never strike a winning turn. There are none where there is spare wire. */
  abstract readonly known: Deduction | undefined;
  /** The kind's own rules, by the fault that each forbids. */
  readonly ownRules: Readonly<Record<Fault, OwnRule>> = {};
  /** What it means that no arrangement wins. */
  protected readonly noWin: string = NO_ARRANGEMENT;
  /** What the latest search found, so far as it got. */
  wins: KindWin[] = [];
  /** The reasoning that it took before any guess. */
  effort?: Effort;
  /** The share of the tiles that the rules below its grade left unsettled, if there are such. */
  depth?: number;
  /** Why it found no win, if it ran to its end. */
  whyNone = NO_ARRANGEMENT;

  constructor(board: WireBoard, limits: SearchLimits, workspace: Workspace) {
    this.deadline = startDeadline(limits);
    this.grid = createGrid(board);
    this.tiles = decodeTiles(board.tiles, board);
    this.workspace = workspace;
  }

  /** Adds up to `wanted` wins that have the fixed tiles to `wins`, or else sets `whyNone`. */
  protected abstract search(wanted: number, fixed: FixedTiles): void;

  /** Looks for up to `wanted` wins that have the fixed tiles. It throws when out of time. */
  find(wanted: number, fixed: FixedTiles = new Map()): KindWin[] {
    const { tiles, grid: { tiling } } = this;
    const blank = this.#findBlank();
    this.wins = [];
    for (const [cell, tile] of fixed) {
      if (tiling.shapeOf(tile) !== tiling.shapeOf(tiles[cell])) return this.wins;
    }
    if (blank >= 0) this.whyNone = `the tile at ${this.place(blank)} has no wire`;
    else this.search(wanted, fixed);
    return this.wins;
  }

  /** A tile with no wire, unless it is an anchor and so needs none; or -1. */
  #findBlank(): number {
    const { grid, tiles } = this;
    const anchors = new Set(this.known?.anchors);
    let cell = tiles.indexOf(0);
    while (isHole(grid, cell) || anchors.has(cell)) cell = tiles.indexOf(0, cell + 1);
    return cell;
  }

  /** Looks for two wins, and returns why that is not known if the search is cut short. */
  findTwo(): string | undefined {
    const why = whyCutShort(() => this.find(2));
    if (why === undefined) return undefined;
    if (this.wins.length > 0) return `${why}, with one solution found and a second not ruled out`;
    return this.known ? why : `${why}; spare wire leaves little to deduce on this board`;
  }

  /** Searches for a second solution, and shows where it differs from the first. */
  checkUnique(): Finding {
    const why = this.findTwo();
    if (why) return { outcome: "unknown", message: `not known to be unique: ${why}` };
    const [first, second] = this.wins;
    if (!first) return { outcome: "fail", message: `unsolvable: ${this.whyNone}` };
    if (!second) return { outcome: "pass", message: "exactly one arrangement wins" };
    const differences: Position[] = [];
    first.tiles.forEach((tile, cell) => {
      if (tile !== second.tiles[cell]) differences.push(positionOf(this.grid, cell));
    });
    return {
      outcome: "fail",
      message: `not unique: two solutions differ in ${counted(differences.length, "tile")}, at ` +
        describePositions(differences, 24),
    };
  }

  /** Applies the rules of every grade, ready for guessing. False if they contradict. */
  protected deduce(known: Deduction, fixed: FixedTiles): boolean {
    const isPossible = known.start(this.grid, this.tiles);
    known.fix(fixed);
    const noteDepth = (): number => this.depth = unsettledShare(known, this.grid);
    this.depth = undefined;
    this.effort = isPossible ? deduce(known, "hard", this.deadline, noteDepth) : undefined;
    if (!this.effort) this.#blame(known);
    return this.effort !== undefined;
  }

  #blame({ trouble, troubleAt }: Deduction): void {
    const where = troubleAt < 0 ? "" : ` at ${this.place(troubleAt)}`;
    const causes: Record<string, string> = {
      stuck: `every turn of the tile${where} is ruled out`,
      loop: `the wires that are forced close a loop${where}`,
      island: `the wires that are forced seal off an island${where}`,
    };
    this.whyNone = `${this.noWin}: ${causes[trouble] ?? this.ownRules[trouble].describe(where)}`;
  }

  protected place(cell: number): string {
    return describePosition(positionOf(this.grid, cell));
  }
}
