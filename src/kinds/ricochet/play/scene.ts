import {
  floorShapes,
  type RobotLook,
  robotLooks,
  robotShapes,
  targetShapes,
} from "../drawing/robots.ts";
import { routeShapes } from "../drawing/routes.ts";
import { geometryOf } from "../../../toolkit/graphics/geometry.ts";
import { blend } from "../../../toolkit/graphics/palette.ts";
import { circle } from "../../../toolkit/graphics/paths.ts";
import { group, inked, type Shape } from "../../../toolkit/graphics/shapes.ts";
import { type Position, samePosition } from "../../../grid/position.ts";
import { type Slide, traceMoves } from "../explain.ts";
import type { Move, RicochetPuzzle } from "../model.ts";
import type { HintStage } from "./hint.ts";
import type { Brush } from "../../../toolkit/ui/brush.ts";
import { beaconShapes } from "../../../toolkit/ui/marks.ts";
import { Motion, type Scene } from "../../../toolkit/ui/surface.ts";
import type { Theme } from "../../../toolkit/ui/theme.ts";

/** A route of more moves than this would hide the board. */
const LONGEST_ROUTE = 60;
const ON_TARGET = 0.72;
/** A mark keeps this far inside its cell, so that it hides no wall and is not taken for one. */
const MARK_INSET = 11;

/** The place, in fractions of a cell, that lies `share` of the way from one position to another. */
function between(from: Position, to: Position, share: number): Position {
  return {
    row: from.row + (to.row - from.row) * share,
    col: from.col + (to.col - from.col) * share,
  };
}

/** The picture of a Ricochet in play. */
export class RobotsScene implements Scene {
  readonly outline: RicochetPuzzle;
  /** No route can be planned on a part of the board. */
  readonly opensWhole = true;
  /** The index of the robot that the arrows move. */
  picked?: number;
  hinted?: HintStage;

  #theme!: Theme;
  #looks: RobotLook[] = [];
  #floor: readonly Shape[] = [];
  #target: readonly Shape[] = [];
  #places: readonly Position[];
  #routeSteps: readonly Slide[] = [];
  #route: Record<"lines" | "numbers", readonly Shape[]> = { lines: [], numbers: [] };
  #slide?: { readonly robot: number; readonly from: Position; readonly motion: Motion };

  constructor(puzzle: RicochetPuzzle, places: readonly Position[]) {
    this.outline = puzzle;
    this.#places = places;
  }

  dress(theme: Theme): void {
    const puzzle = this.outline;
    this.#theme = theme;
    const looks = robotLooks(puzzle.robots, theme);
    const { robot } = puzzle.target;
    this.#looks = [...looks.values()];
    this.#floor = floorShapes(puzzle, theme);
    this.#target = targetShapes(
      puzzle.target,
      robot === undefined ? undefined : looks.get(robot),
      theme,
    );
    this.#route = routeShapes(puzzle.robots, this.#routeSteps, theme);
  }

  robot(index: number, at: Position): Shape[] {
    return robotShapes(at, this.#looks[index], this.#theme);
  }

  /** Puts the robots where the moves leave them, and gives the steps. A lone mover slides there. */
  showMoves(moves: readonly Move[], withRoute: boolean): Slide[] {
    const { robots } = this.outline;
    const steps = traceMoves(this.outline, moves);
    const before = this.#places;
    this.#places = robots.map((start) =>
      steps.findLast(({ robot }) => robot === start.name)?.to ?? start
    );
    this.#routeSteps = withRoute && steps.length <= LONGEST_ROUTE ? steps : [];
    this.#route = routeShapes(robots, this.#routeSteps, this.#theme);
    this.hinted = undefined;

    const movers = [...robots.keys()].filter((i) => !samePosition(before[i], this.#places[i]));
    if (movers.length === 0) return steps;
    const [robot] = movers;
    const from = before[robot];
    const to = this.#places[robot];
    const down = Math.abs(to.row - from.row);
    const across = Math.abs(to.col - from.col);
    this.#slide = movers.length === 1 && down * across === 0
      ? { robot, from, motion: new Motion(Math.min(140 + 28 * (down + across), 520)) }
      : undefined;
    return steps;
  }

  paint(brush: Brush): boolean {
    const slide = this.#slide;
    const toGo = slide?.motion.remaining() ?? 0;
    const places = this.#places.map((at, i) =>
      i === slide?.robot ? between(at, slide.from, toGo) : at
    );
    brush.fill(this.#theme.paper);
    brush.fixed(this.#floor);
    brush.shapes([
      ...this.#route.lines,
      ...this.#marks(places, brush.pixel),
      ...this.#target,
      ...places.map((at, i) => this.#standing(i, at)),
      ...this.#route.numbers,
    ]);
    return toGo > 0;
  }

  /** A robot on the target is drawn smaller, so that the star shows all round it. */
  #standing(index: number, at: Position): Shape {
    const { target } = this.outline;
    const gap = Math.min(1, Math.hypot(at.row - target.row, at.col - target.col));
    const scale = ON_TARGET + (1 - ON_TARGET) * gap;
    const { x, y } = geometryOf(this.outline).centreOf(at);
    return group(this.robot(index, at), { x: x * (1 - scale), y: y * (1 - scale) }, scale);
  }

  #marks(places: readonly Position[], pixel: number): Shape[] {
    const { ink, hint, floor } = this.#theme;
    const { picked, hinted } = this;
    const geometry = geometryOf(this.outline);
    const tinted = (at: Position, colour: string): Shape => {
      const fill = blend(floor, colour, 0.3);
      return inked(geometry.cellPath(at, MARK_INSET, 14), { fill, stroke: fill, width: 7 });
    };
    if (hinted) {
      const steps = hinted.step ? [hinted.step] : [];
      const { lines } = routeShapes(this.outline.robots, steps, this.#theme);
      const marks = hinted.marked.flatMap((at) => [
        { ...tinted(at, hint), stroke: hint },
        ...beaconShapes(geometry.centreOf(at), pixel, hint),
      ]);
      return [...marks, ...lines];
    }
    if (picked === undefined || places.length === 1) return [];
    // A ring would run through the points of the star.
    return samePosition(places[picked], this.outline.target)
      ? [tinted(places[picked], ink)]
      : [inked(circle(geometry.centreOf(places[picked]), 45), { stroke: ink, width: 7 })];
  }
}
