import { centralTile, createGrid } from "../../../grid/grid.ts";
import { isAmong, positionOf, samePosition } from "../../../grid/position.ts";
import { FIRST_CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { centredText } from "../../../toolkit/graphics/shapes.ts";
import type { EditTool, Flaw } from "../../../toolkit/ui/editor.ts";
import type { Editor } from "../../editing.ts";
import { blankWires, depthFigures, WIRE_LABELS, wireShowing } from "../../wires/edit/editor.ts";
import { breachIn, flawAsDrawn, flawInWires, NO_WAY } from "../../wires/edit/flaws.ts";
import { MESSAGES as WIRES } from "../../wires/edit/messages.ts";
import { isHoleAt, wireTools, wrapSetting } from "../../wires/edit/tools.ts";
import { MESSAGES as WIRES_PLAY } from "../../wires/play/messages.ts";
import { looseTiles } from "../../wires/slips.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import { stationColour, substationShapes } from "../drawing/stations.ts";
import { assertBoardSize, type SubstationsPuzzle } from "../model.ts";
import { SubstationsGame } from "../play/game.ts";
import { MESSAGES as PLAY } from "../play/messages.ts";
import { PAGE, styleOf } from "../play/page.ts";
import { SEARCHES } from "../play/searches.ts";
import { darkCells, feedingOf } from "../rules.ts";
import { SubstationsSearch } from "../solve.ts";
import { BREACHES, MESSAGES } from "./messages.ts";

const FIRST_RADIUS = 3;

function stationTool(board: SubstationsPuzzle): EditTool<SubstationsPuzzle> {
  const shown = { ...FIRST_CELL, radius: FIRST_RADIUS };
  return {
    name: WIRES_PLAY.station,
    advice: MESSAGES.stationAdvice,
    aimsAt: "cells",
    picture: (theme) => substationShapes(geometryOf(board), shown, stationColour(0, theme), theme),
    isAt: ({ stations }, aim) => isAmong(stations, aim),
    set(draft, aims, isWanted) {
      const { row, col } = aims.at(-1)!;
      if (isHoleAt(draft, { row, col })) return { refusal: WIRES.noStationInHole };
      const held = draft.stations.find((station) => samePosition(station, aims[0]));
      const others = draft.stations
        .filter((station) => station !== held && !samePosition(station, { row, col }));
      const placed = { row, col, radius: held?.radius ?? FIRST_RADIUS };
      if (isWanted) return { ...draft, stations: [...others, placed] };
      return others.length > 0 ? { ...draft, stations: others } : { refusal: MESSAGES.lastStation };
    },
  };
}

function radiusTool(board: SubstationsPuzzle, by: 1 | -1): EditTool<SubstationsPuzzle> {
  const centre = geometryOf(board).centreOf(FIRST_CELL);
  return {
    name: MESSAGES.reach,
    advice: MESSAGES.reachAdvice,
    values: { isMore: by > 0 },
    aimsAt: "cells",
    picture: ({ ink }) => [
      centredText(by > 0 ? "+1" : "\u22121", centre, { size: 68, bold: true, fill: ink }),
    ],
    isAt: () => false,
    set(draft, [aim]) {
      const picked = draft.stations.find((station) => samePosition(station, aim));
      if (!picked) return { refusal: MESSAGES.noStation };
      const changed = { ...picked, radius: Math.max(0, picked.radius + by) };
      return { ...draft, stations: draft.stations.map((one) => one === picked ? changed : one) };
    },
  };
}

/** Where the wires of a drawn board are sound, the fault lies with the radii. */
function tooFar(puzzle: SubstationsPuzzle): Flaw | undefined {
  if (!looseTiles(puzzle)) return undefined;
  const { stations } = puzzle;
  const grid = createGrid(puzzle);
  const feeding = feedingOf(grid, decodeTiles(puzzle.tiles, puzzle), stations);
  const far = darkCells(grid, feeding, stations);
  return { why: [MESSAGES.tooFar], cells: far.map((cell) => positionOf(grid, cell)) };
}

export const EDITOR: Editor<SubstationsPuzzle> = {
  ...wireShowing(SubstationsSearch, (draft) => new SubstationsGame(draft), styleOf),
  page: PAGE,
  searches: SEARCHES,
  labels: { ...WIRE_LABELS, stations: PLAY.stations },
  blank(options) {
    const board = blankWires(options, assertBoardSize);
    const stations = [{ ...centralTile(board), radius: FIRST_RADIUS }];
    return { version: 2, kind: "substations", ...board, stations };
  },
  tools: (draft) => [
    ...wireTools(draft, draft.stations),
    stationTool(draft),
    radiusTool(draft, 1),
    radiusTool(draft, -1),
  ],
  settings: (draft) => [wrapSetting(draft)],
  flawIn: (draft) => flawInWires(draft, draft.stations, false),
  withDrawnKey: (puzzle) => ({ ...puzzle, solution: { tiles: puzzle.tiles } }),
  whyUnsolvable: (puzzle, limits, workspace) =>
    flawAsDrawn(puzzle, puzzle.stations) ?? tooFar(puzzle) ??
      breachIn(new SubstationsSearch(puzzle, limits, workspace), BREACHES) ?? NO_WAY,
  figures: (solved) => [...depthFigures(solved.analysis), [PLAY.stations, solved.stations.length]],
};
