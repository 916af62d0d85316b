import { DOWN, RIGHT, UP } from "../../../grid/direction.ts";
import { createGrid } from "../../../grid/grid.ts";
import { positionOf } from "../../../grid/position.ts";
import type { LegendItem, Look, Style, View } from "../../../shapes/drawing.ts";
import { GAME_PALETTE, INK } from "../../../shapes/palette.ts";
import { MM, type Shape } from "../../../shapes/shapes.ts";
import type { Message } from "../../../text/messages.ts";
import { pencilBoardShapes, ringShape, sampleCellShapes } from "../../wires/drawing/pencil.ts";
import { gameBoardShapes, placeTiles, wireColours } from "../../wires/drawing/wires.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { fixedRadius, radiusWith } from "../rules.ts";
import { winningStations } from "../stations.ts";
import { MESSAGES } from "./messages.ts";

/** Each mark with a wire that it could stand for. None is turned as its mark is. */
function markLegend(): LegendItem[] {
  return [
    { label: MESSAGES.end, shapes: sampleCellShapes(RIGHT) },
    { label: MESSAGES.straight, shapes: sampleCellShapes(UP | DOWN) },
    { label: MESSAGES.bend, shapes: sampleCellShapes(RIGHT | DOWN) },
    { label: MESSAGES.tee, shapes: sampleCellShapes(UP | RIGHT | DOWN) },
  ];
}

/** Rules that only some boards need. */
export function extraRules(puzzle: LightEmAllPuzzle): Message[] {
  return [
    ...puzzle.walls?.length ? [MESSAGES.wallRule] : [],
    ...puzzle.wrap ? [MESSAGES.wrapRule] : [],
    ...fixedRadius(puzzle) === undefined ? [MESSAGES.openRadiusRule] : [],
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
    ringShape(winners, wireColours(GAME_PALETTE).station),
  ];
}

export function question(puzzle: LightEmAllPuzzle, { style, speaker }: Look): View {
  const radius = fixedRadius(puzzle);
  return {
    outline: puzzle,
    shapes: () => questionShapes(puzzle, style),
    goal: radius === undefined
      ? speaker.say(MESSAGES.openRadius)
      : speaker.say(MESSAGES.radius, { radius }),
    leastCell: (style === "pencil" ? 6 : 5) * MM,
    notes: [MESSAGES[`${style}Task`], MESSAGES.stationTask, ...extraRules(puzzle)],
    legend: style === "pencil" ? markLegend : undefined,
  };
}

export function answer(puzzle: LightEmAllPuzzle, { style, speaker }: Look): View {
  return {
    outline: puzzle,
    shapes: () => answerShapes(puzzle, style),
    goal: speaker.say(MESSAGES.radius, { radius: radiusWith(puzzle) }),
    leastCell: 2.6 * MM,
    notes: [MESSAGES.anyRing, ...puzzle.analysis?.solutions === 1 ? [] : [MESSAGES.otherWirings]],
  };
}
