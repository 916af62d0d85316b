import type { Workspace } from "../../../core/workspace.ts";
import type { Size } from "../../../grid/position.ts";
import * as arithmetic from "./arithmetic.ts";
import * as bounce from "./bounces.ts";
import { Bounces } from "./bounces.ts";
import type { Bounds } from "./bounds.ts";
import { assertRoom, type Budget, BudgetSpent } from "./budget.ts";
import type { HelperBound } from "./helper_bound.ts";
import { SOUTH } from "./lanes.ts";
import * as packing from "./scene.ts";
import * as state from "./state.ts";
import { roomFor, StateTable } from "./table.ts";
import { NEVER } from "./trips.ts";

// As private constants these are folded into the code.
const { highestBit, least } = arithmetic;
const { CELL_BITS, CELL_MASK, COST_MASK, COST_SHIFT, RANK_SHIFT, SECOND_MOVES } = bounce;
const { coupleApartFrom, couplesAmong, isCouple, pack, unpack } = packing;
const { HELPERS, NOTE, RECORD } = state;

// Most states of a search differ only in how far robots have wandered that nothing has touched yet.
// A sketch leaves those out. It is a solution told by its bounces alone: the moves that a robot
// stops. Between its own bounces a robot is stopped only by walls, so it is left where the last one
// put it, and goes to the next by its shortest trip, through any robot in its way.
//
// The shortest sketch never overestimates. List the bounces of any real solution in order. That is
// a sketch, and each robot's real moves between two of its bounces are at least its shortest trip.
// Two robots whose last bounce was the same one are a couple. They really stood so at one time, so
// if they bounce again, neither passes through the other for free. Must-turn only forbids solutions.
// The helper bound holds for sketches, as its argument never needs a robot to be in the way.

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
const MOST_SCENES = 2 ** (31 - LINK_SHIFT) - 1;
/** How many scenes are visited between looks at the budget. */
const BATCH = 64;
/** How many words of children are kept at once. */
const BATCH_WORDS = 64 * RECORD;

/** The memory that a workspace keeps for sketches. */
interface Space {
  readonly table: StateTable;
  /** Runs of words: a scene's number inverted, then for each bounce the next scene and the cost. */
  links: Int32Array;
  /**
   * The records of the scenes that visits lead to. A note is the cost, and in the first child of
   * each scene, above that, the number of that scene plus one.
   */
  children: Int32Array;
}

function createBounces(size: Size): Bounces {
  return new Bounces(size);
}

