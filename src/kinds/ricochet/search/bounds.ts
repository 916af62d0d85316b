import type { Workspace } from "../../../core/workspace.ts";
import type { Board } from "../rules.ts";
import { Bounces, CELL_MASK } from "./bounces.ts";
import type { Budget } from "./budget.ts";
import { Rook } from "./distances.ts";
import { HelperBound } from "./helper_bound.ts";
import { createLanes, type Lanes } from "./lanes.ts";
import { createRows, type Rows } from "./rows.ts";
import { SecondHelperBound } from "./second_helper_bound.ts";
import type { Bound } from "./state.ts";
import { createTripTables, Trips } from "./trips.ts";
import { lazily } from "../../../core/caching.ts";

/** What the searches on one board share, whatever their goals. It lasts until the next is made. */
export class Terrain {
  readonly lanes: Lanes;
  readonly rook: Rook;
  /** Only boards small enough for several robots may ask for these. */
  readonly rows: () => Rows;
  readonly #trips: () => Trips;

  constructor(board: Board, workspace: Workspace) {
    this.lanes = createLanes(board);
    this.rows = () => workspace.tables(createRows, board);
    this.rook = new Rook(this.lanes, this.rows);
    this.#trips = lazily(() => new Trips(this.lanes, workspace.tables(createTripTables, board)));
  }

  get trips(): Trips {
    return this.#trips();
  }
}

/** The bounds for one goal on one board. The stronger are built only once a search can repay them. */
export class Bounds {
  readonly helper: HelperBound;
  #secondHelper?: SecondHelperBound;
  readonly terrain: Terrain;

  constructor(terrain: Terrain, goal: number) {
    this.terrain = terrain;
    this.helper = new HelperBound(terrain.lanes, terrain.rook, terrain.rows, goal);
  }

  /** Whether the board is small enough for the tables of sketches. */
  allowSketches(budget: Budget): boolean {
    const { lanes } = this.terrain;
    return lanes.cells <= CELL_MASK + 1 &&
      Trips.bytesFor(lanes) + Bounces.bytesFor(lanes.cells) <= budget.bytes / 4;
  }

  /** The bytes that the tables take. */
  get bytes(): number {
    return this.helper.bytes + (this.#secondHelper?.bytes ?? 0);
  }

  /** Builds what a search that holds this many states is likely to repay. Call it between sweeps. */
  strengthen(states: number, budget: Budget): void {
    const { lanes, solo } = this.helper;
    if (this.#secondHelper || states < SecondHelperBound.work(lanes)) return;
    if (SecondHelperBound.mostBytes(lanes) > budget.bytes / 4) return;
    this.#secondHelper = new SecondHelperBound(lanes, solo, budget);
  }

  /** The strongest bound at hand, ready for questions about this many moves left. */
  allowing(movesLeft: number): Bound {
    const bound = this.#secondHelper?.covers(movesLeft) ? this.#secondHelper : this.helper;
    bound.allow(movesLeft);
    return bound;
  }
}
