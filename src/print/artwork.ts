// Pictures of puzzles, for a book's cover and a site's cards.

import { drawingOf } from "../kinds/lists/drawings.ts";
import type { Puzzle } from "../kinds/mod.ts";
import type { Panel } from "../toolkit/graphics/blocks.ts";
import type { Look } from "../toolkit/graphics/drawing.ts";
import { extentOf, figurePanel } from "../toolkit/graphics/figure.ts";
import { blend, lightnessOf, type Palette } from "../toolkit/graphics/palette.ts";
import { roundedRectangle } from "../toolkit/graphics/paths.ts";
import { group, inked, LEAST_TYPE, type Point, type Shape } from "../toolkit/graphics/shapes.ts";
import { grouped } from "./job.ts";

export const WHITE = "#ffffff";
/** Stands out on every ground. */
export const ACCENT = "#ffd23f";

/** Midnight blue, pine, plum and slate. */
export const GROUNDS = ["#0f2350", "#06353a", "#2c1450", "#1c2330"];

/** The choice that follows from a name, or one so many after that. */
export function pickFor<T>(name: string, choices: readonly T[], after: number = 0): T {
  const sum = Array.from(name).reduce((total, sign) => total + sign.codePointAt(0)!, 0);
  return choices.at((sum + after) % choices.length)!;
}

/** A dark palette that follows from a title. */
export function paletteFor(title: string): Palette {
  return paletteOn(pickFor(title, GROUNDS));
}

/** The colours of a board on a dark ground. */
export function paletteOn(paper: string): Palette {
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
export function misfit({ width, height }: Puzzle, side: number): number {
  return Math.abs(Math.log(width / side)) + Math.abs(Math.log(height / side));
}

export function best<T>(items: readonly T[], merit: (item: T) => number): T {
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

/** A white card with a shadow on its ground, and some shapes on it. */
export function blankCard(side: number, ground: string, shapes: readonly Shape[]): Panel {
  const card = (offset: number) =>
    roundedRectangle({ x: offset, y: offset, width: side, height: side }, 0.04 * side);
  const shadow = blend(ground, "#000000", lightnessOf(ground) > 140 ? 0.22 : 0.5);
  return {
    width: side,
    height: side,
    draw: () => [
      inked(card(0.025 * side), { fill: shadow }),
      inked(card(0), { fill: WHITE, stroke: shadow, width: 0.004 * side }),
      ...shapes,
    ],
  };
}

/** A puzzle as the book prints it, on such a card. */
export function samplePanel(puzzle: Puzzle, side: number, look: Look, ground: string): Panel {
  const extent = extentOf(drawingOf(puzzle).question(puzzle, look));
  const cell = 0.89 * side / Math.max(extent.width, extent.height);
  // This is a picture, whose lettering may be as small as its cells are.
  const press = { ...look, ink: "colour", leastType: Math.min(LEAST_TYPE, 0.6 * cell) } as const;
  const board = figurePanel(drawingOf(puzzle).question(puzzle, press), cell, press);
  const corner = { x: (side - board.width) / 2, y: (side - board.height) / 2 };
  return blankCard(side, ground, [group(board.draw(), corner)]);
}

/** A panel with its middle at a point, turned about it. */
export function turned({ width, height, draw }: Panel, middle: Point, angle: number): Shape {
  return { ...group([group(draw(), { x: -width / 2, y: -height / 2 })], middle), angle };
}
