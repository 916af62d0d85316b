// Boards that are too rare to find by chance, for one robot, are reached a change at a time.
import type { Random } from "../../../core/random.ts";
import { positionOf } from "../../../grid/position.ts";
import { FAR, soloDistances } from "../search/distances.ts";
import { createLanes } from "../search/lanes.ts";
import { decoysIn, Maze } from "../search/maze.ts";
import { buildBoard, CORNERS, type Design } from "./boards.ts";
import type { Dealer, Wish } from "./order.ts";

/** A board and its target. */
export interface Course {
  readonly design: Design;
  readonly target: number;
}

/** Where a climb has ended, at its goal or not, and how many changes it tried. */
export interface Climbed extends Course {
  readonly changes: number;
}

/** Changes tried in a row without a gain, before a course is left. */
const MOST_STALE_CHANGES = 400;
/** The share of the changes toward decoys that move the target. */
const TARGET_MOVES = 0.1;
/** No change may make a board more cluttered than this, unless it was so already. */
const MOST_CLUTTER = 4;

/** Keeps each change that is no worse, until the score reaches the goal or stops rising. */
function climb(
  course: Course,
  change: (course: Course) => Course,
  scoreOf: (course: Course) => number,
  goal: number,
  { budget }: Dealer,
): Climbed {
  let best = scoreOf(course);
  let changes = 0;
  for (let stale = 0; best < goal && stale < MOST_STALE_CHANGES; stale++, changes++) {
    budget.spend(16 + course.design.bare.open.length / 3);
    const next = change(course);
    if (next === course) continue;
    const score = scoreOf(next);
    if (score > best) stale = 0;
    if (score >= best) [course, best] = [next, score];
  }
  return { ...course, changes };
}

/** The course with one block moved or one corner turned, or else as it was. */
function withPieceChanged(course: Course, random: Random): Course {
  const { design, target } = course;
  const { bare, blocks, corners, cornerSides } = design;
  const piece = random.below(blocks.length + corners.length);
  if (piece < corners.length) {
    const turned = cornerSides.with(piece, random.pick(CORNERS));
    return { design: { ...design, cornerSides: turned }, target };
  }
  const cell = random.below(bare.open.length);
  if (cell === target || blocks.includes(cell) || corners.includes(cell)) return course;
  return { design: { ...design, blocks: blocks.with(piece - corners.length, cell) }, target };
}

/** The most moves that the target takes, from any start that can win. */
function longestOf(toTarget: Int32Array): number {
  let longest = 0;
  for (const moves of toTarget) if (moves !== FAR && moves > longest) longest = moves;
  return longest;
}

/** Changes a board until its target can take so many moves. There must be a block or a corner. */
export function stretch(course: Course, moves: number, dealer: Dealer): Climbed {
  const longest = ({ design, target }: Course): number =>
    longestOf(soloDistances(createLanes(buildBoard(design)), target));
  return climb(course, (old) => withPieceChanged(old, dealer.random), longest, moves, dealer);
}

/** How far the blocks are from an even scatter: the pairs that touch, and any lopsidedness. */
function clutterOf({ bare, blocks }: Design): number {
  const { width, height } = bare;
  const blocked = new Set(blocks);
  const quarters = [0, 0, 0, 0];
  let touching = 0;
  for (const cell of blocks) {
    const { row, col } = positionOf(bare, cell);
    quarters[(row * 2 < height ? 0 : 2) + (col * 2 < width ? 0 : 1)]++;
    if (col + 1 < width && blocked.has(cell + 1)) touching++;
    if (blocked.has(cell + width)) touching++;
  }
  return touching + Math.max(...quarters) - Math.min(...quarters);
}

/** Changes a board and its target until some start has the decoys and the length that are wished. */
export function climbToDecoys(course: Course, wish: Wish, dealer: Dealer): Climbed {
  const { aim, unique, decoys: wanted = 0 } = wish;
  const { random, budget } = dealer;

  const change = (old: Course): Course => {
    const { design } = old;
    if (random.chance(TARGET_MOVES)) {
      const target = random.below(design.bare.open.length);
      return design.blocks.includes(target) ? old : { design, target };
    }
    const next = withPieceChanged(old, random);
    return clutterOf(next.design) <= Math.max(MOST_CLUTTER, clutterOf(design)) ? next : old;
  };

  /** The most decoys of any start. Without a start that will do, it is below 0. */
  const scoreOf = ({ design, target }: Course): number => {
    const maze = new Maze(createLanes(buildBoard(design)), target);
    const { toTarget } = maze;
    let best = Math.min(longestOf(toTarget) - aim.min, 0) - 1;
    for (let start = 0; start < toTarget.length && best < wanted; start++) {
      if (toTarget[start] < aim.min || toTarget[start] > Math.min(aim.max, FAR - 1)) continue;
      const turnings = maze.turningsFrom(start, budget);
      if (unique && !turnings.isUnique) continue;
      best = Math.max(best, decoysIn(turnings));
    }
    return best;
  };
  return climb(course, change, scoreOf, wanted, dealer);
}
