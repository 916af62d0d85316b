// Where the line and the number of each move go, so that none hides another.

import { CELL } from "../../../toolkit/graphics/geometry.ts";
import type { Point } from "../../../toolkit/graphics/shapes.ts";
import type { Slide as PlayedMove } from "../explain.ts";
import { ROBOT_RADIUS } from "./robots.ts";
import { headingOf, SQUARES } from "./squares.ts";

/** A move with where it starts and ends. */
export type Slide = Pick<PlayedMove, "robot" | "direction" | "from" | "to">;

/** The line drawn for one slide. */
export interface Leg {
  readonly start: Point;
  readonly end: Point;
}

const LANE_GAP = 34;
const LANES_WIDTH = 64;
export const ARROW_LENGTH = 30;
/** With more moves than this, lanes are taken as they come. */
const MOST_UNTANGLED = 30;

function isAcross({ direction }: Slide): boolean {
  return headingOf(direction).y === 0;
}

/** Whether two slides run along one row or column and have a cell in common. */
function shareLine(a: Slide, b: Slide): boolean {
  if (isAcross(a) !== isAcross(b)) return false;
  const [line, along] = isAcross(a) ? ["row", "col"] as const : ["col", "row"] as const;
  const low = ({ from, to }: Slide): number => Math.min(from[along], to[along]);
  const high = ({ from, to }: Slide): number => Math.max(from[along], to[along]);
  return a.from[line] === b.from[line] && low(a) <= high(b) && low(b) <= high(a);
}

/** Slides that share a stretch of one line, directly or through others, and the lane of each. */
interface Road {
  readonly members: readonly number[];
  lanes: readonly number[];
}

function roadsOf(slides: readonly Slide[]): Road[] {
  const rivals = slides.map((slide) =>
    slides.flatMap((other, i) => shareLine(slide, other) ? [i] : [])
  );
  const lanes: number[] = [];
  const roads: Road[] = [];
  const placed = new Set<number>();
  for (const near of rivals) {
    let lane = 0;
    while (near.some((other) => lanes[other] === lane)) lane++;
    lanes.push(lane);
  }
  for (const first of slides.keys()) {
    if (placed.has(first)) continue;
    const linked = new Set([first]);
    for (const member of linked) rivals[member].forEach((other) => linked.add(other));
    linked.forEach((member) => placed.add(member));
    roads.push({ members: [...linked], lanes: Array.from(linked, (member) => lanes[member]) });
  }
  return roads;
}

/** The line of each slide in its lane. Where a robot turns a corner, its two lines meet. */
function legsOn(roads: readonly Road[], slides: readonly Slide[]): Leg[] {
  const offsets: number[] = [];
  for (const { members, lanes } of roads) {
    const last = Math.max(...lanes);
    const gap = Math.min(LANE_GAP, LANES_WIDTH / Math.max(last, 1));
    members.forEach((member, i) => offsets[member] = (lanes[i] - last / 2) * gap);
  }
  return slides.map((slide, i) => {
    const sameRobot = (other: Slide): boolean => other.robot === slide.robot;
    const place = (cell: Point, neighbour: number): Point => {
      const turns = neighbour >= 0 && isAcross(slides[neighbour]) !== isAcross(slide);
      const along = turns ? offsets[neighbour] : 0;
      return isAcross(slide)
        ? { x: cell.x + along, y: cell.y + offsets[i] }
        : { x: cell.x + offsets[i], y: cell.y + along };
    };
    return {
      start: place(SQUARES.centreOf(slide.from), slides.slice(0, i).findLastIndex(sameRobot)),
      end: place(
        SQUARES.centreOf(slide.to),
        slides.findIndex((other, j) => j > i && sameRobot(other)),
      ),
    };
  });
}

/** How many pairs of legs cross. Two that only meet at a corner do not. */
export function countCrossings(legs: readonly Leg[]): number {
  const isBetween = (at: number, a: number, b: number): boolean => (at - a) * (at - b) < 0;
  const upright = legs.filter(({ start, end }) => start.x === end.x);
  return legs.filter(({ start, end }) => start.y === end.y).flatMap((level) =>
    upright.filter(({ start, end }) =>
      isBetween(start.x, level.start.x, level.end.x) && isBetween(level.start.y, start.y, end.y)
    )
  ).length;
}

/** The line of each slide. Lanes change places for as long as that undoes a crossing. */
export function legsOf(slides: readonly Slide[]): Leg[] {
  const roads = roadsOf(slides);
  let legs = legsOn(roads, slides);
  const improvedBySwap = (road: Road, a: number, b: number): boolean => {
    const before = road.lanes;
    road.lanes = before.map((lane) => lane === a ? b : lane === b ? a : lane);
    const tried = legsOn(roads, slides);
    const isBetter = countCrossings(tried) < countCrossings(legs);
    if (isBetter) legs = tried;
    else road.lanes = before;
    return isBetter;
  };
  const improved = (road: Road): boolean =>
    road.lanes.some((a) => road.lanes.some((b) => a < b && improvedBySwap(road, a, b)));
  while (slides.length <= MOST_UNTANGLED && roads.some(improved));
  return legs;
}

function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Legs are upright or level, so the nearest point of one is found by clamping. */
function distanceToLeg(point: Point, { start, end }: Leg): number {
  const clamp = (at: number, a: number, b: number): number =>
    Math.max(Math.min(a, b), Math.min(Math.max(a, b), at));
  return distance(point, { x: clamp(point.x, start.x, end.x), y: clamp(point.y, start.y, end.y) });
}

/** Where each move's number goes: on its line, and as clear as can be of all else. */
export function badgePlaces(
  legs: readonly Leg[],
  pieces: readonly Point[],
  radius: number,
): Point[] {
  const places: Point[] = [];
  const lengthOf = ({ start, end }: Leg): number => distance(start, end);
  const overlap = (gap: number, wanted: number): number => Math.max(0, wanted - gap) ** 2;
  // Short legs have the least choice, so they choose first.
  const order = legs.map((_, i) => i).sort((a, b) => lengthOf(legs[a]) - lengthOf(legs[b]));
  for (const i of order) {
    const { start, end } = legs[i];
    const stops = 2 * Math.min(Math.ceil(8 * lengthOf(legs[i]) / CELL), 64);
    let least = Infinity;
    for (let stop = 0; stop <= stops; stop++) {
      const share = stop / stops;
      const at = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
      let cost = Math.abs(share - 0.5);
      places.forEach((place, j) => {
        if (j !== i) cost += 8 * overlap(distance(at, place), 2 * radius + 4);
      });
      for (const piece of pieces) {
        cost += 3 * overlap(distance(at, piece), radius + ROBOT_RADIUS);
      }
      legs.forEach((leg, j) => {
        cost += 2 * overlap(distance(at, leg.end), radius + ARROW_LENGTH);
        if (j !== i) cost += overlap(distanceToLeg(at, leg), radius + 10);
      });
      if (cost < least) [least, places[i]] = [cost, at];
    }
  }
  return places;
}
