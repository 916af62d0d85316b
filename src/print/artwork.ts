// Pictures of a book's own puzzles, for its cover.

import { drawingOf } from "../kinds/lists/drawings.ts";
import type { Puzzle } from "../kinds/mod.ts";
import type { Panel } from "../toolkit/graphics/blocks.ts";
import type { Look, Poster } from "../toolkit/graphics/drawing.ts";
import { extentOf, figurePanel } from "../toolkit/graphics/figure.ts";
import { CELL, geometryOf } from "../toolkit/graphics/geometry.ts";
import { blend, type Palette } from "../toolkit/graphics/palette.ts";
import { rectangle, roundedRectangle } from "../toolkit/graphics/paths.ts";
import { group, inked, type Point, type Shape } from "../toolkit/graphics/shapes.ts";
import { grouped } from "./job.ts";

export const WHITE = "#ffffff";
/** Stands out on every ground. */
export const ACCENT = "#ffd23f";

/** Midnight blue, pine, plum and slate. */
const GROUNDS = ["#0f2350", "#06353a", "#2c1450", "#1c2330"];

/** A dark palette that follows from a title, so that the volumes of a series can differ. */
export function paletteFor(title: string): Palette {
  const sum = Array.from(title).reduce((total, sign) => total + sign.codePointAt(0)!, 0);
  const paper = GROUNDS[sum % GROUNDS.length];
  const lighter = (share: number): string => blend(paper, "#9fc0ff", share);
  return {
    ink: WHITE,
    paper,
    floor: lighter(0.1),
    gridLine: lighter(0.3),
    block: lighter(0.5),
    isDark: true,
  };
}

/** How far a board is from a square of so many cells a side. */
function misfit({ width, height }: Puzzle, side: number): number {
  return Math.abs(Math.log(width / side)) + Math.abs(Math.log(height / side));
}

function best<T>(items: readonly T[], merit: (item: T) => number): T {
  const merits = items.map(merit);
  return items[merits.reduce((top, merit, i) => merit > merits[top] ? i : top, 0)];
}

/** Small boards to show as they are printed: one of each kind, then of other grades, up to a count. */
export function samplesOf(puzzles: readonly Puzzle[], count: number): Puzzle[] {
  const smallest = (alike: Puzzle[]): Puzzle => best(alike, (puzzle) => -misfit(puzzle, 6));
  const byKind = grouped(puzzles, drawingOf).map(([, ofKind]) => {
    const graded = grouped(ofKind, ({ analysis }) => analysis?.difficulty).map(([, alike]) =>
      smallest(alike)
    );
    return [...new Set([smallest(ofKind), ...graded, ...ofKind.slice(0, count)])];
  });
  return Array.from({ length: count }, (_, rank) => byKind.flatMap((ranked) => ranked[rank] ?? []))
    .flat().slice(0, count);
}

/** Where a poster lies on a front. It runs off the right and the foot. */
export interface Stage {
  /** The top left corner of what shows. */
  readonly corner: Point;
  /** How far it must reach from there, across and down. */
  readonly reach: number;
  /** Whether a disc at a place would be seen whole, and safely inside the trim. */
  shows(middle: Point, radius: number): boolean;
}

/** In degrees clockwise. */
export const TILT = -9;
/** The cells across that a front shows. A larger board is cropped, and so gives little away. */
const WINDOW = 8;
/** How many puzzles, and how many sights of each, are tried. */
const MOST_TRIED = 24;

