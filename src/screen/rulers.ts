import { CELL } from "../shapes/cells.ts";
import { roundedRectangle } from "../shapes/paths.ts";
import { centredText, inked, type Point, type Shape } from "../shapes/shapes.ts";
import type { Size } from "../grid/position.ts";
import type { Sight } from "./brush.ts";
import type { Theme } from "./theme.ts";

// In CSS pixels, so that the numbers can be read at any zoom.
const TYPE_SIZE = 11;
const LABEL_HEIGHT = 14;
const DIGIT_WIDTH = 6.5;

/** Row and column numbers along the edges of the window, for a hint that names other tiles. */
export function rulerShapes(size: Size, { box, pixel }: Sight, { ink, paper }: Theme): Shape[] {
  const digits = String(Math.max(size.width, size.height) - 1).length;
  const width = (digits * DIGIT_WIDTH + 7) * pixel, height = LABEL_HEIGHT * pixel;
  const every = [1, 2, 5].find((cells) => cells * CELL > 1.4 * width) ?? 10;
  const label = (index: number, { x, y }: Point): Shape[] => {
    const plate = { x: x - width / 2, y: y - height / 2, width, height };
    return [
      inked(roundedRectangle(plate, 4 * pixel), { fill: ink, stroke: paper, width: pixel }),
      centredText(String(index), { x, y }, { size: TYPE_SIZE * pixel, bold: true, fill: paper }),
    ];
  };
  const ruler = (start: number, length: number, cells: number, place: (at: number) => Point) => {
    const shapes: Shape[] = [];
    // Among small cells, the two zeros would cover each other.
    const first = every * Math.ceil(Math.max(every - 1, start / CELL) / every);
    for (let i = first; i < cells && i * CELL < start + length; i += every) {
      shapes.push(...label(i, place((i + 0.5) * CELL)));
    }
    return shapes;
  };
  return [
    ...ruler(box.x, box.width, size.width, (x) => ({ x, y: box.y + height / 2 })),
    ...ruler(box.y, box.height, size.height, (y) => ({ x: box.x + width / 2, y })),
  ];
}
