import { createGrid } from "../../../grid/grid.ts";
import { cellAt } from "../../../grid/position.ts";
import { type TilingName, tilingOf } from "../../../grid/tiling.ts";
import type { Lesson, Look } from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import type { Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import { countShape } from "../../wires/drawing/pencil.ts";
import { EMBLEM_OUTLINES, tilingLesson, variantLessons } from "../../wires/drawing/rules.ts";
import { placeTiles } from "../../wires/drawing/wires.ts";
import { distancesFrom } from "../../wires/joins.ts";
import { decodeTiles, encodeTiles } from "../../wires/tiles.ts";
import type { SubstationsPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { answer, legend, question, unsolvedShapes } from "./views.ts";

/** A worked example, and the words that are its own. */
interface Example {
  readonly puzzle: SubstationsPuzzle;
  /** The only other way for every wire to meet another. It leaves one tile too far from the last station. */
  readonly wrongTurns: readonly string[];
  readonly findStep: Message;
  readonly borderStep: Message;
}

export const EXAMPLES: Readonly<Record<TilingName, Example>> = {
  square: {
    puzzle: {
      version: 2,
      kind: "substations",
      width: 4,
      height: 4,
      tiles: ["8312", "16d9", "ca71", "2ae8"],
      stations: [{ row: 0, col: 2, radius: 4 }, { row: 2, col: 2, radius: 3 }],
      solution: { tiles: ["1c88", "8376", "35d4", "1574"] },
    },
    wrongTurns: ["1c14", "83dc", "35e2", "1574"],
    findStep: MESSAGES.findStep,
    borderStep: MESSAGES.borderStep,
  },
  hex: {
    puzzle: {
      version: 3,
      kind: "substations",
      grid: "hex",
      width: 4,
      height: 3,
      holes: [{ row: 0, col: 0 }, { row: 2, col: 0 }],
      tiles: ["00 05 20 02", "08 0a 17 01", "00 10 04 03"],
      stations: [{ row: 0, col: 2, radius: 2 }, { row: 1, col: 3, radius: 3 }],
      solution: { tiles: ["00 11 08 10", "02 11 2b 08", "00 02 01 0c"] },
    },
    wrongTurns: ["00 11 08 10", "02 11 3a 10", "00 02 02 06"],
    findStep: MESSAGES.hexFindStep,
    borderStep: MESSAGES.hexBorderStep,
  },
};

/** A solved board, with the row, column and radius of each station. */
function emblem(grid: TilingName, tiles: string[], places: number[][]): SubstationsPuzzle {
  const stations = places.map(([row, col, radius]) => ({ row, col, radius }));
  return {
    version: 3,
    kind: "substations",
    ...EMBLEM_OUTLINES[grid],
    tiles,
    stations,
    solution: { tiles },
  };
}

/** The board on the title page. */
export const EMBLEMS: Readonly<Record<TilingName, SubstationsPuzzle>> = {
  square: emblem("square", ["81d48", "a174a", "bc9ca", "2a2be", "17422"], [[1, 2, 2], [2, 1, 3], [
    3,
    3,
    4,
  ]]),
  hex: emblem(
    "hex",
    ["00 20 11 28 00", "01 0f 08 04 00", "01 28 21 09 18", "01 3c 04 12 00", "00 02 04 02 00"],
    [[0, 2, 2], [2, 2, 4], [3, 1, 2]],
  ),
};

/** The example as far as the wires alone settle it: the tiles on which both ways agree. */
function halfSolved({ puzzle, wrongTurns }: Example, look: Look): Figure {
  const solved = decodeTiles(puzzle.solution!.tiles, puzzle);
  const wrong = decodeTiles(wrongTurns, puzzle);
  const isSettled = (cell: number): boolean => solved[cell] === wrong[cell];
  const tiles = decodeTiles(puzzle.tiles, puzzle)
    .map((tile, cell) => isSettled(cell) ? solved[cell] : tile);
  const board = { ...puzzle, tiles: encodeTiles(tiles, puzzle) };
  const drawn = placeTiles(createGrid(puzzle), tiles).filter((at) => isSettled(cellAt(puzzle, at)));
  return { outline: puzzle, shapes: (cell) => unsolvedShapes(board, look, cell, drawn) };
}

/** The wrong way, with the steps counted to the tile that it leaves dark. */
function tooFar({ puzzle, wrongTurns }: Example, look: Look): Figure {
  const grid = createGrid(puzzle);
  const geometry = geometryOf(grid);
  const tiles = decodeTiles(wrongTurns, grid);
  const drawn = placeTiles(grid, tiles);
  const station = puzzle.stations.at(-1)!;
  const out = distancesFrom(grid, tiles, cellAt(grid, station));
  const dark = out.findIndex((distance) => distance > station.radius);
  const back = distancesFrom(grid, tiles, dark);
  const counts = drawn.flatMap((at) => {
    const cell = cellAt(grid, at);
    const isOnTheWay = out[cell] > 0 && out[cell] + back[cell] === out[dark];
    return isOnTheWay ? [countShape(geometry, at, out[cell])] : [];
  });
  const board = { ...puzzle, tiles: wrongTurns };
  const shapes = (cell: number): Shape[] => [
    ...unsolvedShapes(board, { ...look, style: "pencil" }, cell, drawn),
    ...counts,
  ];
  return { outline: puzzle, shapes };
}

export function lesson(puzzles: readonly SubstationsPuzzle[], look: Look): Lesson {
  const example = EXAMPLES[tilingOf(puzzles[0]).name];
  const { puzzle, findStep, borderStep } = example;
  return {
    rules: [WIRES[`${look.style}Lesson`], ...tilingLesson(puzzle), MESSAGES.numbersLesson].map((
      rule,
    ) => look.speaker.say(rule)),
    legend: legend([puzzle, ...puzzles], look),
    example: [
      { figure: question(puzzle, look), title: MESSAGES.findTitle, words: findStep },
      { figure: halfSolved(example, look), title: MESSAGES.borderTitle, words: borderStep },
      { figure: tooFar(example, look), title: MESSAGES.countTitle, words: MESSAGES.tooFarStep },
      { figure: answer(puzzle, look), title: MESSAGES.finishTitle, words: MESSAGES.finishStep },
    ],
    variants: variantLessons(puzzles, look),
  };
}
