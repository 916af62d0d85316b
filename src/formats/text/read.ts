import { InputError } from "../../core/errors.ts";
import { createGrid, type Wall, wallsOf } from "../../grid/grid.ts";
import { centreOf, type Position } from "../../grid/position.ts";
import { quoted } from "../../core/words.ts";
import type { LightEmAllPuzzle } from "../../kinds/lightemall/model.ts";
import type { Puzzle } from "../../kinds/mod.ts";
import {
  type RicochetPuzzle,
  type Robot,
  ROBOT_NAMES,
  type Target,
} from "../../kinds/ricochet/model.ts";
import type { Entry } from "../entry.ts";
import { refuse } from "../field_error.ts";
import {
  assertRobotSize,
  assertWireSize,
  cleanWalls,
  validLightEmAll,
  validRicochet,
} from "../validate.ts";
import { hasWires, WIRE_CHARACTERS } from "./lines.ts";
import { type Picture, type PlacedLine, readPicture } from "./picture.ts";
import { Properties } from "./properties.ts";
import { defaultRobotName } from "../../kinds/ricochet/formats/robot_letters.ts";

function wallsIn(picture: Picture, wrap: boolean): Wall[] {
  if (picture.hasOpenBorder && !wrap) {
    throw new InputError('the frame has a gap, which only a wire puzzle with "wrap: yes" can have');
  }
  if (picture.walls.length === 0) return [];
  return wallsOf(createGrid({ ...picture, wrap, walls: cleanWalls(picture, wrap, picture.walls) }));
}

function toLightEmAll(picture: Picture, properties: Properties): LightEmAllPuzzle {
  assertWireSize(picture);
  const tiles = picture.rows.map(({ text, place }) =>
    text.replace(/./gs, (character) => {
      const tile = character === "." ? 0 : WIRE_CHARACTERS.indexOf(character);
      if (tile < 0) refuse(place, `${quoted(character)} is none of the tiles ${WIRE_CHARACTERS}`);
      return tile.toString(16);
    })
  );
  const wrap = /yes|true/i.test(
    properties.take("wrap", /^(yes|no|true|false)$/i, "yes")?.[1] ?? "",
  );
  const walls = wallsIn(picture, wrap);
  const radius = properties.take("radius", /^\d{1,15}$/, "6");
  return validLightEmAll({
    version: 1,
    kind: "lightemall",
    width: picture.width,
    height: picture.height,
    ...(wrap && { wrap }),
    ...(walls.length > 0 && { walls }),
    tiles,
    station: properties.takePlace("station")?.position ?? centreOf(picture),
    ...(radius && { radius: Number(radius[0]) }),
  });
}

interface Mark extends Position {
  readonly letter: string;
}

/** The blocks, and the cells that hold a robot or a target. */
function marksIn(picture: Picture): { blocks: Position[]; marks: Mark[] } {
  const blocks: Position[] = [], marks: Mark[] = [];
  picture.rows.forEach(({ text, place }, row) => {
    for (const { 0: letter, index: col } of text.matchAll(/[^.]/g)) {
      if (letter === "#") blocks.push({ row, col });
      else if (/[a-z*]/i.test(letter)) marks.push({ letter, row, col });
      else refuse(place, `${quoted(letter)} is not a cell: expected ".", "#", "*" or a letter`);
    }
  });
  return { blocks, marks };
}

function takeTarget(marks: readonly Mark[], properties: Properties): Mark {
  const stated = properties.takePlace("target");
  let targets = marks.filter(({ letter }) => /[a-z*]/.test(letter));
  if (stated) targets.push({ ...stated.position, letter: stated.letter ?? "*" });
  if (targets.length === 0) targets = marks.filter(({ letter }) => /[TX]/.test(letter));
  if (targets.length === 1) return targets[0];
  const advice = 'mark one cell with a robot\'s letter in lower case, or "*" for any robot';
  return refuse("target", `found ${targets.length}; ${advice}`);
}

function toRicochet(picture: Picture, properties: Properties): RicochetPuzzle {
  assertRobotSize(picture, 1);
  const { blocks, marks } = marksIn(picture);
  const goal = takeTarget(marks, properties);
  const stated = properties.takeRobotNames();
  const letters = [...stated.keys(), ...ROBOT_NAMES.map((name) => name[0].toUpperCase())];
  const rank = ({ letter }: Mark): number =>
    letters.includes(letter) ? letters.indexOf(letter) : letter.charCodeAt(0);
  const pieces = marks.filter((mark) => mark !== goal).sort((a, b) => rank(a) - rank(b));
  const nameOf = (letter: string): string => stated.get(letter) ?? defaultRobotName(letter);
  const robots = pieces.map(({ letter, row, col }): Robot => ({ name: nameOf(letter), row, col }));
  const isOnBoard = (letter: string): boolean => pieces.some((piece) => piece.letter === letter);
  for (const letter of stated.keys()) {
    if (!isOnBoard(letter)) refuse(`robot ${letter}`, "there is no such letter on the board");
  }

  const letter = goal.letter.toUpperCase();
  const takesAny = !isOnBoard(letter) && "*TX".includes(letter);
  const target: Target = {
    row: goal.row,
    col: goal.col,
    ...(!takesAny && { robot: nameOf(letter) }),
  };
  const { width, height } = picture;
  const walls = wallsIn(picture, false);
  return validRicochet({
    version: 1,
    kind: "ricochet",
    width,
    height,
    blocks,
    walls,
    robots,
    target,
  });
}

export function readTextGrid({ text, line }: Entry): Puzzle {
  const properties = new Properties();
  const rows = text.split("\n")
    .map((text, offset): PlacedLine => ({ text, place: `line ${line + offset}` }))
    .filter((placed) => placed.text !== "" && !properties.add(placed));
  if (rows.length === 0) throw new InputError("no grid follows these properties");

  const picture = readPicture(rows);
  const size = properties.take("size", /^(\d+)(?:\s*x\s*(\d+))?$/i, "8x6");
  if (
    size && (Number(size[1]) !== picture.width || Number(size[2] ?? size[1]) !== picture.height)
  ) {
    refuse("size", `says ${size[0]}, but the grid is ${picture.width}x${picture.height}`);
  }
  const id = properties.takeText("id");
  const isWires = picture.rows.some(({ text }) => hasWires(text));
  const puzzle = isWires ? toLightEmAll(picture, properties) : toRicochet(picture, properties);
  properties.assertAllTaken(puzzle.kind);
  return id === undefined ? puzzle : { id, ...puzzle };
}
