import type { Outline } from "../grid/grid.ts";
import type { Panel } from "./blocks.ts";
import { CELL } from "./cells.ts";
import { MUTED_INK } from "./palette.ts";
import { CAP_HEIGHT, centredText, group, type Shape, text } from "./shapes.ts";
import { outlineReach } from "./walls.ts";

/** A board's shapes, in the units of {@linkcode CELL}. */
export interface Figure {
  readonly outline: Outline;
  /** `cell` is the size that a cell will be shown at, by which fine detail can be kept legible. */
  shapes(cell: number): Shape[];
}

/** A figure with cells of the given size, and room for all that reaches beyond its border. */
export function figurePanel({ outline, shapes }: Figure, cell: number): Panel {
  const scale = cell / CELL, reach = outlineReach(outline) * scale;
  return {
    width: outline.width * cell + 2 * reach,
    height: outline.height * cell + 2 * reach,
    draw: () => [group(shapes(cell), { x: reach, y: reach }, scale)],
  };
}

const DIGIT_WIDTH = 0.65;
const LABEL_GAP = 2;

/** Every line is labelled if there is room; otherwise every 2nd, 5th, 10th and so on. */
function labelled(count: number, cell: number, room: number): number[] {
  const step = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => step * cell >= room) ?? count;
  const lines = Array.from({ length: Math.ceil(count / step) }, (_, i) => i * step);
  // On a board of tiny cells, a label at the very end would reach past it.
  return lines.filter((line) => step === 1 || (count - line - 0.5) * cell >= room / 2);
}

/** The same with its rows and columns numbered, from 0 as in files and messages. */
export function labelledPanel(figure: Figure, cell: number): Panel {
  const { width, height } = figure.outline;
  const board = figurePanel(figure, cell), reach = (board.width - width * cell) / 2;
  const style = { size: Math.max(5.5, Math.min(9, 0.36 * cell)), fill: MUTED_INK };
  const labelWidth = (count: number): number => `${count - 1}`.length * DIGIT_WIDTH * style.size;
  const left = labelWidth(height) + LABEL_GAP, top = style.size * CAP_HEIGHT + LABEL_GAP;
  const middle = (line: number): number => reach + (line + 0.5) * cell;
  return {
    width: left + board.width,
    height: top + board.height,
    draw: () => [
      ...labelled(width, cell, labelWidth(width) + LABEL_GAP).map((col) =>
        centredText(`${col}`, { x: left + middle(col), y: (top - LABEL_GAP) / 2 }, style)
      ),
      ...labelled(height, cell, style.size * 1.1).map((row) => {
        const baseline = top + middle(row) + style.size * CAP_HEIGHT / 2;
        return text(`${row}`, left - LABEL_GAP, baseline, { ...style, anchor: "end" });
      }),
      group(board.draw(), { x: left, y: top }),
    ],
  };
}
