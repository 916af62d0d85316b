import assert from "node:assert/strict";
import type { Puzzle } from "../../src/kinds/mod.ts";
import { bookPages } from "../../src/print/book/book.ts";
import { sectionsByGrade } from "../../src/print/book/by_grade.ts";
import { proofsOf, startJob } from "../../src/print/job.ts";
import type { SheetOptions } from "../../src/print/options.ts";
import { settleSheets } from "../../src/print/settings.ts";
import type { Page, Path, Shape } from "../../src/toolkit/graphics/shapes.ts";
import { widestInSvg } from "../../src/toolkit/graphics/widths.ts";

export function jobFor(puzzles: readonly Puzzle[], options: SheetOptions = {}) {
  return startJob(proofsOf(puzzles, options), settleSheets(options), widestInSvg);
}

/** The pages of `render-pdf --book`. */
export function gradedBook(job) {
  return bookPages({ sections: sectionsByGrade(job) }, job);
}

/** The points that a path passes through, and its circles. */
export function trace(path: Path) {
  const points: number[][] = [];
  const circles: number[][] = [];
  path({
    moveTo: (x, y) => void points.push([x, y]),
    lineTo: (x, y) => void points.push([x, y]),
    curveTo: (...at) => void points.push(at.slice(4)),
    close() {},
    circle: (...circle) => void circles.push(circle),
  });
  return { points, circles };
}

/** The straight lines of a path, each as its two ends. A curve counts as its chord. */
export function strokesOf(path: Path): number[][][] {
  const strokes = [];
  let start;
  let last;
  const lineTo = (x, y) => void strokes.push([last, last = [x, y]]);
  path({
    moveTo: (x, y) => void (start = last = [x, y]),
    lineTo,
    curveTo: (...at) => lineTo(...at.slice(4)),
    close: () => lineTo(...start),
    circle() {},
  });
  return strokes;
}

/** A thing on a page. A board has the size of its cells, and a line of text has its text. */
export interface Item {
  left: number;
  top: number;
  right: number;
  bottom: number;
  text?: string;
  link?: number;
  cell?: number;
}

function around(points: number[][], reach = 0): Item {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return {
    left: Math.min(...xs) - reach,
    top: Math.min(...ys) - reach,
    right: Math.max(...xs) + reach,
    bottom: Math.max(...ys) + reach,
  };
}

/** Everything drawn, with each board as one item. */
export function itemsOf(shapes: readonly Shape[]): Item[] {
  return shapes.flatMap((shape): Item[] => {
    if (shape.kind === "path") {
      const { points, circles } = trace(shape.path);
      const all = points.concat(circles.flatMap(([x, y, r]) => [[x - r, y - r], [x + r, y + r]]));
      return all.length === 0 ? [] : [around(all, shape.stroke ? shape.width! / 2 : 0)];
    }
    if (shape.kind === "text") {
      const { text, link, x, y, size, anchor = "start" } = shape;
      const width = widestInSvg(text, shape);
      const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
      const bottom = y + (/^\d+$/.test(text) ? 0 : 0.2 * size);
      return text ? [{ left, right: left + width, top: y - 0.76 * size, bottom, text, link }] : [];
    }
    const { x, y, scale } = shape;
    const corners = ({ left, top, right, bottom }: Item) =>
      [[left, top], [right, bottom]].map((at) => [x + at[0] * scale, y + at[1] * scale]);
    // Lettering keeps its least size, and so outgrows cells that get a warning anyway.
    const members = itemsOf(shape.shapes).filter(({ text }) => !text || scale > 0.08);
    return scale === 1
      ? members.map((item) => ({ ...item, ...around(corners(item)) }))
      : [{ ...around(members.flatMap(corners)), cell: 100 * scale }];
  });
}

export function overlaps(a: Item, b: Item): boolean {
  const shared = (low: "left" | "top", high: "right" | "bottom") =>
    Math.min(a[high], b[high]) - Math.max(a[low], b[low]);
  return shared("left", "right") > 0.3 && shared("top", "bottom") > 0.3;
}

/** The boards of a page, without the single cells of its legend. */
export function boardsOf(shapes: readonly Shape[]): Item[] {
  return itemsOf(shapes).filter(({ left, right, top, bottom, cell }) =>
    cell !== undefined && Math.max(right - left, bottom - top) > 1.5 * cell
  );
}

/** Fails if anything nears an edge, or if any text or board lies on another. */
export function assertTidy(page: Page) {
  const items = itemsOf(page.draw());
  for (const item of items) {
    const margin = Math.min(
      item.left,
      item.top,
      page.width - item.right,
      page.height - item.bottom,
    );
    assert.ok(margin >= 18, `${page.title}: near the edge: ${JSON.stringify(item)}`);
  }
  const solid = items.filter(({ text, cell }) => text ?? cell);
  solid.forEach((item, i) => {
    const other = solid.slice(i + 1).find((other) => overlaps(item, other));
    assert.equal(other, undefined, `${page.title}: ${JSON.stringify([item, other])}`);
  });
}
