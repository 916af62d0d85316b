// The legend of some wire boards: each shape that they hold, with its name.

import { countSides, type Tiling, tilingOf, TILINGS } from "../../../grid/tiling.ts";
import type { LegendItem, Look } from "../../../toolkit/graphics/drawing.ts";
import { FIRST_CELL, type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { INK, PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import { inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message, Speaker } from "../../../toolkit/i18n/messages.ts";
import { SHAPE_NAMES, shapeName } from "../shape_names.ts";
import type { WireBoard } from "../tiles.ts";
import { markShapes } from "./marks.ts";
import { MESSAGES } from "./messages.ts";
import { GRID_LINE, pencilledShapes } from "./pencil.ts";
import { wireShapes } from "./wires.ts";

const SQUARE_NAMES: Readonly<Record<string, Message>> = { ...MESSAGES, corner: MESSAGES.bend };

function nameOf(tiling: Tiling, tile: number, speaker: Speaker): string {
  const shape = shapeName(tiling, tile);
  return tiling.isStaggered
    ? speaker.say(SHAPE_NAMES.hexName, { shape })
    : speaker.say(SQUARE_NAMES[shape]);
}

/** The first cell with some shapes in it. */
export function legendItem(
  geometry: Geometry,
  label: string,
  shapes: readonly Shape[],
): LegendItem {
  const outline = geometry.cellPath(FIRST_CELL);
  const cell = [
    inked(outline, { fill: PENCIL_PALETTE.floor }),
    ...shapes,
    inked(outline, { stroke: GRID_LINE, width: 2 }),
  ];
  return { label, shapes: cell, height: geometry.cellSize.height };
}

/** The shapes on some boards, from the fewest wires to the most. */
function shapesOn(boards: readonly WireBoard[], tiling: Tiling): number[] {
  const alike = boards.filter((board) => tilingOf(board) === tiling);
  const isThere = (shape: number): boolean => {
    const anyTurn = new RegExp(
      tiling.turnsOf(shape).map((tile) => tiling.digitsOf(tile)).join("|"),
    );
    return alike.some(({ tiles }) => tiles.some((row) => anyTurn.test(row)));
  };
  return [...new Set(tiling.shapes)].filter((shape) =>
    shape > 0 && alike.length > 0 && isThere(shape)
  )
    .sort((a, b) => countSides(a) - countSides(b));
}

/** In pencil, each mark has its piece drawn in, and turned down, where it leaves the mark clear. */
export function shapeLegend(boards: readonly WireBoard[], { style, speaker }: Look): LegendItem[] {
  return Object.values(TILINGS).flatMap((tiling) =>
    shapesOn(boards, tiling).map((shape) => {
      const geometry = geometryOf({ tiling });
      const upward = (tile: number): number => countSides(tile & tiling.topSides);
      const [tile] = tiling.turnsOf(shape).sort((a, b) => upward(a) - upward(b));
      const placed = [{ ...FIRST_CELL, tile }];
      const shapes = style === "pencil"
        ? [...pencilledShapes(geometry, placed), ...markShapes(geometry, placed)]
        : wireShapes(geometry, placed, { colour: INK, width: 13 });
      return legendItem(geometry, nameOf(tiling, shape, speaker), shapes);
    })
  );
}
