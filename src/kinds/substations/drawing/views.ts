import { createGrid } from "../../../grid/grid.ts";
import { cellAt } from "../../../grid/position.ts";
import { inUnits } from "../../../toolkit/graphics/cells.ts";
import type {
  Illustration,
  LegendItem,
  Look,
  Poster,
  View,
} from "../../../toolkit/graphics/drawing.ts";
import { FIRST_CELL, type Geometry, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import {
  blend,
  GAME_PALETTE,
  INK,
  lightnessOf,
  type Palette,
  PENCIL_PALETTE,
} from "../../../toolkit/graphics/palette.ts";
import { centredText, group, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { illustrateWires } from "../../wires/drawing/illustration.ts";
import { MESSAGES as WIRES } from "../../wires/drawing/messages.ts";
import { legendItem, shapeLegend } from "../../wires/drawing/legend.ts";
import { freeCorner } from "../../wires/drawing/marks.ts";
import {
  leastCellOf,
  pencilBoardShapes,
  type PencilWork,
  shadeShape,
  solvedBoardShapes,
} from "../../wires/drawing/pencil.ts";
import { proportionsOf } from "../../wires/drawing/proportions.ts";
import { pieceNotes, variantNotes } from "../../wires/drawing/rules.ts";
import {
  gameBoardShapes,
  glowingLook,
  placeTiles,
  posterBoardShapes,
} from "../../wires/drawing/wires.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { Station, SubstationsPuzzle } from "../model.ts";
import { feedingOf } from "../rules.ts";
import { districtShapes, shadeDistricts } from "./districts.ts";
import { MESSAGES } from "./messages.ts";
import { fedLook, spreadShades, stationColour, substationShapes } from "./stations.ts";

/** Far enough apart to tell, and all light enough for a black wire. */
const GREYS = ["#e3e3e3", "#bdbdbd", "#d0d0d0", "#a6a6a6"];

/** A station's radius for the pencil. It stands in a corner of its shaded tile, clear of any wire. */
function radiusShape(geometry: Geometry, station: Station): Shape {
  const number = `${station.radius}`;
  const size = proportionsOf(geometry).cornerType * Math.min(1, 1.5 / number.length);
  return centredText(number, freeCorner(geometry, station), { size, heavy: true, fill: INK });
}

/** An arrangement as a style shows it before it is solved. Wires that are `drawn` are the pencil's. */
export function unsolvedShapes(
  puzzle: SubstationsPuzzle,
  { style, leastType }: Look,
  cell: number,
  drawn: PencilWork["drawn"] = [],
): Shape[] {
  const { stations } = puzzle;
  const leastSize = inUnits(leastType, cell);
  const grid = createGrid(puzzle);
  const tiles = decodeTiles(puzzle.tiles, grid);
  if (style === "pencil") {
    const taken = new Set(drawn.map((at) => cellAt(grid, at)));
    const marked = placeTiles(grid, tiles).filter((at) => !taken.has(cellAt(grid, at)));
    return [
      ...pencilBoardShapes(grid, { marked, drawn, shaded: stations }, cell),
      ...stations.map((at) => radiusShape(geometryOf(grid), at)),
    ];
  }
  const { feeders, distances } = feedingOf(grid, tiles, stations);
  const shades = spreadShades(stations);
  const colourOf = (index: number): string => stationColour(shades[index] ?? 0, GAME_PALETTE);
  const lookOf = (at: number) =>
    fedLook(distances[at], stations[feeders[at]]?.radius ?? 0, colourOf(feeders[at]), GAME_PALETTE);
  return [
    ...gameBoardShapes({ grid, tiles, lookOf }, cell),
    ...stations.flatMap((at, i) =>
      substationShapes(geometryOf(grid), at, colourOf(i), GAME_PALETTE, leastSize)
    ),
  ];
}

/** A key, and which station feeds each of its tiles. */
function districtsOf(puzzle: SubstationsPuzzle, shadeCount: number) {
  const grid = createGrid(puzzle);
  const tiles = decodeTiles(puzzle.solution!.tiles, grid);
  const { feeders } = feedingOf(grid, tiles, puzzle.stations);
  return { grid, tiles, feeders, shades: shadeDistricts(grid, feeders, shadeCount) };
}

/** A colour made as light as a grey, so that it turns into that grey on a photocopy. */
function asLightAs(colour: string, grey: string): string {
  const share = (lightnessOf(grey) - lightnessOf(colour)) / (255 - lightnessOf(colour));
  return blend(colour, "#ffffff", share);
}

function answerShapes(puzzle: SubstationsPuzzle, look: Look, cell: number): Shape[] {
  const { grid, tiles, feeders, shades } = districtsOf(puzzle, GREYS.length);
  const isColoured = look.style === "tiles";
  const leastSize = inUnits(look.leastType, cell);
  const colourOf = (shade: number): string => isColoured ? stationColour(shade, GAME_PALETTE) : INK;
  const tints = GREYS.map((grey, shade) => asLightAs(colourOf(shade), grey));
  const ground = districtShapes(grid, feeders, shades, tints);
  return [
    ...solvedBoardShapes(grid, placeTiles(grid, tiles), cell, ground),
    ...puzzle.stations.flatMap((at) =>
      substationShapes(geometryOf(grid), at, INK, PENCIL_PALETTE, leastSize)
    ),
  ];
}

/** The shapes of the tiles, and a station. */
export function legend(puzzles: readonly SubstationsPuzzle[], look: Look): LegendItem[] {
  const station = { ...FIRST_CELL, radius: 3 };
  const geometry = geometryOf(puzzles[0]);
  const shapes = look.style === "pencil"
    ? [shadeShape(geometry, [station]), radiusShape(geometry, station)]
    : substationShapes(geometry, station, stationColour(0, GAME_PALETTE), GAME_PALETTE);
  const label = look.speaker.say(MESSAGES.station);
  return [...shapeLegend(puzzles, look), legendItem(geometry, label, shapes)];
}

function stationCount({ stations }: SubstationsPuzzle, { speaker }: Look): string {
  return speaker.say(MESSAGES.goal, { count: stations.length });
}

export function question(puzzle: SubstationsPuzzle, look: Look): View {
  // A station's number must leave room in its cell.
  const inType = look.style === "pencil" ? proportionsOf(puzzle).numberedCellInType : 1.8;
  return {
    outline: puzzle,
    shapes: (cell) => unsolvedShapes(puzzle, look, cell),
    goal: stationCount(puzzle, look),
    leastCell: Math.max(leastCellOf(puzzle, look), inType * look.leastType),
    notes: [...pieceNotes(puzzle, look), MESSAGES.task, ...variantNotes(puzzle)],
  };
}

export function answer(puzzle: SubstationsPuzzle, look: Look): View {
  return {
    outline: puzzle,
    shapes: (cell) => answerShapes(puzzle, look, cell),
    goal: stationCount(puzzle, look),
    leastCell: 1.3 * look.leastType,
    notes: [MESSAGES.districts, ...puzzle.analysis?.solutions === 1 ? [] : [WIRES.otherWirings]],
  };
}

/** At its full size a station leaves too little of its wires for a model to see. */
const ILLUSTRATED_STATION = 0.72;

export function illustration(puzzle: SubstationsPuzzle): Illustration {
  const { figure, caption } = illustrateWires(puzzle);
  const geometry = geometryOf(puzzle);
  const stations = puzzle.stations.map((at) => {
    const { x, y } = geometry.centreOf(at);
    const shapes = substationShapes(geometry, at, stationColour(0, GAME_PALETTE), GAME_PALETTE);
    return group([group(shapes, { x: -x, y: -y })], { x, y }, ILLUSTRATED_STATION);
  });
  return {
    figure: { ...figure, shapes: (cell) => [...figure.shapes(cell), ...stations] },
    caption: `${caption} A number in the middle of a tile is a station, and gives its radius.`,
  };
}

const POSTER_COLOURS = 6;

/** Each station's wires in a colour of their own, like the lines on a map of trains. */
export function poster(puzzle: SubstationsPuzzle, palette: Palette): Poster {
  const shapes = (): Shape[] => {
    const { grid, tiles, feeders, shades } = districtsOf(puzzle, POSTER_COLOURS);
    const colourOf = (station: number): string => stationColour(shades[station], palette);
    const lookOf = (at: number) => glowingLook(colourOf(feeders[at]), palette);
    return [
      ...posterBoardShapes({ grid, tiles, lookOf }, palette),
      ...puzzle.stations.map((at) =>
        group(substationShapes(geometryOf(grid), at, palette.ink, palette), { x: 0, y: 0 })
      ),
    ];
  };
  return { outline: puzzle, shapes, sights: puzzle.stations, appeal: 3 };
}
