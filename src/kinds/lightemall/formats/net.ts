import { InputError, refuse } from "../../../core/errors.ts";
import { counted, quoted } from "../../../core/words.ts";
import { createGrid, type Wall, wallsOf } from "../../../grid/grid.ts";
import { cellAt, centreOf, positionOf, samePosition } from "../../../grid/position.ts";
import { cleanWalls } from "../../../notation/places.ts";
import type { NeighbourFormat } from "../../formats.ts";
import { spareWire } from "../../wires/joins.ts";
import { outlineFields } from "../../wires/notation.ts";
import { decodeTiles } from "../../wires/tiles.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { assertStatedSize, validLightEmAll } from "./validate.ts";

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
  return validLightEmAll({
    version: 1,
    kind: "lightemall",
    ...size,
    ...outlineFields(wrap, cleanWalls(size, wrap, typedWalls)),
    tiles: Array.from(
      { length: size.height },
      (_, row) => digits.slice(row * size.width, (row + 1) * size.width),
    ),
    station: centreOf(size),
  });
}

export function writeNetId(puzzle: LightEmAllPuzzle): string {
  if (spareWire(decodeTiles(puzzle.tiles)) > 0) {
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
  holds: ["wrap", "walls", "tiles", "station"],
  alsoDrops: (puzzle) => samePosition(puzzle.station, centreOf(puzzle)) ? [] : ["station"],
  whyNotKind: (title) => `Cannot write a ${title} as a Net ID: Net has wire puzzles only`,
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
