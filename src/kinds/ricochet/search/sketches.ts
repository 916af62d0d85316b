import type { Workspace } from "../../../core/workspace.ts";
import type { Size } from "../../../grid/position.ts";
import * as arithmetic from "./arithmetic.ts";
import * as bounce from "./bounces.ts";
import { Bounces } from "./bounces.ts";
import type { Bounds } from "./bounds.ts";
import { assertRoom, type Budget } from "./budget.ts";
import type { HelperBound } from "./helper_bound.ts";
import { SOUTH } from "./lanes.ts";
import * as state from "./state.ts";
import { roomFor, StateTable } from "./table.ts";
import { NEVER } from "./trips.ts";

// As private constants these are folded into the code.
const { least } = arithmetic;
const { CELL_BITS, CELL_MASK, COST_MASK, COST_SHIFT, RANK_SHIFT, SECOND_MOVES } = bounce;
const { HELPERS, NOTE, RECORD } = state;

// Most states of a search differ only in how far robots have wandered that nothing has touched yet.
// A sketch leaves those out. It is a solution told by its bounces alone: the moves that a robot
// stops. Between its own bounces a robot is stopped only by walls, so it is left where the last one
// put it, and goes to the next by its shortest trip, through any robot in its way.
//
// The shortest sketch never overestimates. List the bounces of any real solution in order. That is
// a sketch, and each robot's real moves between two of its bounces are at least its shortest trip.
// The two robots of the latest bounce are known to be where it left them, so if they make the next
// one too, neither passes through the other for free. The must-turn rule only forbids solutions.
// The helper bound holds for sketches, as its argument never needs a robot to be in the way.
//
// A scene is where the bounces so far have left the robots, and which two made the latest. It is a
// record of the state table: the runner's cell, then the helpers in rising order, each as twice its
// cell plus 1 if it is one of those two. Its note is its distance from the start.

/** A scene on a sketch that is short enough. Robots have the indexes that the problem gives them. */
export interface Scene {
  readonly robots: readonly number[];
  readonly runner: number;
  /** The fewest moves of a sketch from here. */
  readonly toGo: number;
  /** The bounces that such sketches go on with. */
  readonly leads: Lead[];
  /** Its place among the scenes that were found with it. */
  readonly index: number;
}

/** A bounce that leads to a scene. */
export interface Lead {
  readonly mover: number;
  readonly blocker: number;
  readonly scene: Scene;
}

/** A visit to a scene takes about as long as this many to states. */
const WORK_PER_SCENE = 3;
/** The most bounces that one scene can have, for each cell of the board. */
const BOUNCES_PER_CELL = 80;
const LINK_SHIFT = 5;

/** The memory that a workspace keeps for sketches. */
interface Space {
  readonly table: StateTable;
  /** Runs of words: a scene's number inverted, then for each bounce the next scene and the cost. */
  links: Int32Array;
  /** The records of the scenes that one visit leads to, with costs as their notes. */
  children: Int32Array;
}

function createBounces(size: Size): Bounces {
  return new Bounces(size);
}

function createSpace(): Space {
  return { table: new StateTable(), links: new Int32Array(1024), children: new Int32Array(0) };
}

/** Writes a scene from the runner's cell and the helpers' doubled cells, in any order. */
function pack(
  words: Int32Array,
  at: number,
  runner: number,
  a: number,
  b: number,
  c: number,
  d: number,
): void {
  const lowAB = least(a, b), highAB = a + b - lowAB, lowCD = least(c, d), highCD = c + d - lowCD;
  const first = least(lowAB, lowCD), one = lowAB + lowCD - first;
  const other = least(highAB, highCD), fourth = highAB + highCD - other;
  const second = least(one, other);
  words[at] = runner | first << 10 | second << 21;
  words[at + 1] = one + other - second | fourth << 12;
}

/** Reads a scene into five cells. Returns a bit for each robot of the latest bounce. */
function unpack(words: Int32Array, at: number, cells: Int32Array): number {
  const low = words[at], high = words[at + 1];
  cells[0] = low & CELL_MASK;
  cells[1] = low >> 11 & CELL_MASK;
  cells[2] = low >>> 22;
  cells[3] = high >> 1 & 2047;
  cells[4] = high >> 13;
  const helpers = low >> 9 & 2 | low >> 19 & 4 | high << 3 & 8 | high >> 8 & 16;
  return helpers !== 0 && (helpers & helpers - 1) === 0 ? helpers | 1 : helpers;
}

/**
 * A* over scenes, for three robots or more. Like the search over states it raises a limit by one at
 * a time, and makes each bounce when the helper bound first admits it. It keeps every link, so as
 * to find all the sketches within the limit and not only the shortest.
 */
export class SketchSearch {
  /** The length of the shortest sketch, once the limit has reached it. */
  shortest = Infinity;
  #limit = 0;
  #linked = 0;
  /** For each distance from the start, the numbers of its scenes. */
  readonly #layers: number[][] = [[]];
  readonly #cells = new Int32Array(HELPERS + 1);
  readonly #space: Space;
  readonly #bound: HelperBound;
  readonly #bounces: Bounces;
  readonly #robots: readonly number[];
  readonly #runners: readonly number[];
  readonly #budget: Budget;