/** Part of a poster, from the cell at `left` and `top` on. */
interface Crop {
  readonly puzzle: Puzzle;
  readonly poster: Poster;
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

/** Whether a piece at a point of the poster is seen whole. */
function isSeen({ x, y }: Point, { left, top, scale }: Crop, { corner, shows }: Stage): boolean {
  const across = scale * (x - left * CELL), down = scale * (y - top * CELL);
  const cos = Math.cos(TILT * Math.PI / 180), sin = Math.sin(TILT * Math.PI / 180);
  const at = { x: corner.x + across * cos - down * sin, y: corner.y + across * sin + down * cos };
  return across > 0 && down > 0 && shows(at, 0.3 * CELL * scale);
}

/** The crops worth trying: from the board's own corner, and with each sight near the middle. */
function cropsOf(puzzle: Puzzle, poster: Poster, { reach }: Stage): Crop[] {
  const { width, height } = puzzle, across = Math.min(WINDOW, width, Math.max(height, 5));
  const start = (middle: number, length: number): number =>
    Math.max(0, Math.min(length - across, Math.round(middle - 0.35 * across)));
  return [{ row: 0, col: 0 }, ...poster.sights.slice(0, MOST_TRIED)].map(({ row, col }) => (
    {
      puzzle,
      poster,
      left: start(col, width),
      top: start(row, height),
      scale: reach / across / CELL,
    }
  ));
}

/** The part of any puzzle's poster that fills a stage best, if any has a poster. */
export function bestCrop(
  puzzles: readonly Puzzle[],
  stage: Stage,
  palette: Palette,
): Crop | undefined {
  const suitability = (puzzle: Puzzle, { appeal, outline }: Poster): number => {
    const gaps = (outline.holes?.length ?? 0) + (outline.walls?.length ?? 0);
    return 2 * appeal - 0.6 * misfit(puzzle, WINDOW + 1) -
      3 * gaps / (puzzle.width * puzzle.height);
  };
  const crops = puzzles.flatMap((puzzle) => {
    const poster = drawingOf(puzzle).poster?.(puzzle, palette);
    return poster ? { puzzle, poster } : [];
  })
    .sort((a, b) => suitability(b.puzzle, b.poster) - suitability(a.puzzle, a.poster))
    .slice(0, MOST_TRIED).flatMap(({ puzzle, poster }) => cropsOf(puzzle, poster, stage));
  if (crops.length === 0) return undefined;
  return best(crops, (crop) => {
    const geometry = geometryOf(crop.poster.outline);
    const seen = crop.poster.sights.filter((at) =>
      isSeen(geometry.centreOf(at), crop, stage)
    ).length;
    const cuts = Math.sign(crop.left) + Math.sign(crop.top);
    return suitability(crop.puzzle, crop.poster) + 0.6 * Math.sqrt(seen) - 0.15 * cuts;
  });
}

/** Longer than any cover is wide, in the units of a cell. */
const FAR = 100 * CELL;

/**
 * A poster at a slant, on a dark band that runs on to the left, round the spine and over the back.
 * It is cropped by painting over, so it must be drawn before all but the ground.
 */
export function slantedPoster(crop: Crop, stage: Stage, { paper }: Palette): Shape {
  const { poster, scale } = crop, left = crop.left * CELL, top = crop.top * CELL;
  const isKept = (shape: Shape): boolean =>
    shape.kind !== "group" ||
    shape.shapes.every((part) => part.kind === "path" || isSeen(part, crop, stage));
  const band = blend(paper, "#000000", 0.38), rim = 0.14 * CELL;
  const patch = (x: number, y: number, width: number, height: number, fill: string): Shape =>
    inked(rectangle({ x, y, width, height }), { fill });
  // A border reaches a little beyond its board, and a cut falls in the gap between tiles.
  const [cutLeft, cutTop] = [left, top].map((start) => start > 0 ? 3 : -rim / 2);
  const shapes = [
    patch(-FAR, -rim, 2 * FAR, FAR, band),
    group(poster.shapes(scale * CELL).filter(isKept), { x: -left, y: -top }),
    patch(-FAR, -rim, FAR + cutLeft, FAR, band),
    patch(-FAR, -FAR, 2 * FAR, FAR + cutTop, band),
    patch(-FAR, -FAR, 2 * FAR, FAR - rim, paper),
  ];
  return { ...group(shapes, stage.corner, scale), angle: TILT };
}

/** A puzzle as the book prints it, on a white card with a shadow. */
export function samplePanel(puzzle: Puzzle, side: number, look: Look, { paper }: Palette): Panel {
  const extent = extentOf(drawingOf(puzzle).question(puzzle, look));
  const cell = 0.89 * side / Math.max(extent.width, extent.height);
  // This is a picture, whose lettering may be as small as its cells are.
  const press = { ...look, ink: "colour", leastType: Math.min(7, 0.6 * cell) } as const;
  const board = figurePanel(drawingOf(puzzle).question(puzzle, press), cell, press);
  const card = (offset: number) =>
    roundedRectangle({ x: offset, y: offset, width: side, height: side }, 0.04 * side);
  return {
    width: side,
    height: side,
    draw: () => [
      inked(card(0.025 * side), { fill: blend(paper, "#000000", 0.5) }),
      inked(card(0), { fill: WHITE }),
      group(board.draw(), { x: (side - board.width) / 2, y: (side - board.height) / 2 }),
    ],
  };
}

/** A panel with its middle at a point, turned about it. */
export function turned({ width, height, draw }: Panel, middle: Point, angle: number): Shape {
  return { ...group([group(draw(), { x: -width / 2, y: -height / 2 })], middle), angle };
}
