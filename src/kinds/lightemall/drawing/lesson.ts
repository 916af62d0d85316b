import { createGrid } from "../../../grid/grid.ts";
import { cellAt, samePosition } from "../../../grid/position.ts";
import { type TilingName, tilingOf } from "../../../grid/tiling.ts";
import type { Lesson, LessonStep, Look } from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { INK, PENCIL_PALETTE } from "../../../toolkit/graphics/palette.ts";
import type { Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { shapeLegend } from "../../wires/drawing/legend.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import {
  countShape,
  leastCellOf,
  pencilBoardShapes,
  ringShape,
  solvedBoardShapes,
} from "../../wires/drawing/pencil.ts";
import { EMBLEM_OUTLINES, tilingLesson, variantLessons } from "../../wires/drawing/rules.ts";
import { placeTiles } from "../../wires/drawing/wires.ts";
import { distancesFrom } from "../../wires/joins.ts";
import { decodeTiles, encodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { litShapes, radiusNotes } from "./views.ts";

/** A worked example, and the words that are its own. */
interface Example {
  readonly puzzle: LightEmAllPuzzle;
  /** The tiles that the border settles, as cells. */
  readonly first: readonly number[];
  readonly borderStep: Message;
  readonly followStep: Message;
}

export const EXAMPLES: Readonly<Record<TilingName, Example>> = {
  square: {
    puzzle: {
      version: 1,
      kind: "lightemall",
      width: 3,
      height: 3,
      tiles: ["6a8", "d72", "1c1"],
      station: { row: 1, col: 1 },
      radius: 4,
      solution: { tiles: ["954", "bd4", "234"], station: { row: 1, col: 1 } },
    },
    first: [0, 1, 3],
    borderStep: MESSAGES.borderStep,
    followStep: MESSAGES.followStep,
  },
  hex: {
    puzzle: {
      version: 3,
      kind: "lightemall",
      grid: "hex",
      width: 3,
      height: 3,
      holes: [{ row: 0, col: 0 }, { row: 2, col: 0 }],
      tiles: ["00 05 03", "10 28 02", "00 20 31"],
      station: { row: 1, col: 1 },
      radius: 3,
      solution: { tiles: ["00 11 18", "02 22 10", "00 01 0e"], station: { row: 1, col: 1 } },
    },
    first: [1, 8],
    borderStep: MESSAGES.hexBorderStep,
    followStep: MESSAGES.hexFollowStep,
  },
};

function emblem(grid: TilingName, radius: number, solution: LightEmAllSolution): LightEmAllPuzzle {
  return {
    version: 3,
    kind: "lightemall",
    ...EMBLEM_OUTLINES[grid],
    ...solution,
    radius,
    solution,
  };
}

/** The board on the title page. */
export const WIRE_EMBLEMS: Readonly<Record<TilingName, LightEmAllPuzzle>> = {
  square: emblem("square", 6, {
    tiles: ["81c1c", "3cbde", "17e2a", "1d69e", "17422"],
    station: { row: 1, col: 2 },
  }),
  hex: emblem("hex", 5, {
    tiles: [
      "00 30 01 38 00",
      "02 05 3a 04 00",
      "20 30 12 04 10",
      "06 27 09 0a 00",
      "00 01 0d 08 00",
    ],
    station: { row: 2, col: 2 },
  }),
};

/** An example with some of its tiles settled. */
function partlySolved(
  puzzle: LightEmAllPuzzle,
  isSettled: (cell: number) => boolean,
  look: Look,
): Figure {
  const grid = createGrid(puzzle);
  const solved = decodeTiles(puzzle.solution!.tiles, grid);
  const tiles = decodeTiles(puzzle.tiles, grid)
    .map((tile, cell) => isSettled(cell) ? solved[cell] : tile);
  const placed = placeTiles(grid, tiles);
  const work = {
    marked: placed.filter((at) => !isSettled(cellAt(grid, at))),
    drawn: placed.filter((at) => isSettled(cellAt(grid, at))),
  };
  const position = { tiles: encodeTiles(tiles, grid), station: puzzle.station };
  const shapes = (cell: number): Shape[] =>
    look.style === "tiles"
      ? litShapes(grid, position, look.station === false ? undefined : puzzle.radius, cell)
      : pencilBoardShapes(grid, work, cell);
  return { outline: puzzle, shapes, leastCell: leastCellOf(puzzle, look) };
}

/** The answer with the station's ring, and in the corner of each other tile its distance from there. */
function countedSteps(puzzle: LightEmAllPuzzle, { style }: Look): Figure {
  const { station, tiles: rows } = puzzle.solution!;
  const grid = createGrid(puzzle);
  const geometry = geometryOf(grid);
  const tiles = decodeTiles(rows, grid);
  const distances = distancesFrom(grid, tiles, cellAt(grid, station));
  const numbers = placeTiles(grid, tiles).filter((at) => !samePosition(at, station))
    .map((at) => countShape(geometry, at, distances[cellAt(grid, at)]));
  const board = (cell: number): Shape[] =>
    style === "tiles"
      ? [
        ...litShapes(grid, puzzle.solution!, puzzle.radius, cell),
        ringShape(geometry, [station], INK),
      ]
      : [
        ...solvedBoardShapes(grid, placeTiles(grid, tiles), cell),
        ringShape(geometry, [station], INK, PENCIL_PALETTE.paper),
      ];
  return { outline: puzzle, shapes: (cell) => [...board(cell), ...numbers] };
}

export function lesson(puzzles: readonly LightEmAllPuzzle[], look: Look): Lesson {
  const { puzzle, first, borderStep, followStep } = EXAMPLES[tilingOf(puzzles[0]).name];
  const paragraph = (...messages: Message[]): string =>
    messages.map((message) => look.speaker.say(message)).join(" ");
  const step = (figure: Figure, title: Message, words: Message): LessonStep => (
    { figure, title, words, values: { radius: puzzle.radius! } }
  );
  const hasStation = look.station !== false;
  const stationRule = paragraph(
    MESSAGES.stationLesson,
    ...new Set(puzzles.flatMap(radiusNotes)),
    ...look.station === "some" ? [MESSAGES.noRadiusRule] : [],
  );
  const counted = countedSteps(puzzle, look);
  return {
    rules: [
      paragraph(WIRES[`${look.style}Lesson`], MESSAGES.networkLesson),
      ...tilingLesson(puzzle).map((rule) => paragraph(rule)),
      ...hasStation ? [stationRule] : [],
    ],
    legend: shapeLegend([puzzle, ...puzzles], look),
    example: [
      step(
        partlySolved(puzzle, () => false, look),
        MESSAGES.shapesTitle,
        hasStation ? MESSAGES.shapesStep : MESSAGES.endsStep,
      ),
      step(
        partlySolved(puzzle, (cell) => first.includes(cell), look),
        MESSAGES.borderTitle,
        borderStep,
      ),
      step(partlySolved(puzzle, () => true, look), MESSAGES.followTitle, followStep),
      ...hasStation ? [step(counted, MESSAGES.stationTitle, MESSAGES.stationStep)] : [],
    ],
    variants: variantLessons(puzzles, look),
  };
}
