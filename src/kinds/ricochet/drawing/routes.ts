import { isAmong, type Position } from "../../../grid/position.ts";
import { blend, letteringOn } from "../../../toolkit/graphics/palette.ts";
import { arrowhead, circle, polyline } from "../../../toolkit/graphics/paths.ts";
import {
  centredText,
  inked,
  type Path,
  type Point,
  type Shape,
} from "../../../toolkit/graphics/shapes.ts";
import type { Robot } from "../model.ts";
import { ARROW_LENGTH, badgePlaces, legsOf, type Slide } from "./lanes.ts";
import { ROBOT_RADIUS, robotLooks, type RobotPalette } from "./robots.ts";
import { headingOf, SQUARES } from "./squares.ts";

/** Inks a path in a colour. `width` is that of a plain line, and `paper` what lies under it. */
type Pattern = (path: Path, stroke: string, width: number, paper: string) => Shape[];

/** Solid, dashed, dotted, hollow and beaded: one for each robot that a puzzle can have. */
const PATTERNS: readonly Pattern[] = [
  (path, stroke, width) => [inked(path, { stroke, width, cap: "round" })],
  (path, stroke, width) => [inked(path, { stroke, width, dash: [2.8 * width, 1.5 * width] })],
  (path, stroke, width) => [
    inked(path, { stroke, width: 1.25 * width, cap: "round", dash: [0.1, 2.1 * width] }),
  ],
  (path, stroke, width, paper) => [
    inked(path, { stroke, width: 1.9 * width, cap: "round" }),
    inked(path, { stroke: paper, width: 0.7 * width, cap: "round" }),
  ],
  (path, stroke, width) => [
    inked(path, { stroke, width: 0.6 * width }),
    inked(path, { stroke, width: 1.9 * width, cap: "round", dash: [0.1, 4 * width] }),
  ],
];

/** How routes are fitted to a board. Lengths are in the units of a cell. */
export interface RouteOptions {
  /** The cell of the target; by default, where the last move ends. */
  readonly target?: Position;
  /** Whether each robot's path has a pattern of its own, as it must on paper. */
  readonly hasPatterns?: boolean;
  readonly lineWidth?: number;
  /** How many times larger than usual the robots are drawn. */
  readonly pieceScale?: number;
  /** The size of the moves' numbers, or 0 for none. */
  readonly numberSize?: number;
}

function back({ x, y }: Point, heading: Point, length: number): Point {
  return { x: x - heading.x * length, y: y - heading.y * length };
}

/** The paths of a solution, and the numbers of its moves, which belong on top of everything. */
export function routeShapes(
  robots: readonly Robot[],
  slides: readonly Slide[],
  palette: RobotPalette,
  options: RouteOptions = {},
): { lines: Shape[]; numbers: Shape[] } {
  const { target = slides.at(-1)?.to, lineWidth = 9, pieceScale = 1, numberSize = 44 } = options;
  const looks = robotLooks(robots, palette);
  const legs = legsOf(slides);
  const colours = slides.map(({ robot }) => {
    const { colour } = looks.get(robot)!;
    const isFaint = letteringOn(colour) === letteringOn(palette.floor);
    return isFaint ? blend(colour, palette.ink, 0.25) : colour;
  });
  // The robot that arrives has the solid line.
  const movers = [...new Set(slides.map(({ robot }) => robot).reverse())];
  const pieces = [...robots, ...target ? [target] : []];
  const headLength = Math.max(ARROW_LENGTH, 3 * lineWidth);
  const lines = slides.flatMap(({ robot, direction, to }, i) => {
    const heading = headingOf(direction);
    const { start, end } = legs[i];
    // An arrow would be lost under a robot or the target.
    const isCovered = isAmong(pieces, to);
    const tip = back(end, heading, isCovered ? (ROBOT_RADIUS - 3) * pieceScale : 0);
    const before = slides.slice(0, i).findLastIndex((earlier) => earlier.robot === robot);
    const path = polyline([
      ...before < 0 ? [] : [legs[before].end],
      start,
      back(tip, heading, headLength),
    ]);
    const pattern = PATTERNS[options.hasPatterns ? movers.indexOf(robot) % PATTERNS.length : 0];
    return [
      ...pattern(path, colours[i], lineWidth, palette.floor),
      inked(arrowhead(tip, heading, headLength, 0.5 * headLength), { fill: colours[i] }),
    ];
  });
  if (numberSize === 0) return { lines, numbers: [] };
  const radius = 0.62 * numberSize;
  const numbers = badgePlaces(legs, pieces.map((at) => SQUARES.centreOf(at)), radius).flatMap((
    at,
    i,
  ) => [
    inked(circle(at, radius), { fill: palette.paper, stroke: colours[i], width: 4 }),
    centredText(`${i + 1}`, at, {
      size: (i < 9 ? 1 : i < 99 ? 0.82 : 0.55) * numberSize,
      bold: true,
      fill: palette.ink,
    }),
  ]);
  return { lines, numbers };
}
