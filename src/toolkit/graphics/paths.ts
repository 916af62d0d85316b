import { type Box, inked, type Path, type PathShape, type Pen, type Point } from "./shapes.ts";

/** How far along the tangent a Bézier handle lies for a quarter circle of radius 1. */
export const QUARTER_CIRCLE_HANDLE = 0.5523;

export function line(x1: number, y1: number, x2: number, y2: number): Path {
  return (pen) => {
    pen.moveTo(x1, y1);
    pen.lineTo(x2, y2);
  };
}

export function polyline(points: readonly Point[]): Path {
  return (pen) => points.forEach(({ x, y }, i) => i === 0 ? pen.moveTo(x, y) : pen.lineTo(x, y));
}

export function polygon(points: readonly Point[]): Path {
  return joined([polyline(points), (pen) => pen.close()]);
}

export function circle({ x, y }: Point, radius: number): Path {
  return (pen) => pen.circle(x, y, radius);
}

export function rectangle({ x, y, width, height }: Box): Path {
  return (pen) => {
    pen.moveTo(x, y);
    pen.lineTo(x + width, y);
    pen.lineTo(x + width, y + height);
    pen.lineTo(x, y + height);
    pen.close();
  };
}

export function roundedRectangle({ x, y, width, height }: Box, radius: number): Path {
  const right = x + width;
  const bottom = y + height;
  const handle = radius * (1 - QUARTER_CIRCLE_HANDLE);
  return (pen) => {
    pen.moveTo(x + radius, y);
    pen.lineTo(right - radius, y);
    pen.curveTo(right - handle, y, right, y + handle, right, y + radius);
    pen.lineTo(right, bottom - radius);
    pen.curveTo(right, bottom - handle, right - handle, bottom, right - radius, bottom);
    pen.lineTo(x + radius, bottom);
    pen.curveTo(x + handle, bottom, x, bottom - handle, x, bottom - radius);
    pen.lineTo(x, y + radius);
    pen.curveTo(x, y + handle, x + handle, y, x + radius, y);
    pen.close();
  };
}

/** A regular polygon whose corners are arcs of a radius. */
export function roundedPolygon(corners: readonly Point[], radius: number): Path {
  const bend = 2 * Math.PI / corners.length;
  const cut = radius * Math.tan(bend / 2);
  const handle = cut - radius * 4 / 3 * Math.tan(bend / 4);
  return (pen) => {
    corners.forEach((corner, i) => {
      const [before, after] = [corners.at(i - 1)!, corners[(i + 1) % corners.length]];
      const [start, first] = [cut, handle].map((length) => along(corner, before, length));
      const [end, second] = [cut, handle].map((length) => along(corner, after, length));
      if (i === 0) pen.moveTo(start.x, start.y);
      else pen.lineTo(start.x, start.y);
      pen.curveTo(first.x, first.y, second.x, second.y, end.x, end.y);
    });
    pen.close();
  };
}

/** The point at a distance from one point, on the way to another. */
export function along(from: Point, to: Point, distance: number): Point {
  const share = distance / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** A star with one point straight up. */
export function star({ x, y }: Point, points: number, outer: number, inner: number): Path {
  return polygon(Array.from({ length: 2 * points }, (_, i) => {
    const radius = i % 2 === 0 ? outer : inner;
    const angle = Math.PI * i / points;
    return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
  }));
}

/** A triangle with its tip at `tip`, which points along the unit vector `heading`. */
export function arrowhead(tip: Point, heading: Point, length: number, halfWidth: number): Path {
  const x = tip.x - heading.x * length;
  const y = tip.y - heading.y * length;
  return polygon([
    tip,
    { x: x - heading.y * halfWidth, y: y + heading.x * halfWidth },
    { x: x + heading.y * halfWidth, y: y - heading.x * halfWidth },
  ]);
}

/** Several paths as one. */
export function joined(paths: readonly Path[]): Path {
  return forEach(paths, (path, pen) => path(pen));
}

/** One path with a part for each item. */
export function forEach<T>(items: Iterable<T>, trace: (item: T, pen: Pen) => void): Path {
  return (pen) => {
    for (const item of items) trace(item, pen);
  };
}

/** A stub of line, which with round ends is a disc in a fraction of the bytes of a circle. */
export function traceDisc({ x, y }: Point, pen: Pen): void {
  pen.moveTo(x, y);
  pen.lineTo(x + 0.1, y);
}

export function discs(centres: readonly Point[], diameter: number, colour: string): PathShape {
  return inked(forEach(centres, traceDisc), { stroke: colour, width: diameter, cap: "round" });
}