function createSpace(): Space {
  return { table: new StateTable(), links: new Int32Array(1024), children: new Int32Array(0) };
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
  /** The words in use, of the links and of the children. */
  #linked = 0;
  #made = 0;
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
    const { cells, steps } = bounds.helper.lanes;
    const width = steps[SOUTH];
    this.#bounces = workspace.tables(createBounces, { width, height: cells / width });
    this.#bounces.prepare(bounds.terrain.trips, bounds.helper);
    this.#robots = robots;
    this.#runners = runners;
    this.#budget = budget;
    const space = this.#space = workspace.keep(createSpace);
    const { table } = space;
    const words = cells * BOUNCES_PER_CELL * RECORD + BATCH_WORDS;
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
    const toGo = this.#measureBack();
    const { table } = this.#space;
    const bounces = this.#bounces;
    const { cells } = this.#bound.lanes;
    const afterCouple = this.#leastByCouple(toGo);
    const scenes = new Map<string, Scene>();
    const queue: { scene: Scene; coupled: number; movesLeft: number }[] = [];
    const sceneAt = (
      robots: readonly number[],
      runner: number,
      coupled: number,
      movesLeft: number,
    ): Scene | undefined => {
      const record = this.#packRobots(robots, runner, coupled);
      const index = table.indexOf(record[0], record[1]);
      if (index < 0 || toGo[index] > movesLeft) return undefined;
      const key = String.fromCharCode(runner, coupled, ...robots);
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
          coupled,
          movesLeft: this.#limit - table.records[index * RECORD + NOTE],
        });
      }
      return scenes.get(key);
    };
    const starts = this.#runners.flatMap((runner) =>
      sceneAt(this.#robots, runner, 0, this.#limit) ?? []
    );
    for (const { scene: { robots, runner, leads }, coupled, movesLeft } of queue) {
      if (queue.length > most) return undefined;
      this.#budget.spend(4 * WORK_PER_SCENE);
      const couples = couplesAmong(coupled, robots, this.#bound.lanes);
      for (let first = 0; first < robots.length; first++) {
        for (let second = 0; second < robots.length; second++) {
          const hasRunner = +(first === runner);
          const pair = 1 << first | 1 << second;
          if (second === runner || (!hasRunner && second <= first)) continue;
          const rank = movesLeft - (hasRunner ? 0 : this.#bound.direct[robots[runner]]);
          const next = [...robots];
          let at = bounces.listFor(
            robots[first],
            robots[second],
            hasRunner,
            isCouple(couples, pair),
            rank,
          );
          for (; bounces.words[at] >> RANK_SHIFT <= rank; at++) {
            const word = bounces.words[at];
            const mover = word & SECOND_MOVES ? second : first;
            next[first] = word & CELL_MASK;
            next[second] = word >> CELL_BITS & CELL_MASK;
            const left = movesLeft - (word >> COST_SHIFT & COST_MASK);
            if (afterCouple[next[first] * cells + next[second]] > left) continue;
            const scene = sceneAt(
              next,
              runner,
              pair | coupleApartFrom(couples, pair),
              left,
            );
            if (scene) leads.push({ mover, blocker: first + second - mover, scene });
          }
        }
      }
    }
    return starts;
  }

  /** Visits the scenes at one distance from the start. */
  #advance(layer: readonly number[], depth: number): void {
    const { table } = this.#space;
    const cells = this.#cells;
    const { solo, lanes } = this.#bound;
    const movesLeft = this.#limit - depth;
    for (let from = 0; from < layer.length; from += BATCH) {
      const to = Math.min(from + BATCH, layer.length);
      this.#budget.spend((to - from) * WORK_PER_SCENE);
      for (let i = from; i < to; i++) {
        const couples = couplesAmong(unpack(table.records, layer[i] * RECORD, cells), cells, lanes);
        if (depth + solo[cells[0]] < this.shortest) this.shortest = depth + solo[cells[0]];
        const start = this.#made;
        this.#bounceRunner(couples, movesLeft);
        this.#bounceHelpers(couples, movesLeft);
        if (this.#made > start) this.#space.children[start + NOTE] |= layer[i] + 1 << LINK_SHIFT;
        if (this.#made > BATCH_WORDS) this.#keepChildren(depth);
      }
    }
    this.#keepChildren(depth);
  }

  /** Adds the children that have been made to the table, and links their parents to them. */
  #keepChildren(depth: number): void {
    const space = this.#space;
    const { table, children } = space;
    const budget = this.#budget;
    const end = this.#made;
    const scenes = table.size + end / RECORD;
    const words = this.#linked + end;
    // A scene also has a number in its layer.
    assertRoom(budget, table.bytesFor(scenes) + scenes * 8 + words * 4 + this.#bounces.bytes);
    if (scenes > MOST_SCENES) throw new BudgetSpent("the most positions that it can number");
    table.reserve(scenes, budget);
    if (words > space.links.length) {
      const old = space.links;
      space.links = roomFor(words, old.length, budget);
      space.links.set(old);
    }
    table.warm(children, end / RECORD);
    const { links } = space;
    const layers = this.#layers;
    let linked = this.#linked;
    for (let at = 0; at < end; at += RECORD) {
      const { size } = table;
      const note = children[at + NOTE];
      const cost = note & COST_MASK;
      if (note !== cost) links[linked++] = -(note >> LINK_SHIFT);
      const child = table.add(children[at], children[at + 1], depth + cost);
      if (child === size) layers[depth + cost].push(child);
      links[linked++] = child << LINK_SHIFT | cost;
    }
    this.#linked = linked;
    this.#made = 0;
  }

  /**
   * Makes those children of the scene in `#cells` that the runner has a part in, and for which the
   * bound is exactly the moves left. Any with a lower one were made in an earlier sweep.
   */
  #bounceRunner(couples: number, movesLeft: number): void {
    const cells = this.#cells;
    const bounces = this.#bounces;
    const { rows, stride } = this.#bound;
    const { children } = this.#space;
    let end = this.#made;
    for (let helper = 1; helper < this.#robots.length; helper++) {
      const one = 1 + +(helper <= 1);
      const two = 2 + +(helper <= 2);
      const three = 3 + +(helper <= 3);
      const b = cells[one];
      const c = cells[two];
      const d = cells[three];
      const pair = 1 | 1 << helper;
      const kept = coupleApartFrom(couples, pair);
      const start = bounces.listFor(cells[0], cells[helper], 1, isCouple(couples, pair), movesLeft);
      const { words } = bounces;
      for (let at = start, word; (word = words[at]) >> RANK_SHIFT <= movesLeft; at++) {
        const row = (word & CELL_MASK) * stride;
        const a = word >> CELL_BITS & CELL_MASK;
        const cost = word >> COST_SHIFT & COST_MASK;
        const after = movesLeft - cost;
        const byA = rows[row + a] - after;
        const byB = rows[row + b] - after;
        const byC = rows[row + c] - after;
        const byD = rows[row + d] - after;
        // None is below 0, and one is 0.
        if ((byA | byB | byC | byD | ~(byA - 1 | byB - 1 | byC - 1 | byD - 1)) < 0) continue;
        pack(
          children,
          end,
          word & CELL_MASK,
          a * 2 + 1,
          b * 2 + (kept >> one & 1),
          c * 2 + (kept >> two & 1),
          d * 2 + (kept >> three & 1),
        );
        children[end + NOTE] = cost;
        end += RECORD;
      }
    }
    this.#made = end;
  }

  /** The same for the bounces between two helpers. */
  #bounceHelpers(couples: number, movesLeft: number): void {
    const cells = this.#cells;
    const robots = this.#robots.length;
    const bounces = this.#bounces;
    const { rows, stride, direct } = this.#bound;
    const { children } = this.#space;
    const runner = cells[0];
    const row = runner * stride;
    let end = this.#made;
    for (let first = 1; first < robots; first++) {
      for (let second = first + 1; second < robots; second++) {
        const pair = 1 << first | 1 << second;
        const others = 0b11110 ^ pair;
        const one = highestBit(others);
        const two = highestBit(others & -others);
        const c = cells[one];
        const d = cells[two];
        const byOthers = least(rows[row + c], rows[row + d]);
        const byPair = least(rows[row + cells[first]], rows[row + cells[second]]);
        // Where the bound cannot rest on either of the two, all their moves come on top of it.
        const spare = movesLeft - (byPair > movesLeft ? byOthers : direct[runner]);
        if (spare <= 0) continue;
        const start = bounces.listFor(
          cells[first],
          cells[second],
          0,
          isCouple(couples, pair),
          spare,
        );
        const { words } = bounces;
        const kept = coupleApartFrom(couples, pair);
        for (let at = start, word; (word = words[at]) >> RANK_SHIFT <= spare; at++) {
          const a = word & CELL_MASK;
          const b = word >> CELL_BITS & CELL_MASK;
          const cost = word >> RANK_SHIFT;
          const after = movesLeft - cost;
          const byA = rows[row + a] - after;
          const byB = rows[row + b] - after;
          const byC = byOthers - after;
          if ((byA | byB | byC | ~(byA - 1 | byB - 1 | byC - 1)) < 0) continue;
          pack(
            children,
            end,
            runner,
            a * 2 + 1,
            b * 2 + 1,
            c * 2 + (kept >> one & 1),
            d * 2 + (kept >> two & 1),
          );
          children[end + NOTE] = cost;
          end += RECORD;
        }
      }
    }
    this.#made = end;
  }

  /** For each scene on a sketch within the limit, the fewest moves from there. Others get more. */
  #measureBack(): Uint8Array {
    const { records, size } = this.#space.table;
    const { solo } = this.#bound;
    const toGo = new Uint8Array(size);
    for (let scene = 0; scene < size; scene++) {
      const moves = solo[records[scene * RECORD] & CELL_MASK];
      toGo[scene] = records[scene * RECORD + NOTE] + moves <= this.#limit ? moves : NEVER;
    }
    // Only a link that makes a detour can come later than those of its end, so few passes are needed.
    while (lowerByLinks(toGo, this.#space.links, this.#linked, records, this.#limit));
    return toGo;
  }

  /** For each two cells, the least `toGo` of any scene in which both hold robots of couples. */
  #leastByCouple(toGo: Uint8Array): Uint8Array {
    const { cells } = this.#bound.lanes;
    const robots = this.#cells;
    const fewest = new Uint8Array(cells * cells).fill(NEVER);
    for (let scene = 0; scene < toGo.length; scene++) {
      if (toGo[scene] === NEVER) continue;
      const coupled = unpack(this.#space.table.records, scene * RECORD, robots);
      for (let first = 0; first <= HELPERS; first++) {
        for (let second = 0; second <= HELPERS; second++) {
          if ((coupled >> first & coupled >> second & 1) === 0) continue;
          const pair = robots[first] * cells + robots[second];
          fewest[pair] = Math.min(fewest[pair], toGo[scene]);
        }
      }
    }
    return fewest;
  }

  /** The record of a scene, which lasts until the next is written. */
  #packRobots(robots: readonly number[], runner: number, coupled: number): Int32Array {
    const helpers = this.#cells;
    const { children } = this.#space;
    const missing = this.#bound.lanes.cells;
    for (let helper = 0; helper < HELPERS; helper++) {
      const robot = helper + +(helper >= runner);
      helpers[helper] = (robot < robots.length ? robots[robot] : missing) * 2 +
        (coupled >> robot & 1);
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
