// The tools that every wire kind has.
import { createGrid, type Grid, isHole, neighbour, wallsOf } from "../../../grid/grid.ts";
import { cellAt, isAmong, type Position } from "../../../grid/position.ts";
import { FIRST_CELL, geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { inked } from "../../../toolkit/graphics/shapes.ts";
import type { Aim, EditTool, Setting } from "../../../toolkit/ui/editor.ts";
import { crossPath } from "../../../toolkit/ui/marks.ts";
import { wallTool } from "../../../toolkit/ui/wall_tool.ts";
import { EDIT_MESSAGES } from "../../edit_messages.ts";
import { withPlaces } from "../../editing.ts";
import { tileLook, tileShapes } from "../drawing/wires.ts";
import { isJoined } from "../joins.ts";
import { decodeTiles, encodeTiles, type WireBoard } from "../tiles.ts";
import { MESSAGES } from "./messages.ts";

function rewired<Draft extends WireBoard>(
  draft: Draft,
  change: (tiles: Uint8Array, grid: Grid) => void,
): Draft {
  const tiles = decodeTiles(draft.tiles, draft);
  change(tiles, createGrid(draft));
  return { ...draft, tiles: encodeTiles(tiles, draft) };
}

/** The wire ends that an aim stands for: one of its own, or two that meet where they can. */
function endsAt(grid: Grid, aim: Aim): [cell: number, side: number][] {
  const cell = cellAt(grid, aim);
  const { sides: side, crosses } = aim;
  if (!crosses) return isHole(grid, cell) ? [] : [[cell, side]];
  if (!(grid.open[cell] & side)) return [];
  return [[cell, side], [neighbour(grid, cell, side), grid.tiling.opposite(side)]];
}

/** Takes away the wires of some cells, and the ends that met them. */
function cleared<Draft extends WireBoard>(draft: Draft, places: readonly Position[]): Draft {
  return rewired(draft, (tiles, grid) => {
    for (const cell of places.map((at) => cellAt(grid, at))) {
      for (const side of grid.tiling.sides.filter((side) => isJoined(grid, tiles, cell, side))) {
        tiles[neighbour(grid, cell, side)] &= ~grid.tiling.opposite(side);
      }
      tiles[cell] = 0;
    }
  });
}

export function isHoleAt({ holes = [] }: WireBoard, at: Position): boolean {
  return isAmong(holes, at);
}

/** Wire, eraser, wall and hole. No hole is made under one of the `stations`. */
export function wireTools<Draft extends WireBoard>(
  board: Draft,
  stations: readonly Position[],
): EditTool<Draft>[] {
  const geometry = geometryOf(board);
  const { sides } = geometry.tiling;
  const widestBend = sides[0] | sides[sides.length / 2 - 1];
  const wire: EditTool<Draft> = {
    name: MESSAGES.wire,
    advice: MESSAGES.wireAdvice,
    aimsAt: "joins",
    picture: (theme) => tileShapes(geometry, widestBend, tileLook(1, 3, theme)),
    isAt(draft, aim) {
      const tiles = decodeTiles(draft.tiles, draft);
      return endsAt(createGrid(draft), aim).every(([cell, side]) => tiles[cell] & side);
    },
    set: (draft, aims, isWanted) =>
      rewired(draft, (tiles, grid) => {
        for (const [cell, side] of aims.flatMap((aim) => endsAt(grid, aim))) {
          tiles[cell] = isWanted ? tiles[cell] | side : tiles[cell] & ~side;
        }
      }),
  };
  const eraser: EditTool<Draft> = {
    name: MESSAGES.eraser,
    advice: MESSAGES.eraserAdvice,
    aimsAt: "cells",
    picture: ({ mistake }) => [
      inked(crossPath(geometry.centreOf(FIRST_CELL), 26), {
        stroke: mistake,
        width: 13,
        cap: "round",
      }),
    ],
    isAt: () => false,
    set: cleared,
  };
  const hole: EditTool<Draft> = {
    name: MESSAGES.hole,
    advice: MESSAGES.holeAdvice,
    aimsAt: "cells",
    picture: ({ ink }) => [
      inked(geometry.cellPath(FIRST_CELL, 10), { stroke: ink, width: 6, dash: [12, 8] }),
    ],
    isAt: isHoleAt,
    set(draft, aims, isWanted) {
      const free = aims.filter((aim) => !isAmong(stations, aim));
      if (free.length === 0) return { refusal: MESSAGES.noStationInHole };
      const holes = withPlaces(draft, draft.holes ?? [], free, isWanted);
      return { ...cleared(draft, free), holes };
    },
  };
  const words = { name: EDIT_MESSAGES.wall, advice: EDIT_MESSAGES.wallAdvice };
  return [wire, eraser, wallTool(board, { ...words, aimsAt: "sides" }), hole];
}

export function wrapSetting<Draft extends WireBoard>(draft: Draft): Setting<Draft> {
  return {
    type: "switch",
    name: MESSAGES.wrap,
    value: draft.wrap ?? false,
    set: (wrap) => ({ ...draft, wrap, walls: wallsOf(createGrid({ ...draft, wrap })) }),
  };
}
