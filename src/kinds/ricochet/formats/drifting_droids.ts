// The game dumps of DriftingDroids: `!DriftingDroids_game!CRC!BASE64!`, around a zlib stream.
import { refuse } from "../../../core/errors.ts";
import { DIRECTIONS } from "../../../grid/direction.ts";
import { createGrid, wallsOf } from "../../../grid/grid.ts";
import { type Position, positionOf } from "../../../grid/position.ts";
import { cleanWalls, SIDE_TOWARD } from "../../../toolkit/notation/places.ts";
import type { LineReader, Zlib } from "../../formats.ts";
import { LIMITS, type RicochetPuzzle, ROBOT_NAMES } from "../model.ts";
import { assertStatedSize, validRicochet } from "./validate.ts";

const MARK = "!DriftingDroids_game!";
const SHORT_ID = /\b[\dA-F]{4}\+[\dA-F]{2}\+(?:[\dA-F]{2}){1,5}\+[\dA-F]{2}\b/i;
const ANY_ROBOT = 255;
const GOAL_BYTES = 6;
const MOST_BYTES = 16 * LIMITS.side ** 2;

function refuseDump(cause: string): never {
  return refuse("DriftingDroids dump", cause);
}

function unpack(text: string, { crc32, inflate }: Zlib): DataView {
  // Posts wrap a dump, and quote it.
  const [, dump, second] = text.replace(/[\s>]/g, "").split(MARK);
  if (second !== undefined) refuseDump("another follows it: start each on a line of its own");
  const [, crc, base64] = dump.match(/^([\da-f]{8})!([\w+/=]+)!/i) ??
    refuseDump('it is cut short or damaged; copy all of it, up to the last "!"');
  if (crc32(new TextEncoder().encode(base64)) !== parseInt(crc, 16)) {
    refuseDump("its checksum is wrong, so it was changed on the way; copy it again");
  }
  try {
    const packed = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const length = Math.min(new DataView(packed.buffer).getUint32(0), MOST_BYTES);
    const { buffer, byteLength } = inflate(packed.subarray(4), length);
    return new DataView(buffer, 0, byteLength);
  } catch {
    return refuseDump("its data cannot be unpacked");
  }
}

function readDump(text: string, _line: number, zlib: Zlib): RicochetPuzzle {
  if (!text.includes(MARK)) {
    refuse(
      "DriftingDroids ID",
      "it names the board game's printed quarters, which gridpress does not have; use " +
        `DriftingDroids' full dump of the game, which starts with ${MARK}`,
    );
  }
  const data = unpack(text, zlib);
  let at = 0;
  const take = (bytes: number): number =>
    (at += bytes) > data.byteLength || bytes < 0 ? refuseDump("its data ends early") : at - bytes;
  const byte = (): number => data.getUint8(take(1));
  const integer = (): number => data.getInt32(take(4));

  const version = byte();
  if (version !== 0) refuseDump(`version ${version} is not known; only 0 is`);
  const size = { width: integer(), height: integer() };
  const count = byte();
  assertStatedSize(size, count);
  const position = (): Position => positionOf(size, integer());
  const robots = Array.from(
    { length: count },
    (_, index) => ({ name: ROBOT_NAMES[index] ?? `${index}`, ...position() }),
  );
  take(4);
  const sides = DIRECTIONS.flatMap((direction) =>
    Array.from({ length: size.width * size.height }, byte).flatMap((isWall, cell) =>
      isWall ? [{ ...positionOf(size, cell), side: SIDE_TOWARD[direction] }] : []
    )
  );
  take(integer() * GOAL_BYTES);
  const goal = position();
  const owner = byte();
  if (goal.row < 0) refuseDump("it has no active goal; choose one, and dump the game again");
  return validRicochet({
    version: 1,
    kind: "ricochet",
    ...size,
    blocks: [],
    walls: wallsOf(createGrid({ ...size, walls: cleanWalls(size, false, sides) })),
    robots,
    target: { ...goal, ...(owner !== ANY_ROBOT && { robot: ROBOT_NAMES[owner] ?? `${owner}` }) },
  });
}

export const dumpReader: LineReader<RicochetPuzzle> = {
  name: "driftingdroids",
  contents: "DriftingDroids dumps",
  lineName: "a DriftingDroids game",
  extensions: [],
  span: (text) => !text.includes(MARK) || text.slice(text.lastIndexOf(MARK)).split("!").length > 4,
  recognises: (line) => line.includes(MARK) || SHORT_ID.test(line),
  read: readDump,
};