  constructor(
    bounds: Bounds,
    robots: readonly number[],
    runners: readonly number[],
    budget: Budget,
    workspace: Workspace,
  ) {
    this.#bound = bounds.helper;
    const { cells, steps } = bounds.helper.lanes, width = steps[SOUTH];
    this.#bounces = workspace.tables(createBounces, { width, height: cells / width });
    this.#bounces.prepare(bounds.terrain.trips, bounds.helper);
    this.#robots = robots;
    this.#runners = runners;
    this.#budget = budget;
    const space = this.#space = workspace.keep(createSpace), { table } = space;
    const words = cells * BOUNCES_PER_CELL * RECORD;
    if (space.children.length < words) space.children = new Int32Array(words);
    table.clear();
    for (const runner of runners) {
      this.#bound.rowOf(robots[runner]);
      const [low, high] = this.#packRobots(robots, runner, 0);
      this.#layers[0].push(table.add(low, high, 0));
    }
  }

  /** How many scenes it has met. */
  get size(): number {
    return this.#space.table.size;
  }

  /** Raises the limit, and makes the bounces that it admits. */
  raiseTo(limit: number): void {
    const layers = this.#layers;
    while (this.#limit < limit) {
      layers[++this.#limit] = [];
      for (let depth = 0; depth <= this.#limit; depth++) this.#advance(layers[depth], depth);
    }
  }

  /**
   * The first scenes of the sketches within the limit, with all that they lead to. It gives up if
   * there are more than `most` scenes in all.
   */
  sketches(most: number): Scene[] | undefined {
    const toGo = this.#measureBack(), { table } = this.#space, bounces = this.#bounces;
    const scenes = new Map<string, Scene>();
    const queue: { scene: Scene; touching: number; movesLeft: number }[] = [];
    const sceneAt = (
      robots: readonly number[],
      runner: number,
      touching: number,
      movesLeft: number,
    ): Scene | undefined => {
      const record = this.#packRobots(robots, runner, touching);
      const index = table.indexOf(record[0], record[1]);
      if (index < 0 || toGo[index] > movesLeft) return undefined;
      const key = String.fromCharCode(runner, touching, ...robots);
      if (!scenes.has(key)) {
        const scene = {
          robots: [...robots],
          runner,
          toGo: toGo[index],
          leads: [],
          index: scenes.size,
        };
        scenes.set(key, scene);
        queue.push({
          scene,
          touching,
          movesLeft: this.#limit - table.records[index * RECORD + NOTE],
        });
      }
      return scenes.get(key);
    };
    const starts = this.#runners.flatMap((runner) =>
      sceneAt(this.#robots, runner, 0, this.#limit) ?? []
    );
    for (const { scene: { robots, runner, leads }, touching, movesLeft } of queue) {
      if (queue.length > most) return undefined;
      this.#budget.spend(4 * WORK_PER_SCENE);
      for (let first = 0; first < robots.length; first++) {
        for (let second = 0; second < robots.length; second++) {
          const hasRunner = +(first === runner), pair = 1 << first | 1 << second;
          if (second === runner || (!hasRunner && second <= first)) continue;
          const rank = movesLeft - (hasRunner ? 0 : this.#bound.direct[robots[runner]]);
          const next = [...robots];
          let at = bounces.listFor(
            robots[first],
            robots[second],
            hasRunner,
            touching === pair,
            rank,
          );
          for (; bounces.words[at] >> RANK_SHIFT <= rank; at++) {
            const word = bounces.words[at], mover = word & SECOND_MOVES ? second : first;
            next[first] = word & CELL_MASK;
            next[second] = word >> CELL_BITS & CELL_MASK;
            const scene = sceneAt(next, runner, pair, movesLeft - (word >> COST_SHIFT & COST_MASK));
            if (scene) leads.push({ mover, blocker: first + second - mover, scene });
          }
        }
      }
    }
    return starts;
  }

  /** Visits the scenes at one distance from the start. */
  #advance(layer: readonly number[], depth: number): void {
    const space = this.#space, { table, children } = space, budget = this.#budget;
    const cells = this.#cells, layers = this.#layers, { solo } = this.#bound;
    for (let i = 0; i < layer.length; i++) {
      const touching = unpack(table.records, layer[i] * RECORD, cells);
      if (depth + solo[cells[0]] < this.shortest) this.shortest = depth + solo[cells[0]];
      budget.spend(WORK_PER_SCENE);
      const end = this.#visit(touching, this.#limit - depth);
      if (end === 0) continue;
      this.#reserve(end / RECORD);
      const { links } = space;
      let linked = this.#linked;
      links[linked++] = ~layer[i];
      for (let at = 0; at < end; at += RECORD) {
        const { size } = table, cost = children[at + NOTE];
        const child = table.add(children[at], children[at + 1], depth + cost);
        if (child === size) layers[depth + cost].push(child);
        links[linked++] = child << LINK_SHIFT | cost;
      }
      this.#linked = linked;
    }
  }

  /** Makes room for this many more scenes and links. */
  #reserve(count: number): void {
    const space = this.#space, { table, links } = space, budget = this.#budget;
    const scenes = table.size + count, words = this.#linked + count + 1;
    // A scene also has a number in its layer.
    assertRoom(budget, table.bytesFor(scenes) + scenes * 8 + words * 4 + this.#bounces.bytes);
    table.reserve(scenes, budget);
    if (words <= links.length) return;
    space.links = roomFor(words, links.length, budget);
    space.links.set(links);
  }

  /**
   * Writes the children of the scene in `#cells` for which the bound is exactly the moves left.
   * Those with a lower one were made in an earlier sweep. Returns how many words that took.
   */
  #visit(touching: number, movesLeft: number): number {
    const cells = this.#cells, robots = this.#robots.length, bounces = this.#bounces;
    const { rows, stride, direct } = this.#bound, { children } = this.#space, runner = cells[0];
    let end = 0;
    for (let helper = 1; helper < robots; helper++) {
      const b = cells[1 + +(helper <= 1)],
        c = cells[2 + +(helper <= 2)],
        d = cells[3 + +(helper <= 3)];
      const start = bounces.listFor(
        runner,
        cells[helper],
        1,
        touching === (1 | 1 << helper),
        movesLeft,
      );
      const { words } = bounces;
      for (let at = start, word; (word = words[at]) >> RANK_SHIFT <= movesLeft; at++) {
        const row = (word & CELL_MASK) * stride, a = word >> CELL_BITS & CELL_MASK;
        const bound = least(
          least(rows[row + a], rows[row + b]),
          least(rows[row + c], rows[row + d]),
        );
        const cost = word >> COST_SHIFT & COST_MASK;
        if (cost + bound !== movesLeft) continue;
        pack(children, end, word & CELL_MASK, a * 2 + 1, b * 2, c * 2, d * 2);
        children[end + NOTE] = cost;
        end += RECORD;
      }
    }
    const spare = movesLeft - direct[runner], row = runner * stride;
    if (spare <= 0) return end;
    for (let first = 1; first < robots; first++) {
      for (let second = first + 1; second < robots; second++) {
        const pair = 1 << first | 1 << second, others = 0b11110 ^ pair;
        const c = cells[31 - Math.clz32(others)], d = cells[31 - Math.clz32(others & -others)];
        const byOthers = least(rows[row + c], rows[row + d]);
        const start = bounces.listFor(cells[first], cells[second], 0, touching === pair, spare);
        const { words } = bounces;
        for (let at = start, word; (word = words[at]) >> RANK_SHIFT <= spare; at++) {
          const a = word & CELL_MASK, b = word >> CELL_BITS & CELL_MASK, cost = word >> RANK_SHIFT;
          if (cost + least(least(rows[row + a], rows[row + b]), byOthers) !== movesLeft) continue;
          pack(children, end, runner, a * 2 + 1, b * 2 + 1, c * 2, d * 2);
          children[end + NOTE] = cost;
          end += RECORD;
        }
      }
    }
    return end;
  }

  /** For each scene on a sketch within the limit, the fewest moves from there. Others get more. */
  #measureBack(): Uint8Array {
    const { records, size } = this.#space.table, { solo } = this.#bound;
    const toGo = new Uint8Array(size);
    for (let scene = 0; scene < size; scene++) {
      const moves = solo[records[scene * RECORD] & CELL_MASK];
      toGo[scene] = records[scene * RECORD + NOTE] + moves <= this.#limit ? moves : NEVER;
    }
    // Only a link that makes a detour can come later than those of its end, so few passes are needed.
    while (lowerByLinks(toGo, this.#space.links, this.#linked, records, this.#limit));
    return toGo;
  }

  /** The record of a scene, which lasts until the next is written. */
  #packRobots(robots: readonly number[], runner: number, touching: number): Int32Array {
    const helpers = this.#cells, { children } = this.#space, missing = this.#bound.lanes.cells;
    for (let helper = 0; helper < HELPERS; helper++) {
      const robot = helper + +(helper >= runner);
      helpers[helper] = (robot < robots.length ? robots[robot] : missing) * 2 +
        (touching >> robot & 1);
    }
    pack(children, 0, robots[runner], helpers[0], helpers[1], helpers[2], helpers[3]);
    return children;
  }
}

/** One pass back over the links, lowering what is within the limit. Says whether anything was. */
function lowerByLinks(
  toGo: Uint8Array,
  links: Int32Array,
  count: number,
  records: Int32Array,
  limit: number,
): boolean {
  let lowered = 0;
  for (let at = count - 1; at >= 0; at--) {
    let fewest = NEVER;
    for (; links[at] >= 0; at--) {
      fewest = least(fewest, toGo[links[at] >> LINK_SHIFT] + (links[at] & COST_MASK));
    }
    const scene = ~links[at];
    if (
      fewest === NEVER || fewest >= toGo[scene] || records[scene * RECORD + NOTE] + fewest > limit
    ) continue;
    toGo[scene] = fewest;
    lowered++;
  }
  return lowered > 0;
}
