import { createGrid } from "../../../grid/grid.ts";
import { cellAt, type Position } from "../../../grid/position.ts";
import { CELL } from "../../../shapes/cells.ts";
import type { Lesson, LessonStep, Look, Style } from "../../../shapes/drawing.ts";
import type { Figure } from "../../../shapes/figure.ts";
import { GAME_PALETTE, INK } from "../../../shapes/palette.ts";
import { centredText, type Shape } from "../../../shapes/shapes.ts";
import type { Message } from "../../../text/messages.ts";
import { pencilBoardShapes, ringShape } from "../../wires/drawing/pencil.ts";
import { gameBoardShapes, placeTiles } from "../../wires/drawing/wires.ts";
import { distancesFrom } from "../../wires/joins.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { MESSAGES } from "./messages.ts";
import { extraRules } from "./views.ts";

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

export function lesson(puzzles: readonly LightEmAllPuzzle[], { style, speaker }: Look): Lesson {
  const say = (message: Message): string => speaker.say(message, { radius: WIRE_EXAMPLE.radius });
  const step = (figure: Figure, title: Message, words: Message): LessonStep => {
    return { figure, title: say(title), words: say(words) };
  };
  return {
    rules: [
      say(MESSAGES[`${style}Lesson`]),
      [MESSAGES.stationLesson, ...new Set(puzzles.flatMap(extraRules))].map(say).join(" "),
    ],
    example: [
      step(exampleAt(0, style), MESSAGES.shapesTitle, MESSAGES.shapesStep),
      step(exampleAt(1, style), MESSAGES.borderTitle, MESSAGES.borderStep),
      step(exampleAt(2, style), MESSAGES.followTitle, MESSAGES.followStep),
      step(exampleAt(2, style, countedSteps()), MESSAGES.stationTitle, MESSAGES.stationStep),
    ],
  };
}
