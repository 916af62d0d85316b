import { isWon, type Problem } from "../rules.ts";
import type { Bounds } from "./bounds.ts";
import type { Budget } from "./budget.ts";
import { directionOf } from "./lanes.ts";
import { type Routes, startOf, stepsFrom, type Waypoint } from "./routes.ts";
import type { Lead, Scene } from "./sketches.ts";
import type { Trips } from "./trips.ts";

/** Trying every move from a position takes about as long as visiting this many states. */
const WORK_PER_POSITION = 12;

/** What is known of a position that some sketch can still win from. */
interface Prospect {
  readonly depth: number;
  /** The bounces that may come next. */
  readonly leads: readonly Lead[];
  readonly wins: boolean;
}

function keyOf({ robots, axes }: Waypoint): string {
  return String.fromCharCode(axes, ...robots);
}

/**
 * Plays by the real rules, depth first, but only while some sketch can still win in time.
 *
 * No solution of the given length is missed. Its bounces are one of the sketches, and from any
 * position on it the rest of that sketch takes no more moves than the rest of the solution. There
 * must be no shorter solution: then a position that was met at less depth cannot win in time.
 */
export class SketchRoutes implements Routes {
  readonly length: number;
  readonly #problem: Problem;
  readonly #trips: Trips;
  readonly #solo: Int32Array;
  readonly #runners: readonly number[];
  readonly #budget: Budget;
  readonly #prospects = new Map<string, Prospect>();
  /** What `#canWin` has found, for each scene and number of moves, by the robots' cells. */
  readonly #answers = new Map<Scene, Map<number, boolean>[]>();

  /** `starts` are the first scenes of all the sketches of up to `length` moves. */
  constructor(
    problem: Problem,
    bounds: Bounds,
    starts: readonly Scene[],
    length: number,
    budget: Budget,
  ) {
    this.length = length;
    this.#problem = problem;
    this.#trips = bounds.terrain.trips;
    this.#solo = bounds.helper.solo;
    this.#runners = starts.map(({ runner }) => runner);
    this.#budget = budget;
    this.#explore(startOf(problem), starts.flatMap(({ leads }) => leads));
  }

  /** Whether there is a solution of this length at all. */
  get exist(): boolean {
    return this.#prospects.get(keyOf(startOf(this.#problem)))?.wins ?? false;
  }

  passThrough(next: Waypoint, from: Waypoint): boolean {
    return this.#winsAfter(next, this.#prospects.get(keyOf(from))!.leads);
  }

  /** Whether the move to `next` wins in time, where these were the leads before it. */
  #winsAfter(next: Waypoint, leads: readonly Lead[]): boolean {
    const { robots, move } = next, { ends, steps } = this.#trips.lanes;
    const mover = move >> 2, stop = robots[mover];
    if (ends[stop * 4 + (move & 3)] === stop) return this.#explore(next, leads);
    const post = stop + steps[move & 3], blocker = robots.indexOf(post);
    const taken = leads.filter((lead) =>
      lead.mover === mover && lead.blocker === blocker &&
      lead.scene.robots[mover] === stop && lead.scene.robots[blocker] === post
    );
    return taken.length > 0 && this.#explore(next, taken.flatMap(({ scene }) => scene.leads));
  }

  #explore(at: Waypoint, offered: readonly Lead[]): boolean {
    const { robots, axes, depth } = at, movesLeft = this.length - depth;
    if (movesLeft === 0) return isWon(this.#problem.goal, robots, axes);
    const key = keyOf(at), known = this.#prospects.get(key);
    if (known && known.depth <= depth) return known.depth === depth && known.wins;
    const cells = [...robots];
    const leads = offered.filter((lead) => this.#canFollow(lead, cells, movesLeft, true));
    let wins = false;
    if (
      leads.length > 0 || this.#runners.some((runner) => this.#solo[robots[runner]] <= movesLeft)
    ) {
      this.#budget.spend(WORK_PER_POSITION);
      const onward = {
        length: this.length,
        passThrough: (next: Waypoint) => this.#winsAfter(next, leads),
      };
      wins = !stepsFrom(this.#problem, onward, at).next().done;
    }
    this.#prospects.set(key, { depth, leads, wins });
    return wins;
  }

  /** Whether a sketch that starts with a lead wins in time. `isNow` if the robots are really there. */
  #canFollow(
    { mover, blocker, scene }: Lead,
    cells: number[],
    movesLeft: number,
    isNow: boolean,
  ): boolean {
    const trips = this.#trips, moverFrom = cells[mover], blockerFrom = cells[blocker];
    const stop = scene.robots[mover], post = scene.robots[blocker];
    const costs = isNow && blockerFrom === post
      ? trips.bouncesAround(moverFrom, post)
      : trips.bounces[trips.rowOf(moverFrom) + post];
    const cost = trips.moves[trips.rowOf(blockerFrom) + post] +
      (costs >> 8 * directionOf(trips.lanes, stop, post) & 255);
    if (cost > movesLeft) return false;
    cells[mover] = stop;
    cells[blocker] = post;
    const wins = this.#canWin(scene, cells, movesLeft - cost);
    cells[mover] = moverFrom;
    cells[blocker] = blockerFrom;
    return wins;
  }

  /** Whether a sketch wins in time from a scene, when some robots have gone on ahead of it. */
  #canWin(scene: Scene, cells: number[], movesLeft: number): boolean {
    const trips = this.#trips;
    let ahead = 0, key = 0;
    for (let robot = 0; robot < cells.length; robot++) {
      if (cells[robot] === scene.robots[robot]) continue;
      ahead += trips.moves[trips.rowOf(scene.robots[robot]) + cells[robot]];
      key += (cells[robot] + 1) * trips.stride ** robot;
    }
    if (scene.toGo - ahead > movesLeft) return false;
    if (ahead === 0 || this.#solo[cells[scene.runner]] <= movesLeft) return true;
    if (!this.#answers.has(scene)) this.#answers.set(scene, []);
    const answers = this.#answers.get(scene)![movesLeft] ??= new Map();
    let wins = answers.get(key);
    if (wins === undefined) {
      this.#budget.spend(1);
      wins = scene.leads.some((lead) => this.#canFollow(lead, cells, movesLeft, false));
      answers.set(key, wins);
    }
    return wins;
  }
}
