import { InputError, refuse } from "../../../core/errors.ts";
import { counted, quoted } from "../../../core/error_wording.ts";
import { createGrid, type Wall, wallsOf } from "../../../grid/grid.ts";
import { cellAt, positionOf } from "../../../grid/position.ts";
import { SQUARE, tilingOf } from "../../../grid/tiling.ts";
import type { LineReader, NeighbourFormat } from "../../formats.ts";
import type { LightEmAllPuzzle } from "../model.ts";
import { boardWithHoles, droppedWithoutStation, hasSpareWire, rowsOfRun } from "./neighbours.ts";
import { assertStatedSize } from "./validate.ts";

// Net, from Simon Tatham's puzzle collection. A game ID is `WxH[w]:` and a hex digit a tile, each
// followed by `v` for a wall on its right and `h` for one below it.

/** Of what may follow the size, only `w` bears on the puzzle. */
const ID = /^(\d+)(?:x(\d+))?((?:[wa]|b[\d.]*(?:e-\d+)?)*)([:#])(.*)$/s;

/** A link to a game of the collection, on the web or from the Android port. */
const LINK = /(?:\/(\w+)\.html#(?=\d)|sgtpuzzles:(\w+):)([\w%:#.-]*)/i;

/** An ID among other words. Its size must be `WxH`, or it could be a time of day. */
const ID_WITHIN =
  /(?<![\w.])\d+x\d+[wab\d.]*(?:: ?(?=[a-fvh]*\d)[\da-fvh]{2,}(?![\w-])|:\w{6,}|#\d{5,})/gi;

function startsAsId(line: string): boolean {
  return /^\s*\d+(x\d+\S*[:#;][\da-f]|x\d+\S{5,}\s*$|.{0,9}[:;]\s*(?=.*[a-f])[\da-fvh]{6,}\s*$|\S{0,7}:[\da-fvh]{4,}\s*$)/i
    .test(line);
}

function looksLikeNetId(line: string): boolean {
  const [, page, game, id] = line.match(LINK) ?? [];
  const isLink = game !== undefined || /^net$/i.test(page) || /:|%3a|%23/i.test(id ?? "");
  return isLink || startsAsId(line) ||
    line.match(ID_WITHIN)?.some((id) => !/: .{2,3}$/.test(id)) === true;
}

function assertIsNet(game: string, what: string): void {
  if (game.toLowerCase() === "net") return;
  refuse(what, `it is for ${quoted(game)}, and of that collection only Net is read`);
}

/** The ID on a line, without the link, quotes or label around it. */
function idOn(line: string): string {
  const plain = line.replace(/%(3a|23)/gi, decodeURIComponent);
  const ids = plain.match(ID_WITHIN) ?? [];
  if (ids.length > 1) refuse("Net ID", `the line has ${ids.length}; put each on a line of its own`);
  const link = plain.match(LINK);
  if (link) assertIsNet(link[1] ?? link[2], "Link");
  return link?.[3].replace(/\.$/, "") ?? ids[0]?.replace(" ", "") ?? plain.trim();
}

export function readNetId(line: string): LightEmAllPuzzle {
  const match = idOn(line).toLowerCase().match(ID);
  if (!match) {
    refuse("Net ID", `expected WxH: or WxHw: and then tiles, but found ${quoted(line.trim())}`);
  }
  const [, width, height = width, parameters, separator, body] = match;
  if (separator === "#") {
    refuse(
      "Net ID",
      "this is a random seed, which only Net can expand; open it in Net, and copy the specific " +
        "game ID (Game, Specific) in its place",
    );
  }
  const size = { width: Number(width), height: Number(height) };
  const wrap = parameters.includes("w");
  assertStatedSize(size);

  const stray = body.search(/^[vh]|[^\da-fvh]/);
  if (stray >= 0) refuse("Net ID", `expected a hex digit but found ${quoted(body.slice(stray))}`);
  const tiles = rowsOfRun(size, body.replace(/[vh]/g, ""), "Net ID");
  const typedWalls = [...body.matchAll(/[vh]/g)].map((mark, marksBefore): Wall => ({
    ...positionOf(size, mark.index - marksBefore - 1),
    side: mark[0] === "v" ? "right" : "bottom",
  }));
  return boardWithHoles({ ...size, wrap, walls: typedWalls, tiles });
}

/** A save file is records of `KEY:LENGTH:VALUE`. The player's moves are passed over. */
function readNetSave(text: string, firstLine: number): LightEmAllPuzzle {
  const lines = text.split("\n");
  const valueOf = (key: string): string => {
    const form = new RegExp(`^\\s*${key} *:(\\d+):(.*)$`);
    const [at, again] = lines.flatMap((line, at) => form.test(line) ? [at] : []);
    if (at === undefined) refuse("Net save file", `it has no ${key} record`);
    if (again) {
      refuse(`line ${firstLine + again}`, "a second game starts here; give each its own file");
    }
    const [, length, value] = lines[at].match(form)!;
    if (value.length === Number(length)) return value;
    return refuse(
      `line ${firstLine + at}`,
      `${key} has ${counted(value.length, "character")}, not ${length}`,
    );
  };
  assertIsNet(valueOf("GAME"), "Save file");
  return readNetId(`${valueOf("CPARAMS")}:${valueOf("DESC")}`);
}

export function writeNetId(puzzle: LightEmAllPuzzle): string {
  if (tilingOf(puzzle) !== SQUARE) {
    throw new InputError("Cannot write a hexagonal board as a Net ID: Net has only square tiles");
  }
  if (hasSpareWire(puzzle)) {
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
  alsoDrops: droppedWithoutStation,
  whyNotKind: (title) =>
    `Cannot write ${title} as a Net ID: Net has wire puzzles only, with one station`,
  write: writeNetId,
};

export const netIdReader: LineReader<LightEmAllPuzzle> = {
  name: "net",
  contents: "Net IDs or links",
  lineName: "a Net ID",
  extensions: ["net"],
  span: "line",
  recognises: looksLikeNetId,
  read: readNetId,
};

export const netSaveReader: LineReader<LightEmAllPuzzle> = {
  name: "net save",
  contents: "a Net save file",
  lineName: "a Net save file",
  extensions: ["sav", "sgtp"],
  span: "file",
  recognises: (line) => /^\s*SAVEFILE:\d+:/.test(line),
  read: readNetSave,
};
