import { createGrid } from "../../../grid/grid.ts";
import { type Position, samePosition } from "../../../grid/position.ts";
import { boardBox, cellBox, centreOf, gridLines } from "../../../shapes/cells.ts";
import { blend, letteringOn, type Palette } from "../../../shapes/palette.ts";
import { circle, forEach, rectangle, star } from "../../../shapes/paths.ts";
import { centredText, group, inked, type Shape } from "../../../shapes/shapes.ts";
import { outlineShapes } from "../../../shapes/walls.ts";
import { type RicochetPuzzle, type Robot, ROBOT_NAMES } from "../model.ts";

/** What tells one robot from the others, in colour and in grey. */
export interface RobotLook {
  /** One capital or digit, which no other robot of the puzzle has. */
  readonly letter: string;
  readonly colour: string;
}

/** Each robot's look, by its name. */
export type RobotLooks = ReadonlyMap<string, RobotLook>;

export const ROBOT_RADIUS = 35;

/** Red, green, blue, yellow and silver, which robots of other names take in turn. */
export function robotColours({ isDark }: Palette): string[] {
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
export function robotLooks(robots: readonly Robot[], palette: Palette): RobotLooks {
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
    return [name, { letter: letters.get(name)!, colour: colours.get(name)! }];
  }));
}

/** The board without its robots and target: floor, blocks, walls and border. */
export function floorShapes(puzzle: RicochetPuzzle, palette: Palette): Shape[] {
  const blocks = forEach(puzzle.blocks, (block, pen) => rectangle(cellBox(block))(pen));
  return [
    inked(rectangle(boardBox(puzzle)), { fill: palette.floor }),
    inked(gridLines(puzzle), { stroke: palette.gridLine, width: 2.5 }),
    inked(blocks, { fill: palette.block }),
    ...outlineShapes(createGrid(puzzle), palette.ink),
  ];
}

/** The target: a star with the letter of the robot that must arrive, or blank if any may. */
export function targetShapes(at: Position, look: RobotLook | undefined, palette: Palette): Shape[] {
  const centre = centreOf(at);
  const fill = blend(look?.colour ?? palette.gridLine, palette.floor, 0.72);
  const outline = inked(star(centre, 8, 45, 31), {
    fill,
    stroke: palette.ink,
    width: 4,
    cap: "round",
  });
  if (!look) return [outline];
  return [outline, centredText(look.letter, centre, { size: 44, bold: true, fill: palette.ink })];
}

/** A robot: a disc with its letter. */
export function robotShapes(at: Position, look: RobotLook, palette: Palette): Shape[] {
  const centre = centreOf(at);
  return [
    inked(circle(centre, ROBOT_RADIUS), { fill: look.colour, stroke: palette.ink, width: 3.5 }),
    centredText(look.letter, centre, { size: 48, bold: true, fill: letteringOn(look.colour) }),
  ];
}

/** The target again, small, for when another robot starts on it and hides its letter. */
function cornerTarget(at: Position, look: RobotLook, palette: Palette): Shape {
  const { x, y } = cellBox(at);
  return group(targetShapes({ row: 0, col: 0 }, look, palette), { x: x + 46, y: y - 5 }, 0.6);
}

/** A whole board as it starts. Any `routes` run over the target and under the robots. */
export function ricochetShapes(
  puzzle: RicochetPuzzle,
  palette: Palette,
  routes: readonly Shape[] = [],
): Shape[] {
  const looks = robotLooks(puzzle.robots, palette);
  const { robots, target } = puzzle;
  const wanted = target.robot === undefined ? undefined : looks.get(target.robot);
  const isHidden = robots.some((robot) =>
    samePosition(robot, target) && robot.name !== target.robot
  );
  return [
    ...floorShapes(puzzle, palette),
    ...targetShapes(target, wanted, palette),
    ...routes,
    ...robots.flatMap((robot) => robotShapes(robot, looks.get(robot.name)!, palette)),
    ...wanted && isHidden ? [cornerTarget(target, wanted, palette)] : [],
  ];
}
