import { centralTile } from "../../../grid/grid.ts";
import { positionOf, samePosition } from "../../../grid/position.ts";
import { FIRST_CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import type { EditTool } from "../../../toolkit/ui/editor.ts";
import type { Editor } from "../../editing.ts";
import { stationShapes } from "../../wires/drawing/wires.ts";
import { blankWires, depthFigures, WIRE_LABELS, wireShowing } from "../../wires/edit/editor.ts";
import { breachIn, flawAsDrawn, flawInWires, NO_WAY } from "../../wires/edit/flaws.ts";
import { MESSAGES as WIRES } from "../../wires/edit/messages.ts";
import { isHoleAt, wireTools, wrapSetting } from "../../wires/edit/tools.ts";
import { farthest } from "../../wires/joins.ts";
import { MESSAGES as WIRES_PLAY } from "../../wires/play/messages.ts";
import { WiresScene } from "../../wires/play/scene.ts";
import { assertBoardSize, type LightEmAllPuzzle } from "../model.ts";
import { LightEmAllGame } from "../play/game.ts";
import { MESSAGES as PLAY } from "../play/messages.ts";
import { PAGE, STYLE } from "../play/page.ts";
import { SEARCHES } from "../play/searches.ts";
import { radiusWith } from "../rules.ts";
import { LightEmAllSearch } from "../solve.ts";
import { LABELS, MESSAGES } from "./messages.ts";

function stationTool(board: LightEmAllPuzzle): EditTool<LightEmAllPuzzle> {
  return {
    name: WIRES_PLAY.station,
    advice: MESSAGES.stationAdvice,
    aimsAt: "cells",
    picture: (theme) => stationShapes(geometryOf(board), FIRST_CELL, theme),
    isAt: ({ station }, aim) => samePosition(station, aim),
    set(draft, aims) {
      const { row, col } = aims.at(-1)!;
      if (isHoleAt(draft, { row, col })) return { refusal: WIRES.noStationInHole };
      return { ...draft, station: { row, col } };
    },
  };
}

/** A generator takes the radius from the wiring, so it goes on following that. */
function freeingRadius(tool: EditTool<LightEmAllPuzzle>): EditTool<LightEmAllPuzzle> {
  return {
    ...tool,
    set: (draft, ...stroke) =>
      tool.set(draft.recipe ? { ...draft, radius: undefined } : draft, ...stroke),
  };
}

/** The player walks the station, so a draft shows as lit whatever is joined to it, however far. */
function scene(draft: LightEmAllPuzzle): WiresScene {
  const { distances } = new LightEmAllGame(draft).power();
  const radius = distances[farthest(distances)];
  return new WiresScene(new LightEmAllGame({ ...draft, radius }), STYLE);
}

export const EDITOR: Editor<LightEmAllPuzzle> = {
  ...wireShowing(LightEmAllSearch, (draft) => new LightEmAllGame(draft), () => STYLE),
  scene,
  page: PAGE,
  searches: SEARCHES,
  labels: { ...WIRE_LABELS, ...LABELS },
  blank(options) {
    const board = blankWires(options, assertBoardSize);
    return { version: 1, kind: "lightemall", ...board, station: centralTile(board) };
  },
  tools: (draft) => [...wireTools(draft, [draft.station]).map(freeingRadius), stationTool(draft)],
  settings: (draft) => [{
    type: "count",
    name: PLAY.radius,
    value: draft.radius,
    blank: MESSAGES.automatic,
    set: (radius) => ({ ...draft, radius }),
  }, wrapSetting(draft)],
  flawIn: (draft) => flawInWires(draft, [draft.station], draft.radius !== undefined),
  withDrawnKey(puzzle, limits, { workspace }) {
    const search = new LightEmAllSearch(puzzle, limits, workspace);
    const [{ station }] = search.find(1, new Map(search.tiles.entries()));
    return { ...puzzle, solution: { tiles: puzzle.tiles, station: positionOf(puzzle, station) } };
  },
  whyUnsolvable(puzzle, limits, workspace) {
    const unbounded = new LightEmAllSearch({ ...puzzle, radius: undefined }, limits, workspace);
    const breach = breachIn(unbounded);
    if (unbounded.wins.length === 0) {
      return flawAsDrawn(puzzle, [puzzle.station]) ?? breach ?? NO_WAY;
    }
    return { why: [MESSAGES.tooSmall, { radius: puzzle.radius! }], cells: [] };
  },
  figures: (solved) => [...depthFigures(solved.analysis), [PLAY.radius, radiusWith(solved)]],
};
