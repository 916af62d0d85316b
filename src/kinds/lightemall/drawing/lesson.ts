import { createGrid } from "../../../grid/grid.ts";
import { cellAt } from "../../../grid/position.ts";
import type { Lesson, LessonStep, Look, Style } from "../../../toolkit/graphics/drawing.ts";
import type { Figure } from "../../../toolkit/graphics/figure.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { INK } from "../../../toolkit/graphics/palette.ts";
import type { Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import { countShape, pencilBoardShapes, ringShape } from "../../wires/drawing/pencil.ts";
import { shapeLegend, variantLessons } from "../../wires/drawing/rules.ts";
import { placeTiles } from "../../wires/drawing/wires.ts";
import { distancesFrom } from "../../wires/joins.ts";
import { decodeTiles, encodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { litShapes, radiusNotes } from "./views.ts";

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

/** The example when so many stages are done, with any shapes over it. */
function exampleAt(stage: number, style: Style, over: Shape[] = []): Figure {
  const { radius, station, solution } = WIRE_EXAMPLE, grid = createGrid(WIRE_EXAMPLE);
  const solved = decodeTiles(solution.tiles, grid);
  const tiles = decodeTiles(WIRE_EXAMPLE.tiles, grid)
    .map((tile, cell) => SETTLED_AT[cell] <= stage ? solved[cell] : tile);
  const placed = placeTiles(grid, tiles);
  const work = {
    marked: placed.filter((_, cell) => SETTLED_AT[cell] > stage),
    drawn: placed.filter((_, cell) => SETTLED_AT[cell] <= stage),
  };
  const board = (cell: number): Shape[] =>
    style === "tiles"
      ? litShapes(grid, { tiles: encodeTiles(tiles, grid), station }, radius, cell)
      : pencilBoardShapes(grid, work, cell);
  return { outline: grid, shapes: (cell) => [...board(cell), ...over] };
}

/** The station's ring, and in the corner of each other tile its distance from there. */
function countedSteps(): Shape[] {
  const { station, tiles: rows } = WIRE_EXAMPLE.solution;
  const grid = createGrid(WIRE_EXAMPLE), tiles = decodeTiles(rows, grid);
  const distances = distancesFrom(grid, tiles, cellAt(grid, station));
  const numbers = placeTiles(grid, tiles)
    .flatMap((at, cell) =>
      distances[cell] === 0 ? [] : [countShape(geometryOf(grid), at, distances[cell])]
    );
  return [ringShape(geometryOf(grid), [station], INK), ...numbers];
}

export function lesson(puzzles: readonly LightEmAllPuzzle[], look: Look): Lesson {
  const { style, speaker } = look;
  const paragraph = (...messages: Message[]): string =>
    messages.map((message) => speaker.say(message)).join(" ");
  const step = (figure: Figure, title: Message, words: Message): LessonStep => ({
    figure,
    title,
    words,
    values: { radius: WIRE_EXAMPLE.radius },
  });
  return {
    rules: [
      paragraph(WIRES[`${style}Lesson`], MESSAGES.networkLesson),
      paragraph(MESSAGES.stationLesson, ...new Set(puzzles.flatMap(radiusNotes))),
    ],
    legend: shapeLegend(style, puzzles),
    example: [
      step(exampleAt(0, style), MESSAGES.shapesTitle, MESSAGES.shapesStep),
      step(exampleAt(1, style), MESSAGES.borderTitle, MESSAGES.borderStep),
      step(exampleAt(2, style), MESSAGES.followTitle, MESSAGES.followStep),
      step(exampleAt(2, style, countedSteps()), MESSAGES.stationTitle, MESSAGES.stationStep),
    ],
    variants: variantLessons(puzzles),
  };
}
