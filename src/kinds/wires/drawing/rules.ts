// How paper explains what the wire kinds share: the shapes, walls, wrapping and holes.

import { ALL_SIDES, DOWN, RIGHT, UP } from "../../../grid/direction.ts";
import { createGrid } from "../../../grid/grid.ts";
import type { LegendItem, LessonStep, Style } from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import { FIRST_CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { INK } from "../../../toolkit/graphics/palette.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { decodeTiles, type WireBoard } from "../tiles.ts";
import { MESSAGES } from "./messages.ts";
import { markShapes, sampleCellShapes, solvedBoardShapes } from "./pencil.ts";
import { placeTiles, wireShapes } from "./wires.ts";

/** How a style shows each shape of tile. The cross is listed only if one of the boards has it. */
export function shapeLegend(style: Style, boards: readonly WireBoard[] = []): LegendItem[] {
  const geometry = geometryOf({});
  const item = (label: Message, tile: number): LegendItem => {
    const placed = [{ ...FIRST_CELL, tile }];
    const shapes = style === "pencil"
      ? markShapes(geometry, placed)
      : wireShapes(geometry, placed, { colour: INK, width: 13 });
    return { label, shapes: sampleCellShapes(geometry, shapes) };
  };
  const hasCross = boards.some(({ tiles }) => tiles.some((row) => row.includes("f")));
  return [
    item(MESSAGES.end, RIGHT),
    item(MESSAGES.straight, UP | DOWN),
    item(MESSAGES.bend, RIGHT | DOWN),
    item(MESSAGES.tee, UP | RIGHT | DOWN),
    ...hasCross ? [item(MESSAGES.cross, ALL_SIDES)] : [],
  ];
}

/** A rule that only some boards have. */
interface Variant {
  applies(board: WireBoard): boolean;
  readonly note: Message;
  readonly title: Message;
  readonly words: Message;
  /** A solved board that shows it. */
  readonly example: WireBoard;
}

export const VARIANTS: readonly Variant[] = [{
  applies: ({ walls = [] }) => walls.length > 0,
  note: MESSAGES.wallRule,
  title: MESSAGES.wallsTitle,
  words: MESSAGES.wallsLesson,
  example: {
    width: 3,
    height: 3,
    tiles: ["954", "3dc", "162"],
    walls: [{ row: 0, col: 1, side: "bottom" }, { row: 2, col: 1, side: "right" }],
  },
}, {
  applies: ({ wrap = false }) => wrap,
  note: MESSAGES.wrapRule,
  title: MESSAGES.wrapTitle,
  words: MESSAGES.wrapLesson,
  example: { width: 3, height: 3, tiles: ["828", "e9f", "2a2"], wrap: true },
}, {
  applies: ({ holes = [] }) => holes.length > 0,
  note: MESSAGES.holeRule,
  title: MESSAGES.holesTitle,
  words: MESSAGES.holesLesson,
  example: {
    width: 4,
    height: 4,
    tiles: ["95c0", "a0b4", "34bc", "0162"],
    holes: [{ row: 0, col: 3 }, { row: 1, col: 1 }, { row: 3, col: 0 }],
  },
}];

/** What the top of a page says of the variants on a board. */
export function variantNotes(board: WireBoard): Message[] {
  return VARIANTS.filter(({ applies }) => applies(board)).map(({ note }) => note);
}

function solvedFigure(board: WireBoard): Figure {
  const grid = createGrid(board), placed = placeTiles(grid, decodeTiles(board.tiles, board));
  return { outline: board, shapes: (cell) => solvedBoardShapes(grid, placed, cell) };
}

/** A picture of each variant that some board has. */
export function variantLessons(boards: readonly WireBoard[]): LessonStep[] {
  return VARIANTS.filter(({ applies }) => boards.some(applies))
    .map(({ example, title, words }) => ({ figure: solvedFigure(example), title, words }));
}
