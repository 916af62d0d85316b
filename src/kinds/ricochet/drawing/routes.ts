import { type Position, samePosition } from "../../../grid/position.ts";
import type { Slide as PlayedMove } from "../explain.ts";
import type { Robot } from "../model.ts";
import { blend, letteringOn, type Palette } from "../../../shapes/palette.ts";
import { arrowhead, circle, polyline } from "../../../shapes/paths.ts";
import { centredText, inked, type Point, type Shape } from "../../../shapes/shapes.ts";
import { CELL, centreOf, HEADING } from "../../../shapes/cells.ts";
import { ROBOT_RADIUS, robotLooks } from "./robots.ts";

/** A move with where it starts and ends. */
export type Slide = Pick<PlayedMove, "robot" | "direction" | "from" | "to">;

/** The line drawn for one slide. */
export interface Leg {
  readonly start: Point;
  readonly end: Point;
}

const LANE_GAP = 30;
const LANES_WIDTH = 66;
const ARROW_LENGTH = 30;
const BADGE_RADIUS = 29;

function isAcross({ direction }: Slide): boolean {
  return HEADING[direction].y === 0;
}

/** Whether two slides run along one row or column and have a cell in common. */
function shareLine(a: Slide, b: Slide): boolean {
  if (isAcross(a) !== isAcross(b)) return false;
  const [line, along] = isAcross(a) ? ["row", "col"] as const : ["col", "row"] as const;
  const low = ({ from, to }: Slide): number => Math.min(from[along], to[along]);
  const high = ({ from, to }: Slide): number => Math.max(from[along], to[along]);
  return a.from[line] === b.from[line] && low(a) <= high(b) && low(b) <= high(a);
}

/** How far each slide runs from the middle of its row or column, so that none hides another. */
function laneOffsets(slides: readonly Slide[]): number[] {
  const rivals = slides.map((slide) =>
    slides.flatMap((other, i) => shareLine(slide, other) ? [i] : [])
  );
  const lanes: number[] = [];
  for (const near of rivals) {
    let lane = 0;
    while (near.some((other) => lanes[other] === lane)) lane++;
    lanes.push(lane);
  }
  return lanes.map((lane, i) => {
    const linked = new Set([i]);
    for (const member of linked) rivals[member].forEach((other) => linked.add(other));
    const lastLane = Math.max(...Array.from(linked, (member) => lanes[member]));
    return (lane - lastLane / 2) * Math.min(LANE_GAP, LANES_WIDTH / Math.max(lastLane, 1));
  });
}

/** The line of each slide. Where a robot turns a corner, its two lines meet. */
export function legsOf(slides: readonly Slide[]): Leg[] {
  const offsets = laneOffsets(slides);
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
      start: place(centreOf(slide.from), slides.slice(0, i).findLastIndex(sameRobot)),
      end: place(centreOf(slide.to), slides.findIndex((other, j) => j > i && sameRobot(other))),
    };
  });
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
function badgePlaces(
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

/** How routes are fitted to a board. */
export interface RouteOptions {
  /** A cell that numbers keep off; by default, where the last move ends. */
  readonly target?: Position;
  /** How much larger than usual lines and numbers are, for a board that is printed small. */
  readonly emphasis?: number;
}

/** The paths of a solution, and the numbers of its moves, which belong on top of everything. */
export function routeShapes(
  robots: readonly Robot[],
  slides: readonly Slide[],
  palette: Palette,
  { target = slides.at(-1)?.to, emphasis = 1 }: RouteOptions = {},
): { lines: Shape[]; numbers: Shape[] } {
  const looks = robotLooks(robots, palette);
  const colours = slides.map(({ robot }) => {
    const { colour } = looks.get(robot)!;
    const faint = letteringOn(colour) === letteringOn(palette.floor);
    return faint ? blend(colour, palette.ink, 0.25) : colour;
  });
  const pieces = [...robots, ...target ? [target] : []];
  const stopsShort = ({ to }: Slide): boolean => pieces.some((piece) => samePosition(piece, to));
  const legs = legsOf(slides);
  const ends = legs.map(({ end }, i) => {
    // An arrow would be lost under a robot, and would hide the target's letter.
    const back = stopsShort(slides[i]) ? ROBOT_RADIUS - 8 : 0;
    const heading = HEADING[slides[i].direction];
    return { x: end.x - heading.x * back, y: end.y - heading.y * back };
  });
  const lines = slides.flatMap((slide, i) => {
    const heading = HEADING[slide.direction];
    const tip = ends[i];
    const neck = { x: tip.x - heading.x * ARROW_LENGTH, y: tip.y - heading.y * ARROW_LENGTH };
    const before = slides.slice(0, i).findLastIndex(({ robot }) => robot === slide.robot);
    const points = [...before < 0 ? [] : [legs[before].end], legs[i].start, neck];
    return [
      inked(polyline(points), { stroke: colours[i], width: 9 * emphasis, cap: "round" }),
      inked(arrowhead(tip, heading, ARROW_LENGTH, 16 * emphasis), { fill: colours[i] }),
    ];
  });
  const radius = BADGE_RADIUS * emphasis;
  const numbers = badgePlaces(legs, pieces.map(centreOf), radius).flatMap((at, i) => [
    inked(circle(at, radius - 2), { fill: palette.paper, stroke: colours[i], width: 5 }),
    centredText(`${i + 1}`, at, {
      size: (i < 9 ? 44 : i < 99 ? 36 : 24) * emphasis,
      bold: true,
      fill: palette.ink,
    }),
  ]);
  return { lines, numbers };
}
