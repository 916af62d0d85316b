import type { Workspace } from "../../../core/workspace.ts";
import type { Grid } from "../../../grid/grid.ts";
import type { Tiled } from "../../../grid/tiling.ts";
import {
  Deduction,
  type Mark,
  type PlainRules,
  type Strike,
} from "../../wires/deduction/deduction.ts";
import { cellOf, narrow } from "../../wires/deduction/sides.ts";
import { SHAPE_BITS } from "../../wires/deduction/turns.ts";
import { linksOf } from "../../wires/links.ts";
import type { StationCell } from "../model.ts";
import { OutOfReach } from "./out_of_reach.ts";
import { TooFar } from "./too_far.ts";

interface RadiusMark extends Mark {
  readonly far: number;
  readonly reach: number;
}

/** The wiring rules read for a forest, and the two rules of the radius on top of them. */
export class RadiusDeduction extends Deduction {
  override readonly rulesBelow = { easy: "wiring", medium: "easy", hard: "medium" } as const;
  protected override readonly flawLevel = "easy";
  protected override readonly faults = { loop: "loop", island: "island", bridge: "stations" };
  readonly #far: TooFar = new TooFar(this.sides);
  readonly #reach: OutOfReach = new OutOfReach(this.sides);
  #stations: readonly StationCell[] = [];
  #onWork: () => void = () => {};

  /** Sets the stations for the next start. `onWork` may throw, to end long work. */
  place(stations: readonly StationCell[], onWork: () => void = () => {}): void {
    this.#stations = stations;
    this.#onWork = onWork;
    this.anchors = stations.map(({ cell }) => cell);
  }

  override start(grid: Grid, tiles: Uint8Array): boolean {
    this.#far.ledger.clear();
    this.#reach.ledger.clear();
    return super.start(grid, tiles);
  }

  override followRules(rules: PlainRules): boolean {
    do {
      if (!this.followWiring()) return false;
      if (rules === "wiring") return true;
      if (!this.#strike("far")) return false;
      if (rules === "medium" && !this.hasStruck() && !this.#strike("reach")) return false;
    } while (this.hasStruck());
    return true;
  }

  override strikeAs(grade: "easy" | "medium"): boolean {
    return this.#strike(grade === "easy" ? "far" : "reach");
  }

  #strike(rule: "far" | "reach"): boolean {
    // Once every tile is settled and none is too far, each is in reach.
    if (rule === "reach" && this.isFinished()) return true;
    const fault = rule === "far"
      ? this.#far.strike(this.#stations)
      : this.#reach.strike(this.#stations, this.#onWork);
    if (this.hasStruck()) this.stalls++;
    return fault < 0 || this.fail(rule, fault);
  }

  override listStrikes(): Strike[] | undefined {
    const flaws = super.listStrikes();
    if (flaws?.length !== 0) return flaws;
    const { turns, sides } = this;
    for (const [rule, level] of [["far", "easy"], ["reach", "medium"]] as const) {
      if (!this.#strike(rule)) return undefined;
      if (!this.hasStruck()) continue;
      return Array.from(sides.facts.subarray(sides.applied, sides.told), (fact) => {
        const cell = cellOf(fact);
        const had = turns[cell];
        return { cell, rule, level, turns: had & (SHAPE_BITS | ~narrow(had, fact)) };
      });
    }
    return [];
  }

  override mark(): RadiusMark {
    const { facts, groups, waves, stalls } = super.mark();
    const far = this.#far.ledger.mark();
    const reach = this.#reach.ledger.mark();
    return { facts, groups, waves, stalls, far, reach };
  }

  override undo(mark: RadiusMark): void {
    super.undo(mark);
    this.#far.ledger.undo(mark.far);
    this.#reach.ledger.undo(mark.reach);
  }
}

function createDeduction(board: Tiled, workspace: Workspace): RadiusDeduction {
  return new RadiusDeduction(linksOf(board, workspace));
}

/** The workspace's engine for boards of a size, knowing whatever it was last told. */
export function radiusDeductionIn(workspace: Workspace, board: Tiled): RadiusDeduction {
  return workspace.tables(createDeduction, board);
}
