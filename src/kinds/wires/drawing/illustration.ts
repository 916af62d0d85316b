// What the wire kinds' pictures for vision models share.
import { createGrid } from "../../../grid/grid.ts";
import type { Illustration } from "../../../toolkit/graphics/drawing.ts";
import { tilesToAsk } from "../prompt.ts";
import { decodeTiles, type WireBoard } from "../tiles.ts";
import { gameBoardShapes, type TileLook } from "./wires.ts";

/** No tile is lit, and no wire could be taken for a wall. */
const PLAIN_TILE: TileLook = { background: "#f3f6fb", colour: "#1b5fb8", width: 16 };

/** The tiles as they are dealt. */
export function illustrateWires(board: WireBoard): Illustration {
  const grid = createGrid(board);
  const tiles = decodeTiles(tilesToAsk(board), grid);
  const blank = grid.tiling.digitsOf(0);
  const caption = [
    "Each wire is a blue line from the middle of its tile to a side. A lone wire ends in a dot.",
    board.walls?.length && "A black bar along a tile's side is a wall, which no wire joins across.",
    board.holes?.length &&
    `A place with no tile is a hole, which needs no power: write ${blank} for it.`,
  ];
  return {
    figure: {
      outline: board,
      shapes: (cell) => gameBoardShapes({ grid, tiles, lookOf: () => PLAIN_TILE }, cell),
    },
    caption: caption.filter(Boolean).join(" "),
  };
}
