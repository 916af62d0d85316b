import { InputError, refuse } from "../../../core/errors.ts";
import { counted, quoted } from "../../../core/words.ts";
import { centralTile, createGrid, type Wall, wallsOf } from "../../../grid/grid.ts";
import { cellAt, positionOf, samePosition } from "../../../grid/position.ts";
import type { NeighbourFormat } from "../../formats.ts";
import { spareWire } from "../../wires/joins.ts";
import { inRowsOf, placesOf } from "../../wires/notation.ts";
import { decodeTiles, type WireBoard } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { assertStatedSize, fromJson } from "./validate.ts";

// Game IDs of Net, from Simon Tatham's puzzle collection: `WxH[w]:` and a hex digit a tile, each
// followed by `v` for a wall on its right and `h` for one below it.

function looksLikeNetId(line: string): boolean {
  return /^\s*\d+(x\d+\S*[:#;][\da-f]|x\d+\S{5,}\s*$|.{0,9}[:;]\s*(?=.*[a-f])[\da-fvh]{6,}\s*$|\S{0,7}:[\da-fvh]{4,}\s*$)/i
    .test(line);
}

export function readNetId(line: string): LightEmAllPuzzle {
  const match = line.trim().toLowerCase().match(/^(\d+)(?:x(\d+))?(w?):(.*)$/s);
  if (!match) {
    refuse("Net ID", `expected WxH: or WxHw: and then tiles, but found ${quoted(line.trim())}`);
  }
  const size = { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
  const wrap = match[3] === "w";
  const body = match[4];
  assertStatedSize(size);

  const stray = body.search(/^[vh]|[^\da-fvh]/);
  if (stray >= 0) refuse("Net ID", `expected a hex digit but found ${quoted(body.slice(stray))}`);
  const digits = body.replace(/[vh]/g, "");
  if (digits.length !== size.width * size.height) {
    const needed = `${size.width}x${size.height} needs ${size.width * size.height}`;
    refuse("Net ID", `has ${counted(digits.length, "tile")}, but ${needed}`);
  }
  const typedWalls = [...body.matchAll(/[vh]/g)].map((mark, marksBefore): Wall => ({
    ...positionOf(size, mark.index - marksBefore - 1),
    side: mark[0] === "v" ? "right" : "bottom",
  }));
  return boardWithHoles({ ...size, wrap, walls: typedWalls, tiles: inRowsOf(size.width, digits) });
}

/** A board from a program that has no station, and in which a tile with no wire need not be lit. */
function boardWithHoles(board: WireBoard): LightEmAllPuzzle {
  const outline = { ...board, holes: placesOf("0", board.tiles) };
  return fromJson({ version: 1, kind: "lightemall", ...outline, station: centralTile(outline) });
}

export function writeNetId(puzzle: LightEmAllPuzzle): string {
  if (spareWire(decodeTiles(puzzle.tiles), placesOf("0", puzzle.tiles).length) > 0) {
    throw new InputError("Cannot write a board with spare wire as a Net ID: an ID has no radius");
  }
  const cells = [...puzzle.tiles.join("")];
  for (const wall of wallsOf(createGrid(puzzle))) {
    cells[cellAt(puzzle, wall)] += wall.side === "right" ? "v" : "h";
  }
  return `${puzzle.width}x${puzzle.height}${puzzle.wrap ? "w" : ""}:${cells.join("")}`;
}

export const netIds: NeighbourFormat<LightEmAllPuzzle> = {
  name: "net",
  extension: "net",
  holds: ["wrap", "walls", "holes", "tiles", "station"],
  alsoDrops: (puzzle) => [
    ...samePosition(puzzle.station, centralTile(puzzle)) ? [] : ["station"],
    ...placesOf("0", puzzle.tiles).length > (puzzle.holes?.length ?? 0)
      ? ["tiles with no wire (they become holes)"]
      : [],
  ],
  whyNotKind: (title) =>
    `Cannot write ${title} as a Net ID: Net has wire puzzles only, with one station`,
  write: writeNetId,
  reader: {
    contents: "Net IDs",
    lineName: "a Net ID",
    extensions: ["net"],
    span: "line",
    recognises: looksLikeNetId,
    read: readNetId,
  },
};
