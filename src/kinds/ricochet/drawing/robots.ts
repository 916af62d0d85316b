import { createGrid } from "../../../grid/grid.ts";
import { type Position, samePosition } from "../../../grid/position.ts";
import { gridLines } from "../../../toolkit/graphics/cells.ts";
import { blend, letteringOn, type Palette } from "../../../toolkit/graphics/palette.ts";
import { circle, forEach, rectangle, star } from "../../../toolkit/graphics/paths.ts";
import { centredText, group, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { borderShapes, wallShapes } from "../../../toolkit/graphics/walls.ts";
import { type RicochetPuzzle, type Robot, ROBOT_NAMES } from "../model.ts";
import { SQUARES } from "./squares.ts";

/** What tells one robot from the others, in colour and in grey. */
export interface RobotLook {
  /** One capital or digit, which no other robot of the puzzle has. */
  readonly letter: string;
  readonly colour: string;
}

/** Each robot's look, by its name. */
export type RobotLooks = ReadonlyMap<string, RobotLook>;

/** A palette that may have no colour for the robots. */
export interface RobotPalette extends Palette {
  readonly hasNoColour?: boolean;
}

export const ROBOT_RADIUS = 36;
/** The usual size of a piece's letter, in the units of its cell. */
const LETTER_SIZE = 48;
/** Without colour, a robot that may not take the target is light, and one that may is black. */
const HELPER_GREY = "#d4d4d4";

/** How many times larger pieces are where no type may be smaller than `leastSize`. */
export function pieceScale(leastSize: number): number {
  return Math.max(1, Math.min(1.25, leastSize / 54));
}

/** Red, green, blue, yellow and silver, which robots of other names take in turn. */
function robotColours({ isDark }: Palette): string[] {
  return isDark
    ? ["#ff8a80", "#5fd08a", "#6aa9ff", "#ffd24a", "#c9cfd9"]
    : ["#c92a2a", "#237a3b", "#1b5fb8", "#f2b705", "#aeb4bc"];
}

/** Gives each name the first of its wishes that is free, but first wishes before any second. */
function allot<T>(names: readonly string[], wishes: (name: string) => T[], spare: readonly T[]) {
  const given = new Map<string, T>();
  const offer = (name: string, choices: readonly T[]): void => {
    const free = choices.find((choice) => ![...given.values()].includes(choice));
    if (!given.has(name) && free !== undefined) given.set(name, free);
  };
  for (const name of names) offer(name, wishes(name).slice(0, 1));
  for (const name of names) offer(name, [...wishes(name), ...spare]);
  return given;
}

/** A letter from each robot's name, its initial if that is free, and the colour it is named for. */
export function robotLooks(
  robots: readonly Robot[],
  palette: RobotPalette,
  wanted?: string,
): RobotLooks {
  const names = robots.map(({ name }) => name);
  const letters = allot(names, (name) => {
    const capitals: string[] = name.toUpperCase().match(/[\p{L}\p{N}]/gu) ?? [];
    // "robot1" and "robot2" are best told apart by their ends.
    return /\d$/.test(name) ? capitals.reverse() : capitals;
  }, [..."ABCDE"]);
  const colours = allot(
    names,
    (name) => robotColours(palette).filter((_, i) => ROBOT_NAMES[i] === name),
    robotColours(palette),
  );
  return new Map(names.map((name) => {
    const grey = (wanted ?? name) === name ? palette.ink : HELPER_GREY;
    const colour = palette.hasNoColour ? grey : colours.get(name)!;
    return [name, { letter: letters.get(name)!, colour }];
  }));
}

/** The board without its robots and target: floor, blocks, walls and border. */
export function floorShapes(
  puzzle: RicochetPuzzle,
  palette: Palette,
  { border, wall = palette.ink }: { readonly border?: number; readonly wall?: string } = {},
): Shape[] {
  const grid = createGrid(puzzle);
  const blocks = forEach(puzzle.blocks, (block, pen) => rectangle(SQUARES.cellBox(block))(pen));
  return [
    inked(rectangle(SQUARES.boardBox(puzzle)), { fill: palette.floor }),
    inked(gridLines(grid), { stroke: palette.gridLine, width: 2 }),
    inked(blocks, { fill: palette.block }),
    ...wallShapes(grid, wall),
    ...borderShapes(grid, palette.ink, border),
  ];
}

/** The target: a star with the letter of the robot that must arrive, or blank if any may. */
export function targetShapes(
  at: Position,
  look: RobotLook | undefined,
  palette: RobotPalette,
  scale: number = 1,
): Shape[] {
  const centre = SQUARES.centreOf(at);
  const { ink, floor, gridLine, hasNoColour } = palette;
  const fill = hasNoColour ? floor : blend(look?.colour ?? gridLine, floor, 0.72);
  const points = star(centre, 8, Math.min(52, 44 * scale), 31 * scale);
  const outline = inked(points, { fill, stroke: ink, width: 5, cap: "round" });
  if (!look) return [outline];
  return [outline, centredText(look.letter, centre, { size: 44, bold: true, fill: ink })];
}

/** A robot: a disc with its letter. */
export function robotShapes(
  at: Position,
  { letter, colour }: RobotLook,
  { ink }: Palette,
  scale: number = 1,
): Shape[] {
  const centre = SQUARES.centreOf(at);
  return [
    inked(circle(centre, ROBOT_RADIUS * scale), { fill: colour, stroke: ink, width: 3.5 }),
    centredText(letter, centre, { size: LETTER_SIZE, bold: true, fill: letteringOn(colour) }),
  ];
}

/** The target again, small, for when another robot starts on it and hides its letter. */
function cornerTarget(at: Position, look: RobotLook, palette: Palette): Shape {
  const { x, y } = SQUARES.cellBox(at);
  return group(targetShapes({ row: 0, col: 0 }, look, palette), { x: x + 46, y: y - 5 }, 0.6);
}

/** The shapes of the target, and of each robot where it starts. */
export function pieceShapes(
  { robots, target }: RicochetPuzzle,
  palette: RobotPalette,
  scale: number = 1,
): Shape[][] {
  const looks = robotLooks(robots, palette, target.robot);
  const wanted = target.robot === undefined ? undefined : looks.get(target.robot);
  const isHidden = robots.some((robot) =>
    samePosition(robot, target) && robot.name !== target.robot
  );
  return [
    targetShapes(target, wanted, palette, scale),
    ...robots.map((robot) => robotShapes(robot, looks.get(robot.name)!, palette, scale)),
    ...wanted && isHidden ? [[cornerTarget(target, wanted, palette)]] : [],
  ];
}
