import { createGrid } from "../../../grid/grid.ts";
import { cellAt } from "../../../grid/position.ts";
import type { Lesson, Look } from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { INK, PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import type { Shape } from "../../../toolkit/graphics/shapes.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import { countShape, pencilBoardShapes } from "../../wires/drawing/pencil.ts";
import { variantLessons } from "../../wires/drawing/rules.ts";
import { placeTiles } from "../../wires/drawing/wires.ts";
import { distancesFrom } from "../../wires/joins.ts";
import { decodeTiles, encodeTiles } from "../../wires/tiles.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { substationShapes } from "./stations.ts";
import { answer, legend, unsolvedShapes } from "./views.ts";

/** The board of the worked example. */
export const EXAMPLE = {
  version: 2,
  kind: "substations",
  width: 4,
  height: 4,
  tiles: ["8312", "16d9", "ca71", "2ae8"],
  stations: [{ row: 0, col: 2, radius: 4 }, { row: 2, col: 2, radius: 3 }],
  solution: { tiles: ["1c88", "8376", "35d4", "1574"] },
} as const satisfies SubstationsPuzzle;

/** The only other way for every wire to meet another. It leaves the first tile too far away. */
export const WRONG_TURNS = ["1c14", "83dc", "35e2", "1574"];

const EMBLEM_TILES = ["81d48", "a174a", "bc9ca", "2a2be", "17422"];

/** The board on the title page. */
export const EMBLEM: SubstationsPuzzle = {
  ...EXAMPLE,
  width: 5,
  height: 5,
  tiles: EMBLEM_TILES,
  stations: [{ row: 1, col: 2, radius: 2 }, { row: 2, col: 1, radius: 3 }, {
    row: 3,
    col: 3,
    radius: 4,
  }],
  solution: { tiles: EMBLEM_TILES },
};

/** The example as far as the wires alone settle it: the tiles on which both ways agree. */
function halfSolved(look: Look): Figure {
  const solved = decodeTiles(EXAMPLE.solution.tiles, EXAMPLE),
    wrong = decodeTiles(WRONG_TURNS, EXAMPLE);
  const isSettled = (_: unknown, at: number): boolean => solved[at] === wrong[at];
  const tiles = decodeTiles(EXAMPLE.tiles, EXAMPLE).map((tile, at) =>
    isSettled(tile, at) ? solved[at] : tile
  );
  const board = { ...EXAMPLE, tiles: encodeTiles(tiles, EXAMPLE) };
  const drawn = placeTiles(createGrid(EXAMPLE), tiles).filter(isSettled);
  return { outline: EXAMPLE, shapes: (cell) => unsolvedShapes(board, look, cell, drawn) };
}

/** The wrong way, with the steps counted to the tile that it leaves dark. */
function tooFar(): Figure {
  const grid = createGrid(EXAMPLE),
    tiles = decodeTiles(WRONG_TURNS, EXAMPLE),
    drawn = placeTiles(grid, tiles);
  const [dark] = drawn, start = cellAt(grid, EXAMPLE.stations[1]);
  const out = distancesFrom(grid, tiles, start), back = distancesFrom(grid, tiles, 0);
  const counts = drawn.flatMap((at, cell) =>
    cell !== start && out[cell] + back[cell] === out[0]
      ? [countShape(geometryOf(grid), at, out[cell])]
      : []
  );
  const shapes = (cell: number): Shape[] => [
    ...pencilBoardShapes(grid, { marked: [], drawn, shaded: [dark] }, cell),
    ...EXAMPLE.stations.flatMap((station) =>
      substationShapes(geometryOf(grid), station, INK, PENCIL_PALETTE)
    ),
    ...counts,
  ];
  return { outline: EXAMPLE, shapes };
}

export function lesson(puzzles: readonly SubstationsPuzzle[], look: Look): Lesson {
  const { style, speaker } = look;
  const start: Figure = { outline: EXAMPLE, shapes: (cell) => unsolvedShapes(EXAMPLE, look, cell) };
  return {
    rules: [WIRES[`${style}Lesson`], MESSAGES.stationsLesson].map((rule) => speaker.say(rule)),
    legend: legend(look, puzzles),
    example: [
      { figure: start, title: MESSAGES.findTitle, words: MESSAGES.findStep },
      { figure: halfSolved(look), title: MESSAGES.borderTitle, words: MESSAGES.borderStep },
      { figure: tooFar(), title: MESSAGES.countTitle, words: MESSAGES.countStep },
      { figure: answer(EXAMPLE, look), title: MESSAGES.finishTitle, words: MESSAGES.finishStep },
    ],
    variants: variantLessons(puzzles),
  };
}
