import { createGrid, type Grid } from "../../../grid/grid.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import type { Look, Poster, View } from "../../../toolkit/graphics/drawing.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import {
  blend,
  GAME_PALETTE,
  INK,
  type Palette,
  PENCIL_PALETTE,
} from "../../../toolkit/graphics/palette.ts";
import type { Shape } from "../../../toolkit/graphics/shapes.ts";
import type { Message } from "../../../toolkit/i18n/messages.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import {
  leastCellOf,
  pencilBoardShapes,
  ringShape,
  solvedBoardShapes,
} from "../../wires/drawing/pencil.ts";
import { proportionsOf } from "../../wires/drawing/proportions.ts";
import { pieceNotes, variantNotes } from "../../wires/drawing/rules.ts";
import {
  gameBoardShapes,
  glowingLook,
  placeTiles,
  posterBoardShapes,
  stationShapes,
  tileLook,
  wireColours,
} from "../../wires/drawing/wires.ts";
import { distancesFrom, spareWire } from "../../wires/joins.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle, LightEmAllSolution } from "../model.ts";
import { fixedRadius, radiusWith } from "../rules.ts";
import { winningStations } from "../stations.ts";
import { MESSAGES } from "./messages.ts";

/** The rule for a board that states no radius, if this is one. */
export function radiusNotes(puzzle: LightEmAllPuzzle): Message[] {
  return fixedRadius(puzzle) === undefined ? [MESSAGES.openRadiusRule] : [];
}

/** Whether paper asks for the station. Spare wire means nothing without it, so there it stays. */
function asksForStation(puzzle: LightEmAllPuzzle, { station }: Look): boolean {
  return station !== false ||
    spareWire(decodeTiles(puzzle.tiles, puzzle), puzzle.holes?.length) > 0;
}

/** An arrangement in the game's look: lit from its station, or without a radius all alike. */
export function litShapes(
  grid: Grid,
  { tiles: rows, station }: LightEmAllSolution,
  radius: number | undefined,
  cell: number,
): Shape[] {
  const tiles = decodeTiles(rows, grid);
  if (radius === undefined) {
    return gameBoardShapes({ grid, tiles, lookOf: () => tileLook(0, 0, GAME_PALETTE) }, cell);
  }
  const distances = distancesFrom(grid, tiles, cellAt(grid, station));
  const lookOf = (at: number) => tileLook(distances[at], radius, GAME_PALETTE);
  return [
    ...gameBoardShapes({ grid, tiles, lookOf }, cell),
    ...stationShapes(geometryOf(grid), station, GAME_PALETTE),
  ];
}

function questionShapes(puzzle: LightEmAllPuzzle, look: Look, cell: number): Shape[] {
  const grid = createGrid(puzzle);
  if (look.style === "pencil") {
    const marked = placeTiles(grid, decodeTiles(puzzle.tiles, grid));
    return pencilBoardShapes(grid, { marked }, cell);
  }
  const radius = asksForStation(puzzle, look)
    ? fixedRadius(puzzle) ?? radiusWith(puzzle, puzzle)
    : undefined;
  return litShapes(grid, puzzle, radius, cell);
}

function answerShapes(puzzle: LightEmAllPuzzle, look: Look, cell: number): Shape[] {
  const solution = puzzle.solution!;
  const grid = createGrid(puzzle);
  const tiles = decodeTiles(solution.tiles, grid);
  const radius = asksForStation(puzzle, look) ? radiusWith(puzzle) : undefined;
  const winners = radius === undefined
    ? []
    : winningStations(grid, tiles, radius).map((at) => positionOf(grid, at));
  if (look.style === "tiles") {
    const rings = ringShape(geometryOf(grid), winners, wireColours(GAME_PALETTE).station);
    return [...litShapes(grid, solution, radius, cell), rings];
  }
  return [
    ...solvedBoardShapes(grid, placeTiles(grid, tiles), cell),
    ringShape(geometryOf(grid), winners, INK, PENCIL_PALETTE.paper),
  ];
}

function radiusText(radius: number | undefined, { speaker }: Look): string {
  return radius === undefined
    ? speaker.say(MESSAGES.openRadius)
    : speaker.say(MESSAGES.radius, { radius });
}

export function question(puzzle: LightEmAllPuzzle, look: Look): View {
  const hasStation = asksForStation(puzzle, look);
  return {
    outline: puzzle,
    shapes: (cell) => questionShapes(puzzle, look, cell),
    goal: hasStation ? radiusText(fixedRadius(puzzle), look) : "",
    leastCell: leastCellOf(puzzle, look),
    notes: [
      ...pieceNotes(puzzle, look),
      hasStation ? MESSAGES.task : MESSAGES.networkTask,
      ...variantNotes(puzzle),
      ...hasStation ? radiusNotes(puzzle) : [],
    ],
    exception: hasStation ? undefined : MESSAGES.noRadiusRule,
  };
}

export function answer(puzzle: LightEmAllPuzzle, look: Look): View {
  const hasStation = asksForStation(puzzle, look);
  const { solutions, difficulty } = puzzle.analysis ?? {};
  // Only a search uses the radius, so only there can it have ruled out another wiring.
  const mayLeanOnRadius = !hasStation && difficulty === "expert" && puzzle.radius !== undefined;
  return {
    outline: puzzle,
    shapes: (cell) => answerShapes(puzzle, look, cell),
    goal: hasStation ? radiusText(radiusWith(puzzle), look) : "",
    leastCell: proportionsOf(puzzle).leastSolvedCell,
    notes: [
      ...hasStation ? [MESSAGES.anyRing] : [],
      ...solutions !== 1 ? [WIRES.otherWirings] : mayLeanOnRadius ? [MESSAGES.otherNetworks] : [],
    ],
  };
}

/** The colours that a poster's wires pass through, from the station outward. */
const GLOW = ["#fff3a8", "#ffc531", "#ff7d3b", "#ff4f87"];

/** A board half solved: the power has spread so far, and the tiles beyond lie as they were dealt. */
export function poster(puzzle: LightEmAllPuzzle, palette: Palette): Poster {
  const { station, tiles: rows } = puzzle.solution!;
  const shapes = (): Shape[] => {
    const grid = createGrid(puzzle);
    const solved = decodeTiles(rows, grid);
    const distances = distancesFrom(grid, solved, cellAt(grid, station));
    const reach = Math.max(1, Math.min(12, Math.ceil(0.7 * radiusWith(puzzle))));
    const tiles = decodeTiles(puzzle.tiles, grid).map((tile, at) =>
      distances[at] > reach ? tile : solved[at]
    );
    const lookOf = (at: number) => {
      if (distances[at] > reach) {
        return glowingLook(blend(palette.floor, palette.ink, 0.3), palette);
      }
      const along = (GLOW.length - 1) * distances[at] / reach;
      const stage = Math.floor(along);
      return glowingLook(blend(GLOW[stage], GLOW[Math.ceil(along)], along - stage), palette);
    };
    return [
      ...posterBoardShapes({ grid, tiles, lookOf }, palette),
      ...stationShapes(geometryOf(grid), station, palette),
    ];
  };
  return { outline: puzzle, shapes, sights: [station], appeal: 2 };
}
