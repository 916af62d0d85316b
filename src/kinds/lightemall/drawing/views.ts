import { createGrid, type Grid } from "../../../grid/grid.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import type { Look, Poster, Style, View } from "../../../toolkit/graphics/drawing.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import {
  blend,
  GAME_PALETTE,
  INK,
  type Palette,
  PENCIL_PALETTE,
} from "../../../toolkit/graphics/palette.ts";
import { MM, type Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import { pencilBoardShapes, ringShape, solvedBoardShapes } from "../../wires/drawing/pencil.ts";
import { shapeLegend, variantNotes } from "../../wires/drawing/rules.ts";
import {
  gameBoardShapes,
  glowingLook,
  placeTiles,
  posterBoardShapes,
  stationShapes,
  tileLook,
  wireColours,
} from "../../wires/drawing/wires.ts";
import { distancesFrom } from "../../wires/joins.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";
import { fixedRadius, radiusWith } from "../rules.ts";
import { winningStations } from "../stations.ts";
import { MESSAGES } from "./messages.ts";

/** The rule for a board that states no radius, if this is one. */
export function radiusNotes(puzzle: LightEmAllPuzzle): Message[] {
  return fixedRadius(puzzle) === undefined ? [MESSAGES.openRadiusRule] : [];
}

/** An arrangement in the game's look, lit from its station. */
export function litShapes(
  grid: Grid,
  { tiles: rows, station }: LightEmAllSolution,
  radius: number,
  cell: number,
): Shape[] {
  const tiles = decodeTiles(rows, grid),
    distances = distancesFrom(grid, tiles, cellAt(grid, station));
  const lookOf = (at: number) => tileLook(distances[at], radius, GAME_PALETTE);
  return [
    ...gameBoardShapes({ grid, tiles, lookOf }, cell),
    ...stationShapes(geometryOf(grid), station, GAME_PALETTE),
  ];
}

function questionShapes(puzzle: LightEmAllPuzzle, style: Style, cell: number): Shape[] {
  const grid = createGrid(puzzle);
  if (style === "tiles") {
    return litShapes(grid, puzzle, fixedRadius(puzzle) ?? radiusWith(puzzle, puzzle), cell);
  }
  return pencilBoardShapes(
    grid,
    { marked: placeTiles(grid, decodeTiles(puzzle.tiles, grid)) },
    cell,
  );
}

function answerShapes(puzzle: LightEmAllPuzzle, style: Style, cell: number): Shape[] {
  const solution = puzzle.solution!, radius = radiusWith(puzzle);
  const grid = createGrid(puzzle), tiles = decodeTiles(solution.tiles, grid);
  const winners = winningStations(grid, tiles, radius).map((at) => positionOf(grid, at));
  if (style === "tiles") {
    const rings = ringShape(geometryOf(grid), winners, wireColours(GAME_PALETTE).station);
    return [...litShapes(grid, solution, radius, cell), rings];
  }
  return [
    ...solvedBoardShapes(grid, placeTiles(grid, tiles), cell),
    ringShape(geometryOf(grid), winners, INK, PENCIL_PALETTE.paper),
  ];
}

export function question(puzzle: LightEmAllPuzzle, { style, speaker }: Look): View {
  const radius = fixedRadius(puzzle);
  return {
    outline: puzzle,
    shapes: (cell) => questionShapes(puzzle, style, cell),
    goal: radius === undefined
      ? speaker.say(MESSAGES.openRadius)
      : speaker.say(MESSAGES.radius, { radius }),
    leastCell: (style === "pencil" ? 6 : 5) * MM,
    notes: [WIRES[`${style}Task`], MESSAGES.task, ...variantNotes(puzzle), ...radiusNotes(puzzle)],
    legend: style === "pencil" ? () => shapeLegend(style) : undefined,
  };
}

export function answer(puzzle: LightEmAllPuzzle, { style, speaker }: Look): View {
  return {
    outline: puzzle,
    shapes: (cell) => answerShapes(puzzle, style, cell),
    goal: speaker.say(MESSAGES.radius, { radius: radiusWith(puzzle) }),
    leastCell: 2.6 * MM,
    notes: [MESSAGES.anyRing, ...puzzle.analysis?.solutions === 1 ? [] : [WIRES.otherWirings]],
  };
}

/** The colours that a poster's wires pass through, from the station outward. */
const GLOW = ["#fff3a8", "#ffc531", "#ff7d3b", "#ff4f87"];

/** A board half solved: the power has spread so far, and the tiles beyond lie as they were dealt. */
export function poster(puzzle: LightEmAllPuzzle, palette: Palette): Poster {
  const { station, tiles: rows } = puzzle.solution!;
  const shapes = (): Shape[] => {
    const grid = createGrid(puzzle), solved = decodeTiles(rows, grid);
    const distances = distancesFrom(grid, solved, cellAt(grid, station));
    const reach = Math.max(1, Math.min(12, Math.ceil(0.7 * radiusWith(puzzle))));
    const tiles = decodeTiles(puzzle.tiles, grid).map((tile, at) =>
      distances[at] > reach ? tile : solved[at]
    );
    const lookOf = (at: number) => {
      if (distances[at] > reach) {
        return glowingLook(blend(palette.floor, palette.ink, 0.3), palette);
      }
      const along = (GLOW.length - 1) * distances[at] / reach, stage = Math.floor(along);
      return glowingLook(blend(GLOW[stage], GLOW[Math.ceil(along)], along - stage), palette);
    };
    return [
      ...posterBoardShapes({ grid, tiles, lookOf }, palette),
      ...stationShapes(geometryOf(grid), station, palette),
    ];
  };
  return { outline: puzzle, shapes, sights: [station], appeal: 2 };
}
