import { createGrid } from "../../../grid/grid.ts";
import { cellAt, type Position } from "../../../grid/position.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { distancesFrom } from "../rules.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { CELL } from "../../../shapes/cells.ts";
import type { Figure } from "../../../shapes/figure.ts";
import { pencilBoardShapes, ringShape } from "../../wires/drawing/pencil.ts";
import { gameBoardShapes, placeTiles } from "../../wires/drawing/wires.ts";
import { GAME_PALETTE, INK } from "../../../shapes/palette.ts";
import { centredText, type Shape } from "../../../shapes/shapes.ts";
import type { Style } from "../../../print/sheets/options.ts";
import { extraWireRules, wireViews } from "./views.ts";
import type { Lesson } from "../../../print/book/lesson.ts";

/** The board of the worked example. */
export const WIRE_EXAMPLE = {
  version: 1,
  kind: "lightemall",
  width: 3,
  height: 3,
  tiles: ["6a8", "d72", "1c1"],
  station: { row: 1, col: 1 },
  radius: 4,
  solution: { tiles: ["954", "bd4", "234"], station: { row: 1, col: 1 } },
} as const satisfies LightEmAllPuzzle;

/** The stage of the example at which each tile is settled. */
const SETTLED_AT = [1, 1, 2, 1, 2, 2, 2, 2, 2];

const EMBLEM_TILES = ["81c1c", "3cbde", "17e2a", "1d69e", "17422"];

/** The board on the title page. */
export const WIRE_EMBLEM: LightEmAllPuzzle = {
  ...WIRE_EXAMPLE,
  width: 5,
  height: 5,
  tiles: EMBLEM_TILES,
  radius: 6,
  solution: { tiles: EMBLEM_TILES, station: { row: 1, col: 2 } },
};

const SHAPES = "an end with a bulb, a straight, a bend, a T or a cross";

const TASK: Readonly<Record<Style, string>> = {
  pencil:
    `Every tile holds a piece of wire, and the mark in its corner shows the shape: ${SHAPES}. ` +
    "It does not show which way the piece is turned. Draw each piece full size, so that all the " +
    "tiles join one network.",
  tiles:
    `Every tile holds a piece of wire: ${SHAPES}. The tiles have been turned at random. Work ` +
    "out how to turn each, so that all the tiles join one network.",
};

const STATION = "Then circle a tile for the power station. Its power travels along the wires, " +
  "but only as many steps as the radius above the board. You win when it reaches every tile.";

/** The example when so many stages are done. */
function exampleAt(stage: number, style: Style, over: Shape[] = []): Figure {
  const { radius, station, solution } = WIRE_EXAMPLE, grid = createGrid(WIRE_EXAMPLE);
  const solved = decodeTiles(solution.tiles);
  const tiles = decodeTiles(WIRE_EXAMPLE.tiles)
    .map((tile, cell) => SETTLED_AT[cell] <= stage ? solved[cell] : tile);
  const placed = placeTiles(grid, tiles);
  const board = style === "tiles"
    ? gameBoardShapes({ grid, tiles, station, radius }, GAME_PALETTE)
    : pencilBoardShapes(grid, {
      // Marks would crowd what is drawn over the board.
      marked: over.length > 0 ? [] : placed,
      drawn: placed.filter((_, cell) => SETTLED_AT[cell] <= stage),
    });
  return { outline: grid, shapes: () => [...board, ...over] };
}

/** The station's ring, and in the corner of each other tile its distance from there. */
function countedSteps(): Shape[] {
  const { station, tiles: rows } = WIRE_EXAMPLE.solution;
  const grid = createGrid(WIRE_EXAMPLE), tiles = decodeTiles(rows);
  const distances = distancesFrom(grid, tiles, cellAt(grid, station));
  const corner = ({ row, col }: Position) => ({ x: (col + 0.8) * CELL, y: (row + 0.8) * CELL });
  const numbers = placeTiles(grid, tiles).flatMap((at, cell) =>
    distances[cell] === 0
      ? []
      : [centredText(`${distances[cell]}`, corner(at), { size: 30, bold: true, fill: INK })]
  );
  return [ringShape([station], INK), ...numbers];
}

/** How a book teaches LightEmAll. */
export const wireLesson: Lesson<LightEmAllPuzzle> = {
  rules: (puzzles, style) => [
    TASK[style],
    [STATION, ...new Set(puzzles.flatMap(extraWireRules))].join(" "),
  ],
  example: (_, style) => [{
    figure: exampleAt(0, style),
    title: "Look at the shapes",
    words: `This board has radius ${WIRE_EXAMPLE.radius}. Every wire must meet another, so none ` +
      "may point at the border, and two ends never face each other.",
  }, {
    figure: exampleAt(1, style),
    title: "Start at the border",
    words: "The bend in the corner, the straight at the top and the T on the left each fit in " +
      "only one way.",
  }, {
    figure: exampleAt(2, style),
    title: "Follow the wires",
    words: "The T in the middle cannot point up, where no wire would meet it. That settles it, " +
      "then the ends, then the last bend. On harder boards, remember that no turn may close a " +
      "loop or seal off an island.",
  }, {
    figure: exampleAt(2, style, countedSteps()),
    title: "Place the station",
    words: "Look near the middle of the longest path. From the circled tile none is more than " +
      `${WIRE_EXAMPLE.radius} steps away, so it wins. A few tiles close by win too, and any of ` +
      "them is right.",
  }],
  emblem: (style) => wireViews.answer(WIRE_EMBLEM, style),
};
