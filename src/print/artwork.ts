// Pictures of a book's own puzzles, for its cover.

import type { Puzzle } from "../kinds/mod.ts";
import type { Panel } from "../shapes/blocks.ts";
import { CELL } from "../shapes/cells.ts";
import type { Look, Poster } from "../shapes/drawing.ts";
import { extentOf, figurePanel } from "../shapes/figure.ts";
import { blend, type Palette } from "../shapes/palette.ts";
import { joined, rectangle, roundedRectangle } from "../shapes/paths.ts";
import { type Box, group, inked, type Point, type Shape } from "../shapes/shapes.ts";
import { drawingOf, grouped } from "./job.ts";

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

/** The cells across that the front shows. A larger board is cropped, and so gives little away. */
const WINDOW = 8;

/** The puzzle whose poster fills a front best. */
export function heroOf(
  puzzles: readonly Puzzle[],
  palette: Palette,
): { puzzle: Puzzle; poster: Poster } {
  const posters = puzzles.map((puzzle) => ({
    puzzle,
    poster: drawingOf(puzzle).poster(puzzle, palette),
  }));
  return best(posters, ({ puzzle, poster: { appeal, outline } }) => {
    const gaps = (outline.holes?.length ?? 0) / (outline.width * outline.height);
    return appeal - 0.6 * misfit(puzzle, WINDOW + 2) - 3 * gaps;
  });
}

/** Small boards to show as they are printed: one of each kind, then more, up to a count. */
export function samplesOf(puzzles: readonly Puzzle[], count: number): Puzzle[] {
  const ranked = grouped(puzzles, drawingOf)
    .map(([, alike]) => alike.slice().sort((a, b) => misfit(a, 6) - misfit(b, 6)));
  return Array.from({ length: count }, (_, rank) => ranked.flatMap((alike) => alike[rank] ?? []))
    .flat().slice(0, count);
}

/** In degrees clockwise. */
const TILT = -9;

/**
 * A poster at a slant, with the corner of what shows at a point, and running on to the right and
 * down for `reach`. It is cropped by painting over, so it must be drawn before all but the ground.
 * Lettering is kept only within `safe`.
 */
export function slantedPoster(
  { outline, focus, shapes }: Poster,
  corner: Point,
  reach: number,
  safe: Box,
  { paper }: Palette,
): Shape {
  const across = Math.min(WINDOW, outline.width, Math.max(outline.height, 5));
  const start = (middle: number, length: number): number =>
    CELL * Math.max(0, Math.min(length - across, Math.round(middle - 0.4 * across)));
  const left = start(focus.col, outline.width), top = start(focus.row, outline.height);
  const scale = reach / (across * CELL), turn = TILT * Math.PI / 180;
  const isShown = (shape: Shape): boolean => {
    if (shape.kind !== "text") return true;
    const u = scale * (shape.x - left), v = scale * (shape.y - top), size = scale * shape.size;
    const x = corner.x + u * Math.cos(turn) - v * Math.sin(turn) - safe.x;
    const y = corner.y + u * Math.sin(turn) + v * Math.cos(turn) - safe.y;
    return u > 0 && v > 0 && x > size && x < safe.width - size && y < safe.height - size / 2;
  };
  const width = (outline.width + 2) * CELL, height = (outline.height + 2) * CELL;
  const cropped = joined([
    ...left > 0 ? [rectangle({ x: -CELL, y: -CELL, width: left + CELL + 3, height })] : [],
    ...top > 0 ? [rectangle({ x: -CELL, y: -CELL, width, height: top + CELL + 3 })] : [],
  ]);
  const board = [...shapes(scale * CELL).filter(isShown), inked(cropped, { fill: paper })];
  return { ...group([group(board, { x: -left, y: -top })], corner, scale), angle: TILT };
}

/** A puzzle as the book prints it, on a white card with a shadow. */
export function puzzleCard(puzzle: Puzzle, side: number, look: Look, { paper }: Palette): Panel {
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
