// A puzzle as a picture for a vision model, and the prompt that goes with it.

import { InputError } from "../core/errors.ts";
import { drawingOf } from "../kinds/lists/drawings.ts";
import { kindOf, promptingOf, type Puzzle } from "../kinds/mod.ts";
import { shifted } from "../toolkit/graphics/blocks.ts";
import type { Look } from "../toolkit/graphics/drawing.ts";
import { type Figure, figurePanel } from "../toolkit/graphics/figure.ts";
import { CELL, geometryOf } from "../toolkit/graphics/geometry.ts";
import { MUTED_INK } from "../toolkit/graphics/palette.ts";
import { centredText, type Shape } from "../toolkit/graphics/shapes.ts";
import { svgDocument } from "../toolkit/graphics/svg.ts";
import { outlineReach } from "../toolkit/graphics/walls.ts";
import { createSpeaker } from "../toolkit/i18n/speaker.ts";

/** In points, which makes 80 pixels. */
const CELL_SIZE = 60;
/** Room for the numbers of rows and columns. */
const MARGIN = 0.65 * CELL_SIZE;

const NUMBERS = "The picture shows the board, with the numbers of its rows down the left and " +
  "those of its columns above row 0.";

/** The figure with a number beside each row and above each column. */
function numbered({ outline, shapes }: Figure): Figure {
  const geometry = geometryOf(outline);
  const edge = -outlineReach(outline) - 0.3 * CELL;
  const style = { size: 0.34 * CELL, bold: true, fill: MUTED_INK };
  const numbers = (length: number, label: (index: number) => { x: number; y: number }): Shape[] =>
    Array.from({ length }, (_, index) => centredText(`${index}`, label(index), style));
  const rows = numbers(
    outline.height,
    (row) => ({ ...geometry.centreOf({ row, col: 0 }), x: edge }),
  );
  const cols = numbers(
    outline.width,
    (col) => ({ ...geometry.centreOf({ row: 0, col }), y: edge }),
  );
  return { outline, shapes: (cell) => [...shapes(cell), ...rows, ...cols] };
}

/** An SVG document of the board, and a prompt that needs it in place of the board's text. */
export function illustrate(puzzle: Puzzle): { svg: string; prompt: string } {
  const look: Look = { style: "pencil", ink: "colour", leastType: 0, speaker: createSpeaker() };
  const illustration = drawingOf(puzzle).illustration?.(puzzle, look);
  if (!illustration) {
    throw new InputError(`Cannot draw an image: ${kindOf(puzzle).title} puzzles have none`);
  }
  const board = figurePanel(numbered(illustration.figure), CELL_SIZE, look);
  const frame = { width: board.width + 1.4 * MARGIN, height: board.height + 1.4 * MARGIN };
  return {
    svg: svgDocument(shifted(board, MARGIN, MARGIN).draw(), { ...frame, title: "" }),
    prompt: promptingOf(puzzle).ask(puzzle, `${NUMBERS} ${illustration.caption}`),
  };
}
