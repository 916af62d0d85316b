import { DOWN, RIGHT, UP } from "../../../grid/direction.ts";
import { createGrid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { fixedRadius, radiusWith } from "../radius.ts";
import { winningStations } from "../stations.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { pencilBoardShapes, ringShape, sampleCellShapes } from "../../wires/drawing/pencil.ts";
import { gameBoardShapes, placeTiles } from "../../wires/drawing/wires.ts";
import { GAME_PALETTE, INK } from "../../../shapes/palette.ts";
import type { Shape } from "../../../shapes/shapes.ts";
import type { Style } from "../../../print/sheets/options.ts";
import { MM } from "../../../print/sheets/paper.ts";

import type { KindViews, LegendItem } from "../../../shapes/view.ts";

const TASK: Readonly<Record<Style, string>> = {
  pencil: "Each mark gives the shape of a wire, but not its turn. Draw the wires so that all the " +
    "tiles join up.",
  tiles: "Work out how to turn the tiles so that their wires all join up.",
};
const STATION = "Then circle a tile for the power station: no tile may be more steps from it, " +
  "along the wires, than the radius.";

/** Each mark with a wire that it could stand for. None is turned as its mark is. */
function markLegend(): LegendItem[] {
  const tiles = { end: RIGHT, straight: UP | DOWN, bend: RIGHT | DOWN, T: UP | RIGHT | DOWN };
  return Object.entries(tiles).map(([label, tile]) => ({ label, shapes: sampleCellShapes(tile) }));
}

/** Rules that only some boards need. */
export function extraWireRules(puzzle: LightEmAllPuzzle): string[] {
  return [
    ...puzzle.walls?.length ? ["No wire crosses a thick wall."] : [],
    ...puzzle.wrap ? ["A wire that leaves by an arrow comes back on the opposite side."] : [],
    ...fixedRadius(puzzle) === undefined
      ? ["An open radius is half your longest path, rounded down, plus 1."]
      : [],
  ];
}

function questionShapes(puzzle: LightEmAllPuzzle, style: Style): Shape[] {
  const grid = createGrid(puzzle), tiles = decodeTiles(puzzle.tiles);
  if (style === "pencil") return pencilBoardShapes(grid, { marked: placeTiles(grid, tiles) });
  const radius = fixedRadius(puzzle) ?? radiusWith(puzzle, puzzle);
  return gameBoardShapes({ grid, tiles, station: puzzle.station, radius }, GAME_PALETTE);
}

function answerShapes(puzzle: LightEmAllPuzzle, style: Style): Shape[] {
  const { station, tiles: rows } = puzzle.solution!;
  const grid = createGrid(puzzle), tiles = decodeTiles(rows), radius = radiusWith(puzzle);
  const winners = winningStations(grid, tiles, radius).map((cell) => positionOf(grid, cell));
  if (style === "pencil") {
    const work = { drawn: placeTiles(grid, tiles), shaded: winners };
    return [...pencilBoardShapes(grid, work), ringShape(winners, INK)];
  }
  return [
    ...gameBoardShapes({ grid, tiles, station, radius }, GAME_PALETTE),
    ringShape(winners, GAME_PALETTE.station),
  ];
}

/** How a LightEmAll is printed. */
export const wireViews: KindViews<LightEmAllPuzzle> = {
  name: "LightEmAll",
  question: (puzzle, style) => ({
    outline: puzzle,
    shapes: () => questionShapes(puzzle, style),
    hasLabels: false,
    goal: `Radius ${fixedRadius(puzzle) ?? "open"}`,
    leastCell: (style === "pencil" ? 6 : 5) * MM,
    notes: [TASK[style], STATION, ...extraWireRules(puzzle)],
    legend: style === "pencil" ? markLegend : undefined,
  }),
  answer: (puzzle, style) => ({
    outline: puzzle,
    shapes: () => answerShapes(puzzle, style),
    hasLabels: false,
    goal: `Radius ${radiusWith(puzzle)}`,
    leastCell: 2.6 * MM,
    notes: [
      "The station wins from every circled tile, so any one of them is right.",
      ...puzzle.analysis?.solutions !== 1
        ? ["An ungraded board may have other wirings that light every tile. They are right too."]
        : [],
    ],
  }),
  effort: ({ analysis, width, height }) => analysis?.score ?? width * height,
};
