// How paper explains what the wire kinds share: the pieces, walls, wrapping and holes.

import { createGrid, type Outline } from "../../../grid/grid.ts";
import { type TilingName, tilingOf } from "../../../grid/tiling.ts";
import type { LessonStep, Look } from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import { cellForLabels } from "../../../toolkit/graphics/seams.ts";
import { innerHoles } from "../../../toolkit/graphics/walls.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { decodeTiles, type WireBoard } from "../tiles.ts";
import { MESSAGES } from "./messages.ts";
import { solvedBoardShapes } from "./pencil.ts";
import { placeTiles } from "./wires.ts";

/** The outline of a wire kind's board on a title page. */
export const EMBLEM_OUTLINES: Readonly<Record<TilingName, Outline>> = {
  square: { width: 5, height: 5 },
  hex: {
    grid: "hex",
    width: 5,
    height: 5,
    holes: [[0, 0], [0, 4], [1, 4], [3, 4], [4, 0], [4, 4]].map(([row, col]) => ({ row, col })),
  },
};

/** A rule that only some boards have. */
interface Variant {
  applies(board: WireBoard): boolean;
  readonly note: Message;
  readonly title: Message;
  readonly words: Message;
  /** A solved board that shows it. */
  readonly example: WireBoard;
}

const WALLS = {
  applies: ({ walls = [] }: WireBoard) => walls.length > 0,
  note: MESSAGES.wallRule,
  title: MESSAGES.wallsTitle,
  words: MESSAGES.wallsLesson,
};

const WRAP = { applies: ({ wrap = false }: WireBoard) => wrap, title: MESSAGES.wrapTitle };

const HOLES = {
  applies: (board: WireBoard) => board.holes !== undefined && board.holes.length > 0,
  note: MESSAGES.holeRule,
  title: MESSAGES.holesTitle,
  words: MESSAGES.holesLesson,
};

export const VARIANTS: Readonly<Record<TilingName, readonly Variant[]>> = {
  square: [{
    ...WALLS,
    example: {
      width: 3,
      height: 3,
      tiles: ["954", "3dc", "162"],
      walls: [{ row: 0, col: 1, side: "bottom" }, { row: 2, col: 1, side: "right" }],
    },
  }, {
    ...WRAP,
    note: MESSAGES.wrapRule,
    words: MESSAGES.wrapLesson,
    example: { width: 3, height: 3, tiles: ["828", "e9f", "2a2"], wrap: true },
  }, {
    ...HOLES,
    example: {
      width: 4,
      height: 4,
      tiles: ["95c0", "a0b4", "34bc", "0162"],
      holes: [{ row: 0, col: 3 }, { row: 1, col: 1 }, { row: 3, col: 0 }],
    },
  }],
  hex: [{
    ...WALLS,
    example: {
      grid: "hex",
      width: 3,
      height: 3,
      tiles: ["01 19 18", "02 33 08", "01 0a 04"],
      walls: [{ row: 0, col: 2, side: "bottom-right" }, { row: 1, col: 0, side: "bottom-right" }],
    },
  }, {
    ...WRAP,
    note: MESSAGES.labelRule,
    words: MESSAGES.labelLesson,
    example: {
      grid: "hex",
      width: 3,
      height: 3,
      tiles: ["01 0e 10", "10 12 20", "07 2a 10"],
      wrap: true,
    },
  }, {
    ...HOLES,
    // Hexagons have no straight border, so an outline cut from them is only another border.
    applies: (board) => HOLES.applies(board) && innerHoles(createGrid(board)).length > 0,
    example: {
      grid: "hex",
      width: 4,
      height: 4,
      tiles: ["00 11 09 08", "22 00 10 10", "21 0c 12 12", "05 0b 0a 00"],
      holes: [{ row: 0, col: 0 }, { row: 1, col: 1 }, { row: 3, col: 3 }],
    },
  }],
};

/** What the top of a page says of a board's pieces, before the rules of its kind. */
export function pieceNotes(board: WireBoard, { style }: Look): Message[] {
  const { shapes, mirrorShapes } = tilingOf(board);
  const canBeFlipped = style === "pencil" && mirrorShapes !== shapes;
  return [MESSAGES[`${style}Task`], ...canBeFlipped ? [MESSAGES.noFlipRule] : []];
}

/** What a lesson says of a board's tiling. */
export function tilingLesson(board: WireBoard): Message[] {
  return tilingOf(board).isStaggered ? [MESSAGES.hexagonsLesson] : [];
}

/** What the top of a page says of the variants on a board. */
export function variantNotes(board: WireBoard): Message[] {
  return VARIANTS[tilingOf(board).name].filter(({ applies }) => applies(board))
    .map(({ note }) => note);
}

function solvedFigure(board: WireBoard, look: Look): Figure {
  const grid = createGrid(board);
  const placed = placeTiles(grid, decodeTiles(board.tiles, board));
  return {
    outline: board,
    leastCell: cellForLabels(board, look),
    shapes: (cell) => solvedBoardShapes(grid, placed, cell),
  };
}

/** A picture of each variant that some board has. All the boards have one tiling. */
export function variantLessons(boards: readonly WireBoard[], look: Look): LessonStep[] {
  return VARIANTS[tilingOf(boards[0]).name].filter(({ applies }) => boards.some(applies))
    .map(({ example, title, words }) => ({ figure: solvedFigure(example, look), title, words }));
}
