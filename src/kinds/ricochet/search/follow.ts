import { isWon, type Problem, slide } from "../rules.ts";
import type { Bounds } from "./bounds.ts";
import type { Budget } from "./budget.ts";
import { directionOf, SIDES } from "./lanes.ts";
import { axesAsked, type Routes, startOf, type Waypoint } from "./routes.ts";
import type { Lead, Scene } from "./sketches.ts";
import type { Trips } from "./trips.ts";

/** Trying every move from a position takes about as long as visiting this many states. */
const WORK_PER_POSITION = 12;

/** What is known of a position that has been tried. */
interface Prospect {
  readonly movesLeft: number;
  /** The bounces that may come next. */
  readonly leads: readonly Lead[];
  readonly wins: boolean;
}

/**
 * Plays by the real rules, depth first, but only while some sketch can still win in time.
 *
 * No solution of the given length is missed. Its bounces are one of the sketches, and from any
 * position on it the rest of that sketch takes no more moves than the rest of the solution. There
 * must be no shorter solution: then a position that was met sooner cannot win in time.
 */
export class SketchRoutes implements Routes {
  readonly length: number;
  /** Whether there is a solution of this length at all. */
  readonly exist: boolean;
  readonly #problem: Problem;
  readonly #trips: Trips;
  readonly #solo: Int32Array;
  readonly #starts: readonly Scene[];
  readonly #budget: Budget;
  /** The position in hand. */
  readonly #cells: number[] = [];
  /** For each set of axes, the positions tried. */
  readonly #prospects: Map<number, Prospect>[] = [];
  /** For each scene and position: the most moves known to be too few, or the fewest known to do, negated. */
  readonly #answers: Map<number, number>[] = [];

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
    this.#starts = starts;
    this.#budget = budget;
    const leads: Lead[] = [];
    const { robots, axes } = startOf(problem);
    for (const start of starts) leads.push(...start.leads);
    this.#cells.push(...robots);
    this.exist = this.#wins(axes, leads, length);
  }

  passThrough({ move }: Waypoint, { robots, axes }: Waypoint): boolean {
    robots.forEach((cell, robot) => this.#cells[robot] = cell);
    const { leads, movesLeft } = this.#prospects[axes].get(this.#key())!;
    return this.#winsBy(move, axes, leads, movesLeft);
  }

  #key(): number {
    const cells = this.#cells;
    const base = this.#trips.lanes.cells;
    let key = 0;
    for (let robot = 0; robot < cells.length; robot++) key = key * base + cells[robot];
    return key;
  }

  /** Whether the position in hand wins in time, when the next bounce is among those offered. */
  #wins(axes: number, offered: readonly Lead[], movesLeft: number): boolean {
    const cells = this.#cells;
    if (movesLeft === 0) return isWon(this.#problem.goal, cells, axes);
    const prospects = this.#prospects[axes] ??= new Map();
    const key = this.#key();
    const known = prospects.get(key);
    if (known && known.movesLeft >= movesLeft) return known.movesLeft === movesLeft && known.wins;
    const leads: Lead[] = [];
    for (const lead of offered) if (this.#canFollow(lead, movesLeft, true)) leads.push(lead);
    let isHopeful = leads.length > 0;
    let wins = false;
    for (const { runner } of this.#starts) isHopeful ||= this.#solo[cells[runner]] <= movesLeft;
    if (isHopeful) {
      this.#budget.spend(WORK_PER_POSITION);
      for (let move = 0; move < cells.length * 4 && !wins; move++) {
        wins = this.#winsBy(move, axes, leads, movesLeft);
      }
    }
    prospects.set(key, { movesLeft, leads, wins });
    return wins;
  }

  /** Whether one move from the position in hand is legal, and leads to a win in time. */
  #winsBy(move: number, axes: number, leads: readonly Lead[], movesLeft: number): boolean {
    const cells = this.#cells;
    const { board, goal } = this.#problem;
    const { ends, steps } = this.#trips.lanes;
    const mover = move >> 2;
    const direction = move & 3;
    const from = cells[mover];
    const stop = slide(board, cells, mover, SIDES[direction]);
    if (stop === from) return false;
    if (stop !== ends[from * 4 + direction]) {
      const post = stop + steps[direction];
      const onward: Lead[] = [];
      let isSketched = false;
      for (const lead of leads) {
        const { robots } = lead.scene;
        if (lead.mover !== mover || robots[mover] !== stop) continue;
        if (cells[lead.blocker] !== post || robots[lead.blocker] !== post) continue;
        isSketched = true;
        for (const next of lead.scene.leads) onward.push(next);
      }
      if (!isSketched) return false;
      leads = onward;
    }
    cells[mover] = stop;
    const wins = this.#wins(axesAsked(goal, axes, move), leads, movesLeft - 1);
    cells[mover] = from;
    return wins;
  }

  /** Whether a sketch that starts with a lead wins in time. `isNow` if the robots are really there. */
  #canFollow({ mover, blocker, scene }: Lead, movesLeft: number, isNow: boolean): boolean {
    const trips = this.#trips;
    const cells = this.#cells;
    const moverFrom = cells[mover];
    const blockerFrom = cells[blocker];
    const stop = scene.robots[mover];
    const post = scene.robots[blocker];
    const costs = isNow && blockerFrom === post
      ? trips.bouncesAround(moverFrom, post)
      : trips.bounces[trips.rowOf(moverFrom) + post];
    const cost = trips.moves[trips.rowOf(blockerFrom) + post] +
      (costs >> 8 * directionOf(trips.lanes, stop, post) & 255);
    if (cost > movesLeft) return false;
    cells[mover] = stop;
    cells[blocker] = post;
    const wins = this.#canWin(scene, movesLeft - cost);
    cells[mover] = moverFrom;
    cells[blocker] = blockerFrom;
    return wins;
  }

  /** Whether a sketch wins in time from a scene, when some robots have gone on ahead of it. */
  #canWin({ robots, runner, toGo, leads, index }: Scene, movesLeft: number): boolean {
    const trips = this.#trips;
    const cells = this.#cells;
    let ahead = 0;
    for (let robot = 0; robot < cells.length; robot++) {
      if (cells[robot] !== robots[robot]) {
        ahead += trips.moves[trips.rowOf(robots[robot]) + cells[robot]];
      }
    }
    if (toGo - ahead > movesLeft) return false;
    if (ahead === 0 || this.#solo[cells[runner]] <= movesLeft) return true;
    const answers = this.#answers[index] ??= new Map();
    const key = this.#key();
    const known = answers.get(key) ?? 0;
    if (known < 0 ? movesLeft >= -known : movesLeft <= known) return known < 0;
    this.#budget.spend(1);
    let wins = false;
    for (let i = 0; i < leads.length && !wins; i++) {
      wins = this.#canFollow(leads[i], movesLeft, false);
    }
    answers.set(key, wins ? -movesLeft : movesLeft);
    return wins;
  }
}
