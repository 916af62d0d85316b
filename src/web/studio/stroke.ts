// From the track of a pointer to what a tool is aimed at, and from that to a new draft.
import { whyOffBoard } from "../../core/error_wording.ts";
import { type Position, samePosition, type Size } from "../../grid/position.ts";
import { CELL, type Geometry } from "../../toolkit/graphics/geometry.ts";
import type { Point } from "../../toolkit/graphics/shapes.ts";
import type { Aim, EditTool, Refusal } from "../../toolkit/ui/editor.ts";

// Distances in the board's units.
const SAMPLE_STEP = CELL / 10;
/** A wire goes on to a cell only once it is this near the middle, so a shaky hand takes no detour. */
const ARRIVAL = 0.42 * CELL;
/** A stroke runs along a side when it comes this near its middle. */
const ALONG = 0.26 * CELL;
/** A touch this near the middle of a cell means none of its sides. */
const MIDDLE = 0.12 * CELL;

function between(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The track with its gaps filled, as a quick hand leaves few points. */
function filled(track: readonly Point[]): Point[] {
  return track.flatMap((to, index) => {
    const from = track[index - 1] ?? to;
    const count = Math.max(1, Math.ceil(distance(from, to) / SAMPLE_STEP));
    const { x, y } = between(from, to);
    return Array.from({ length: count }, (_, step) => ({
      x: from.x + x * (step + 1) / count,
      y: from.y + y * (step + 1) / count,
    }));
  });
}

function nearestSide(geometry: Geometry, point: Point): Aim {
  const at = geometry.positionAt(point);
  return { ...at, sides: geometry.sideFacing(between(geometry.centreOf(at), point)) };
}

type Reading = (geometry: Geometry, points: readonly Point[]) => Aim[];

const READINGS: Readonly<Record<EditTool<unknown>["aimsAt"], Reading>> = {
  cells: (geometry, points) =>
    points.map((point) => ({ ...geometry.positionAt(point), sides: 0 }))
      .filter((at, index, all) => index === 0 || !samePosition(at, all[index - 1])),

  joins(geometry, points) {
    const aims: Aim[] = [];
    let at = geometry.positionAt(points[0]);
    const toward = (goal: Position): Point =>
      between(geometry.centreOf(at), geometry.centreOf(goal));
    for (const point of points) {
      const goal = geometry.positionAt(point);
      if (distance(point, geometry.centreOf(goal)) > ARRIVAL) continue;
      while (!samePosition(at, goal)) {
        const sides = geometry.sideFacing(toward(goal));
        aims.push({ ...at, sides, crosses: true });
        at = geometry.tiling.step(at, sides);
      }
    }
    const isOffCentre = distance(points[0], geometry.centreOf(at)) > MIDDLE;
    return aims.length === 0 && isOffCentre ? [nearestSide(geometry, points[0])] : aims;
  },

  sides(geometry, points) {
    const passed = points.flatMap((point) => {
      const aim = nearestSide(geometry, point);
      return distance(point, geometry.towards(aim, aim.sides)) < ALONG ? [aim] : [];
    });
    return passed.length > 0 ? passed : [nearestSide(geometry, points[0])];
  },

  corners(geometry, points) {
    const point = points.at(-1)!;
    const at = geometry.positionAt(point);
    const distances = geometry.cornersOf(at).map((corner) => distance(point, corner));
    const side = geometry.tiling.sides[distances.indexOf(Math.min(...distances))];
    return [{ ...at, sides: side | geometry.tiling.turn(side) }];
  },
};

/** What a track over a board means to a tool. */
export function aimsAlong(
  track: readonly Point[],
  { aimsAt }: Pick<EditTool<unknown>, "aimsAt">,
  geometry: Geometry,
  size: Size,
): Aim[] {
  return READINGS[aimsAt](geometry, filled(track)).filter((aim) => !whyOffBoard(size, aim));
}

/** The draft after a stroke. It adds the tool's thing, unless that is everywhere already. */
export function afterStroke<Draft>(
  draft: Draft,
  tool: EditTool<Draft>,
  aims: readonly Aim[],
): Draft | Refusal {
  if (aims.length === 0) return draft;
  return tool.set(draft, aims, !aims.every((aim) => tool.isAt(draft, aim)));
}
